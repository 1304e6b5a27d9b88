import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Stop } from "../shell.ts";
import { isHashed } from "../site/assemble.ts";

export function holdsOurSite(folder: string): boolean {
  const page = join(folder, "index.html");
  return (
    existsSync(page) &&
    /<meta name="generator" content="Retro Tabletop">/.test(readFileSync(page, "utf8"))
  );
}

/** Deletes nothing, since an open tab may still need an older build's files. */
export function copySite(
  site: Map<string, string | Uint8Array>,
  folder: string,
  isForced: boolean,
): void {
  try {
    const exists = (name: string): boolean => existsSync(join(folder, name));
    // The pack, the online settings and site.json are the publisher's own.
    const files = [...site].filter(
      ([name]) => !(/^(pack|online|site)\.json$/.test(name) && exists(name)),
    );
    const [clash] = files.find(([name]) => exists(name) && !isHashed(name)) ?? [];
    if (clash && !isForced && !holdsOurSite(folder)) {
      throw new Stop(`${join(folder, clash)} is not ours. Choose another folder, or add --force.`);
    }
    for (const [name, content] of files) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), content);
    }
  } catch (error) {
    throw error instanceof Stop
      ? error
      : new Stop(`Cannot copy to ${folder}: ${(error as Error).message}`);
  }
}

/** Takes away what an earlier copy left of games that the publisher may have no permission for. */
export function removeGames(folder: string, ids: string[]): void {
  for (const id of ids) rmSync(join(folder, "games", id), { recursive: true, force: true });
  if (ids.length > 0 && readdirSync(folder).some((name) => /^page-\w+\.wasm$/.test(name)))
    console.warn(
      `${folder} still holds an older version, whose files have every game. Copy into an empty folder to be rid of them.`,
    );
}
