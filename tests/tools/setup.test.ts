// Set-up on a bare machine: a folder with an empty PATH and an empty cache, and stand-ins for conda
// and for GitHub.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { chooseDebianVersion, debianArchive } from "../../tools/setup/debian.ts";
import { missingMessage } from "../../tools/setup/parts.ts";
import { sha256 } from "../../tools/shell.ts";

class Machine {
  constructor(context) {
    this.root = realpathSync(mkdtempSync(join(tmpdir(), "retro-setup-")));
    context.after(() => rmSync(this.root, { recursive: true }));
    for (const folder of ["bin", "cache"]) mkdirSync(this.path(folder));
    this.env = {
      PATH: this.path("bin"),
      RETRO_CACHE: this.path("cache"),
      RETRO_MICROMAMBA_MIRROR: "unused:",
    };
  }

  path(...parts) {
    return join(this.root, ...parts);
  }

  program(name, script) {
    writeFileSync(this.path("bin", name), `#!/bin/sh\nPATH=/usr/bin:/bin\n${script}\n`, {
      mode: 0o755,
    });
  }

  /** A conda whose prefixes hold an empty program for each package. */
  conda(afterwards = "") {
    this.program(
      "micromamba",
      `mkdir -p "$4/bin"; touch "$4/bin/\${8%%[>=]*}"; echo "$8" >> ${this.path("calls")}; ${afterwards}`,
    );
  }

  /** Runs code in a clone of that name, with the exports of a file in tools/setup as `it`. */
  start(file, code, clone = "clone") {
    mkdirSync(this.path(clone), { recursive: true });
    const load = (name) => `await import(${JSON.stringify(resolve("tools/setup", name))})`;
    const script = `const it = ${load(file)}, { cached } = ${load("cache.ts")};
      try { console.log(await ${code}); } catch (error) { console.log(error.message); process.exitCode = 1; }`;
    const child = spawn(
      process.execPath,
      ["--import", import.meta.resolve("tsx"), "--input-type=module", "-e", script],
      { cwd: this.path(clone), env: this.env, stdio: ["ignore", "pipe", "inherit"] },
    );
    let printed = "";
    child.stdout.on("data", (text) => {
      printed += text;
    });
    const ended = once(child, "close").then(([status]) => ({ status, printed }));
    return Object.assign(ended, { child });
  }
}

/** Gives the replies in turn, and then the last one for ever. */
async function standIn(context, replies) {
  const paths = [];
  const server = createServer((request, response) => {
    replies[Math.min(paths.push(request.url), replies.length) - 1](response);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  context.after(() => server.close().closeAllConnections());
  return { address: `http://127.0.0.1:${server.address().port}`, paths };
}

async function until(condition) {
  while (!condition()) await sleep(20);
}

describe("on a bare machine", { concurrency: true, timeout: 120_000 }, () => {
  test("only what is missing or too old is fetched, and once for all clones", async (context) => {
    const machine = new Machine(context);
    machine.conda("sleep 1");
    machine.program("cmake", "echo cmake version 3.22.1");
    machine.program("ninja", "echo 1.11.1");
    const clones = ["first", "second"];
    const setUp = (clone) => machine.start("parts.ts", 'it.setUp("cmake", "ninja")', clone);
    for (const { status } of await Promise.all(clones.map(setUp))) assert.equal(status, 0);
    assert.equal(readFileSync(machine.path("calls"), "utf8"), "cmake>=3.25\n");
    for (const clone of clones) {
      const found = (name) => realpathSync(machine.path(clone, ".tools/bin", name));
      assert.ok(found("cmake").startsWith(machine.path("cache")));
      assert.equal(found("ninja"), machine.path("bin/ninja"));
    }
  });

  test("a download shows its progress, and is tried again when it fails", async (context) => {
    const bytes = Buffer.alloc(2_000_000, "program");
    const head = { "Content-Length": bytes.length };
    const { address, paths } = await standIn(context, [
      (response) => response.writeHead(503).end(),
      (response) => response.writeHead(200, head).write("prog", () => response.destroy()),
      (response) => response.writeHead(200, head).end(bytes),
    ]);
    const { status, printed } = await new Machine(context).start(
      "download.ts",
      `cached("thing", "Fetching", () => it.download("${address}", "${sha256(bytes)}"))`,
    );
    assert.deepEqual([status, paths.length], [0, 3]);
    assert.match(
      printed,
      /answered 503.*Trying again.*Trying again.*0\.\d of 2\.0 MB.*2\.0 of 2\.0/s,
    );
  });

  test("a wrong micromamba is never run, and one message names all that is missing", async (context) => {
    const machine = new Machine(context);
    const forgery = `#!/bin/sh\necho > ${machine.path("ran")}`;
    const { address, paths } = await standIn(context, [(response) => response.end(forgery)]);
    machine.env.RETRO_MICROMAMBA_MIRROR = address;
    const { status, printed } = await machine.start(
      "parts.ts",
      'it.setUp("cmake", "ccache", "ninja")',
    );
    assert.equal(status, 1);
    assert.equal(paths.length, 3);
    assert.match(paths[0], /^\/\d+\.\d+\.\d+-\d+\/micromamba-(linux|osx)-\w+$/);
    const [, message] = printed.split("Set-up could not fetch");
    assert.match(message, /CMake.*wrong checksum.*Ninja.*install cmake ninja/s);
    assert.doesNotMatch(message, /ccache/);
    assert.equal(existsSync(machine.path("ran")), false);
    assert.deepEqual(readdirSync(machine.path("cache")), []);
  });

  test("Ctrl+C leaves nothing half-made, and the next run goes through", async (context) => {
    const machine = new Machine(context);
    machine.conda("exec sleep 100");
    const running = machine.start("parts.ts", 'it.setUp("ninja")');
    await until(() => existsSync(machine.path("calls")));
    running.child.kill("SIGINT");
    assert.equal((await running).status, 1);
    assert.deepEqual(readdirSync(machine.path("cache")), []);
    machine.conda();
    assert.equal((await machine.start("parts.ts", 'it.setUp("ninja")')).status, 0);
    assert.ok(existsSync(machine.path("clone/.tools/bin/ninja")));
  });

  test("Ctrl+C ends a download that has stalled", async (context) => {
    const machine = new Machine(context);
    const { address, paths } = await standIn(context, [(response) => response.write("half")]);
    machine.env.RETRO_MICROMAMBA_MIRROR = address;
    const running = machine.start("parts.ts", 'it.setUp("ninja")');
    await until(() => paths.length > 0);
    running.child.kill("SIGINT");
    assert.equal((await running).status, 1);
    assert.deepEqual([paths.length, readdirSync(machine.path("cache"))], [1, []]);
  });

  test("a cache that cannot be written to is named", async (context) => {
    const machine = new Machine(context);
    machine.conda();
    machine.env.RETRO_CACHE = machine.path("bin/micromamba/cache");
    const { printed } = await machine.start("parts.ts", 'it.setUp("ninja")');
    assert.match(printed, /cache cannot be written to. Name another folder in RETRO_CACHE/);
  });

  test("Ubuntu's stub for the Chromium snap is passed over", async (context) => {
    const machine = new Machine(context);
    machine.program("chromium-browser", "echo requires the chromium snap to be installed; exit 1");
    const { printed } = await machine.start("browser.ts", "it.fromPath()");
    assert.match(printed, /chromium-browser does not start.*\nNo Chromium on PATH starts/);
  });

  test("Emscripten 4 on PATH comes first, unless RETRO_EMSCRIPTEN says otherwise", async (context) => {
    const machine = new Machine(context);
    const routes = async (version, forced = "") => {
      machine.program("emcc", `echo "emcc (Emscripten gcc/clang-like replacement) ${version}"`);
      machine.env.RETRO_EMSCRIPTEN = forced;
      return (
        await machine.start("emscripten.ts", "it.routesToEmscripten().join()")
      ).printed.trim();
    };
    assert.equal(await routes("4.0.12"), "path,conda,emsdk");
    assert.equal(await routes("3.1.6"), "conda,emsdk");
    assert.equal(await routes("4.0.12", "emsdk"), "emsdk");
    assert.match(await routes("4.0.12", "apt"), /must be one of: path, conda, emsdk/);
  });
});

test("the command for what is missing suits the system", () => {
  const causes = new Map(["ninja", "cmake", "chromium", "json"].map((name) => [name, "Offline."]));
  const command = (platform) =>
    missingMessage(causes, platform)
      .split("\n\n")
      .at(-1)
      .trim()
      .split(/ &&\s+/);
  const rest = [
    "npx playwright install --with-deps chromium",
    "npm run setup -- ninja cmake chromium json",
  ];
  assert.deepEqual(command("linux"), ["sudo apt-get install ninja-build cmake", ...rest]);
  assert.deepEqual(command("darwin"), ["brew install ninja cmake", ...rest]);
});

test("Debian's pinned version is taken, or else its newest", () => {
  const offered = ["1.92.10+ds-1", "1.92.2b+ds-1", "1.92.9+ds-2"];
  assert.deepEqual(chooseDebianVersion(offered, "1.92.2b"), {
    version: "1.92.2b+ds-1",
    isPinned: true,
  });
  assert.deepEqual(chooseDebianVersion(offered, "1.92.2"), {
    version: "1.92.10+ds-1",
    isPinned: false,
  });
  assert.equal(chooseDebianVersion([], "1"), undefined);
  const mirror = "http://mirror.example";
  assert.equal(
    debianArchive([`${mirror}/debian-security/`, `${mirror}/debian/`]),
    `${mirror}/debian/`,
  );
  assert.equal(debianArchive([`${mirror}/ubuntu/`]), undefined);
});
