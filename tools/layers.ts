// Keeps includes pointing one way, and games out of shared code. docs/architecture.md draws the layers.

import { existsSync, readFileSync } from "node:fs";
import { filesIn } from "./shell.ts";

/** In a game's folders, `rules` and the like stand for that game's own. */
const mayInclude: Record<string, string> = {
  core: "core",
  match: "core match",
  search: "core search",
  ui: "core match ui",
  app: "core match search ui app",
  rules: "core rules",
  computer: "core search rules computer",
  table: "core match ui rules table",
  training: "core search rules computer training",
  commands: "core match search app rules computer training commands",
  listing: "core app rules computer listing",
};

/** Of a path under src. */
function layerOf(path: string): { layer: string; game?: string } {
  const [first = "", game = "", folder = "", rest] = path.split("/");
  return first === "games" ? { layer: rest ? folder : "listing", game } : { layer: first };
}

const libraryUsers: [library: RegExp, folders: string[]][] = [
  [/^(emscripten|SDL|GLES|imgui_impl)/, ["app"]],
  [/^imgui/, ["ui", "app", "table"]],
  // The rules and the match do no I/O and read no clock, and random numbers differ by library.
  [/^(chrono|ctime|cstdio|iostream|fstream|filesystem|random)$/, ["app"]],
];

/** The includes that a file under src/ may not have. */
export function forbiddenIncludes(path: string, text: string): string[] {
  const { layer, game } = layerOf(path.replace("src/", ""));
  const isAllowed = (quote: string, name: string): boolean => {
    // It borrows JavaScript's tables, which would otherwise be a tenth of each download.
    if (path === "src/core/unicode.cpp" && name.startsWith("emscripten")) return true;
    if (quote === "<")
      return libraryUsers.every(([library, users]) => !library.test(name) || users.includes(layer));
    const other = layerOf(name);
    const isOwn = other.game === undefined || other.game === game;
    return (
      name.startsWith("assets/") ||
      (isOwn && mayInclude[layer]?.split(" ").includes(other.layer) === true)
    );
  };
  return [...text.matchAll(/^\s*#\s*include\s*(["<])([^">]+)/gm)].flatMap(
    ([, quote = "", name = ""]) => (isAllowed(quote, name) ? [] : [name]),
  );
}

/** The shared files that use an id as a word of their own, so that a game of that name does not count. */
export const namesakesOf = (id: string): string => `tests/games/${id}/namesakes.txt`;

/** Shared code that has the id, or has it as a part of a name. */
export function filesNaming(
  id: string,
  read = (path: string): string => readFileSync(path, "utf8"),
): string[] {
  const shared = [
    ...filesIn(["src", "web", "shell", "tools", "assets/text", ".github"], /\.\w+$/),
    "CMakeLists.txt",
    "package.json",
  ];
  const excused = existsSync(namesakesOf(id)) ? read(namesakesOf(id)).split("\n") : [];
  const pattern = new RegExp(`(?<![a-z])${id.replaceAll("-", "[-_ ]?")}(?![a-z])`, "i");
  const wordsIn = (path: string): string =>
    read(path)
      .replace(/^retro_game\(.*\)$/gm, "")
      .replace(/(?<=[a-z])(?=[A-Z])/g, " ");
  return shared.filter(
    (path) => !/^\w+\/games\//.test(path) && !excused.includes(path) && pattern.test(wordsIn(path)),
  );
}
