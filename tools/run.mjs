// The one script that must run before any package is installed: it installs them, then starts
// the TypeScript tools.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

// npm runs `prepare` to pack or to install from git, which need the site. It also runs it for an
// install in this very folder, which does not.
const { npm_command: npmCommand, npm_config_local_prefix: project = "." } = process.env;
const isPacking = npmCommand === "pack" || npmCommand === "publish";
const isOwnInstall = !isPacking && realpathSync(project) === process.cwd();
// npm 10 runs it even when told to run no scripts.
const ignoresScripts = process.env.npm_config_ignore_scripts === "true";
if (process.argv[2] === "prepare" && (isOwnInstall || ignoresScripts)) process.exit(0);

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (major < 20 || (major === 20 && minor < 11)) {
  console.error(`Node.js 20.11 or later is needed, not ${process.version}. Try: nvm install 22`);
  process.exit(1);
}

const stamp = "node_modules/.installed-lock";
const lock = createHash("sha256").update(readFileSync("package-lock.json")).digest("hex");
if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== lock) {
  console.log("▸ Installing npm packages");
  // The flags of an npm that has called us are in the environment, and are not meant for this one.
  const flags = [
    "--include=dev",
    "--ignore-scripts",
    "--global=false",
    "--dry-run=false",
    "--json=false",
    "--prefix=.",
  ];
  const { status } = spawnSync("npm", ["ci", ...flags], { stdio: "inherit" });
  if (status !== 0) {
    console.error("The npm packages could not be installed. Check the network, then run: npm ci");
    process.exit(1);
  }
  writeFileSync(stamp, lock);
}

const { tsImport } = await import("tsx/esm/api");
await tsImport("./main.ts", import.meta.url);
