import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Stop } from "../shell.ts";

/** These name the other files, so they go last, and a visitor never meets half a build. */
const lastOfAll = ["index.html", "service-worker.js"];

function holdsOurSite(folder: string): boolean {
  const page = join(folder, "index.html");
  return (
    existsSync(page) &&
    /<meta name="generator" content="Retro Tabletop">/.test(readFileSync(page, "utf8"))
  );
}

/** Deletes nothing, since an open tab may still need an older build's files. */
export function copySite(site: string, folder: string, isForced: boolean): void {
  try {
    const exists = (name: string): boolean => existsSync(join(folder, name));
    // The pack and the online settings are the publisher's own.
    const names = readdirSync(site).filter((name) => !name.endsWith(".json") || !exists(name));
    const clash = names.find((name) => exists(name) && !/-[0-9A-Z]{8}\./.test(name));
    if (clash && !isForced && !holdsOurSite(folder)) {
      throw new Stop(`${join(folder, clash)} is not ours. Choose another folder, or add --force.`);
    }
    mkdirSync(folder, { recursive: true });
    names.sort((a, b) => lastOfAll.indexOf(a) - lastOfAll.indexOf(b));
    for (const name of names) copyFileSync(join(site, name), join(folder, name));
  } catch (error) {
    throw error instanceof Stop
      ? error
      : new Stop(`Cannot copy to ${folder}: ${(error as Error).message}`);
  }
}
