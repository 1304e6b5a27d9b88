// The one script that must run before any package is installed: it installs them, then starts
// the TypeScript tools.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 11)) {
  console.error(`Node.js 20.11 or later is needed, not ${process.version}. Try: nvm install 22`);
  process.exit(1);
}

const stamp = "node_modules/.installed-lock";
const lock = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lock) {
  console.log("▸ Installing npm packages");
  const { status } = spawnSync("npm", ["ci", "--include=dev"], { stdio: "inherit" });
  if (status !== 0) {
    console.error("The npm packages could not be installed. Check the network, then run: npm ci");
    process.exit(1);
  }
  writeFileSync(stamp, lock);
}

const { tsImport } = await import("tsx/esm/api");
await tsImport("./main.ts", import.meta.url);
