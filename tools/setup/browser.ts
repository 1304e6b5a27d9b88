// Chromium, and its headless shell, which opens a page in half the time but cannot install a site.
import { readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProgram, isRunnable, run, Stop } from "../shell.ts";
import { cached, firstThatWorks } from "./cache.ts";
import { debianArchive, unpackDebianPackages } from "./debian.ts";

interface Browsers {
  whole: string;
  /** Empty for the one that Playwright has downloaded. */
  shell: string;
}

/** A file is no proof: Ubuntu's `chromium` is a stub for a snap, and a download may lack libraries. */
async function starts(executablePath: string): Promise<boolean> {
  const { chromium } = await import("@playwright/test");
  try {
    await (await chromium.launch({ executablePath, timeout: 60_000 })).close();
    return true;
  } catch {
    console.log(`  ${executablePath} does not start, and is passed over.`);
    return false;
  }
}

async function fromDebian(): Promise<Browsers> {
  const programs = ["chromium", "chromium-headless-shell"];
  const folder = await cached("chromium", "Fetching Debian's Chromium", async (into) => {
    await unpackDebianPackages([...programs, "chromium-common"], into);
    const libraries = readdirSync(into, { recursive: true, encoding: "utf8" })
      .filter((path) => /\.so(\.\d+)*$/.test(path))
      .map((path) => `$here/${dirname(path)}`);
    const launcher = `#!/bin/sh
here=\${0%/*}
export LD_LIBRARY_PATH="${[...new Set(libraries)].join(":")}"
export FONTCONFIG_PATH="/etc/fonts:$here/etc/fonts" XDG_DATA_HOME="$here/usr/share"
exec "$here/usr/lib/chromium/\${0##*/}" "$@"
`;
    for (const name of programs) writeFileSync(join(into, name), launcher, { mode: 0o755 });
  });
  return { whole: join(folder, "chromium"), shell: join(folder, "chromium-headless-shell") };
}

async function fromPlaywright(): Promise<Browsers> {
  await run("node_modules/.bin/playwright", ["install", "chromium"]);
  return { whole: (await import("@playwright/test")).chromium.executablePath(), shell: "" };
}

/** @public for its test, which loads it in a process of its own. */
export async function fromPath(): Promise<Browsers> {
  for (const path of ["chromium", "chromium-browser", "google-chrome"].map(findProgram))
    if (path && (await starts(path))) return { whole: path, shell: path };
  throw new Stop("No Chromium on PATH starts.");
}

const checked = (fetchThem: () => Promise<Browsers>) => async (): Promise<Browsers> => {
  const found = await fetchThem();
  if (await starts(found.whole)) return found;
  throw new Stop(`${found.whole} does not start. It may lack libraries.`);
};

/** Names them in CHROMIUM and CHROMIUM_SHELL, for the browser tests. */
export async function setUpBrowser(): Promise<void> {
  const { CHROMIUM: chosen } = process.env;
  if (chosen && isRunnable(chosen)) return;
  const fetchers = debianArchive() ? [fromDebian, fromPlaywright] : [fromPlaywright];
  const { whole, shell } = await firstThatWorks([...fetchers.map(checked), fromPath]);
  Object.assign(process.env, { CHROMIUM: whole, CHROMIUM_SHELL: shell });
}
