import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Installs the package in an empty folder, as a publisher would. */
export function installPackage() {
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
  return { cwd, inside, command, run };
}
