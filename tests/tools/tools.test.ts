import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { forbiddenIncludes } from "../../tools/layers.ts";
import { filesIn } from "../../tools/lint.ts";
import { readServeOptions } from "../../tools/serve.ts";
import {
  chooseDebianVersion,
  debianArchive,
  firstThatWorks,
  missing,
  routesToEmscripten,
} from "../../tools/setup/routes.ts";
import { Stop } from "../../tools/shell.ts";
import { checkSizes } from "../../tools/site/size.ts";

test("Emscripten comes from PATH, then conda-forge, then the emsdk", () => {
  const emcc = (version) => `emcc (Emscripten gcc/clang-like replacement) ${version} (abc)`;
  assert.deepEqual(routesToEmscripten({ emccVersion: emcc("4.0.12"), hasConda: true }), [
    "path",
    "conda",
    "emsdk",
  ]);
  assert.deepEqual(routesToEmscripten({ emccVersion: emcc("3.1.6"), hasConda: true }), [
    "conda",
    "emsdk",
  ]);
  assert.deepEqual(routesToEmscripten({ hasConda: false }), ["emsdk"]);
  assert.deepEqual(routesToEmscripten({ hasConda: true, forcedRoute: "emsdk" }), ["emsdk"]);
  assert.throws(
    () => routesToEmscripten({ hasConda: true, forcedRoute: "apt" }),
    /path, conda, emsdk/,
  );
});

test("a failed route gives way to the next, and the last one's failure is reported", async () => {
  const reports = [];
  const attempt = async (route) => {
    if (route !== "good") throw new Stop(`${route} failed`);
    return route;
  };
  assert.equal(
    await firstThatWorks(["bad", "good", "unused"], attempt, (line) => reports.push(line)),
    "good",
  );
  assert.equal(reports.length, 1);
  assert.match(reports[0], /bad failed/);
  await assert.rejects(
    firstThatWorks(["bad", "worse"], attempt, () => {}),
    /worse failed/,
  );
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

test("what cannot be installed is named, with its command", () => {
  assert.match(missing("ninja", "linux").message, /ninja is needed.*apt-get install ninja-build/s);
  assert.match(
    missing("cmake", "darwin", "CMake 3.25").message,
    /CMake 3\.25 is needed.*brew install cmake/s,
  );
});

test("a bad port is refused before the build", () => {
  assert.deepEqual(readServeOptions(["--port", "81", "--lan"]), { port: 81, isOnLan: true });
  assert.throws(() => readServeOptions(["--port", "70000"]), /not a port/);
});

test("includes that point the wrong way are found", () => {
  const text = ["core/a.hpp", "games/dragons/a.hpp", "games/tetro/a.hpp", "match/a.hpp"]
    .map((name) => `#include "${name}"\n`)
    .join("")
    .concat("#include <vector>\n#include <chrono>\n#include <SDL.h>\n");
  assert.deepEqual(forbiddenIncludes("src/games/dragons/a.cpp", text), [
    "games/tetro/a.hpp",
    "match/a.hpp",
    "chrono",
    "SDL.h",
  ]);
  assert.deepEqual(forbiddenIncludes("src/app/a.cpp", text), []);
});

test("every key that the code names is in the catalogue", () => {
  const catalogue = JSON.parse(readFileSync("assets/text/en.json", "utf8"));
  const code = filesIn(["src", "web"], /\.(cpp|hpp|ts)$/).map((path) => readFileSync(path, "utf8"));
  const keys = code.join("").match(/(?<=(?:Phrase\{|\bt\(|\bsay\(|new Problem\()")[\w.-]*\w(?=")/g);
  assert.ok(keys.length > 100);
  assert.deepEqual(
    keys.filter((key) => !(key in catalogue)),
    [],
  );
});

test("the build stops at a size over its limit", () => {
  const check = (sizes) => () => checkSizes(new Map(Object.entries(sizes)), () => {});
  assert.doesNotThrow(
    check({ "page.wasm": 550_000, "screenshot-A.webp": 445_000, "embed.js": 5000 }),
  );
  assert.throws(check({ "page.wasm": 550_000, "worker.js": 1 }), /Before the first move/);
  assert.throws(check({ "screenshot-A.webp": 1_000_001 }), /The whole site/);
  assert.throws(check({ "embed.js": 5001 }), /embed/);
});

test("the pages have no words of their own", () => {
  for (const page of ["index", "publishers"]) {
    const text = readFileSync(`shell/${page}.html`, "utf8").replace(/<[^>]*>|\{\{.*?\}\}/g, "");
    assert.doesNotMatch(text, /\w/);
  }
});
