import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { playInText } from "./hosting.ts";
import { expect, test } from "./site.ts";

test.use({ mayUseOwnHosts: true });

test("the package installs elsewhere, serves and copies the site, and has types", async ({
  page,
  host,
}) => {
  const cwd = mkdtempSync(join(tmpdir(), "retro-package-"));
  const inside = (...parts) => join(cwd, ...parts);
  // The site is built already, and other tests are using it.
  const packed = execFileSync("npm", [
    "pack",
    "--ignore-scripts",
    "--silent",
    "--pack-destination",
    cwd,
  ]);
  writeFileSync(inside("package.json"), '{ "type": "module" }');
  execFileSync(
    "npm",
    ["install", "--offline", "--no-audit", "--prefix", cwd, inside(String(packed).trim())],
    { cwd },
  );
  const command = inside("node_modules/.bin/retro-tabletop");
  const run = (...words) => spawnSync(command, words, { cwd, encoding: "utf8" });

  const server = spawn(command, ["--port", "0"], { cwd });
  try {
    const [address] = /http:\S+/.exec(await once(server.stdout, "data"));
    await page.goto(`${address}?game=tetro&seats=human,easy&view=text`);
    await page.locator("[data-move]").first().waitFor();
    await playInText(page);
  } finally {
    server.kill();
  }

  expect(run("copy", "public/play").status).toBe(0);
  writeFileSync(inside("public/play/pack.json"), '{ "retroPack": 1, "text": { "menu": "Home" } }');
  expect(run("copy", "public/play").status).toBe(0);
  host.site = inside("public/play");
  await page.goto(`${host.home}?game=dragons&view=text`);
  await expect(page.getByRole("button", { name: "Home" })).toBeVisible();
  await playInText(page);
  expect(readFileSync(inside("public/play/licences.txt"), "utf8")).toMatch(
    /Dear ImGui[\s\S]*workbox-precaching/,
  );

  mkdirSync(inside("blog"));
  writeFileSync(inside("blog/index.html"), "My blog");
  expect(run("copy", "blog")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is not ours"),
  });
  expect(readFileSync(inside("blog/index.html"), "utf8")).toBe("My blog");
  expect(run("dance")).toMatchObject({ status: 2, stderr: expect.stringContaining("Usage") });

  writeFileSync(
    inside("use.ts"),
    `import "retro-tabletop";
const element = document.createElement("retro-tabletop");
document.body.append(element);
element.addEventListener("end", ({ detail }) => detail.winners.map((seat) => seat + 1));
element.addEventListener("error", ({ detail }) => detail.message.trim());
element.addEventListener("click", ({ clientX }) => clientX);
export const record: Promise<string> = element.export();
// @ts-expect-error
element.start({ game: 7 });`,
  );
  const checked = spawnSync(
    resolve("node_modules/.bin/tsc"),
    ["--strict", "--noEmit", "--module", "nodenext", "use.ts"],
    { cwd, encoding: "utf8" },
  );
  expect(checked).toMatchObject({ status: 0, stdout: "" });
  rmSync(cwd, { recursive: true });
});
