// The games, as CMakeLists.txt lists them.

import { readFileSync } from "node:fs";

const lines = [
  ...readFileSync("CMakeLists.txt", "utf8").matchAll(/^retro_game\(([\w-]+)( TEMPLATE)?\)/gm),
];

/** Those that ship, in the lobby's order. */
export const games = lines.flatMap(([, id = "", isTemplate]) => (isTemplate ? [] : [id]));
/** The one that `npm run new-game` copies. */
export const template = lines.find(([, , isTemplate]) => isTemplate)?.[1] ?? "";

export const readJsonFile = <Content>(path: string): Content =>
  JSON.parse(readFileSync(path, "utf8"));

/** The messages of the shell and of these games. */
export function englishOf(ids: string[]): Record<string, string> {
  const paths = ["assets/text/en.json", ...ids.map((id) => `assets/games/${id}/text/en.json`)];
  return Object.assign({}, ...paths.map(readJsonFile));
}

/** Where a game's own files may be. */
export const foldersOf = (id: string): string[] =>
  ["src", "assets", "web", "tests"].map((root) => `${root}/games/${id}`);
