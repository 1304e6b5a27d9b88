// Keeps includes pointing one way. docs/architecture.md draws the same layers.

const mayInclude: Record<string, RegExp> = {
  core: /^core\//,
  games: /^core\//,
  match: /^(core|match)\//,
  computer: /^(core|games|computer)\//,
  ui: /^(core|games|match|ui)\//,
  app: /./,
};

const libraryUsers: [library: RegExp, folders: string[]][] = [
  [/^(emscripten|SDL|GLES|imgui_impl)/, ["app"]],
  [/^imgui/, ["ui", "app"]],
  // The rules and the match do no I/O and read no clock, and random numbers differ by library.
  [/^(chrono|ctime|cstdio|iostream|fstream|filesystem|random)$/, ["app"]],
];

/** The includes that a file under src/ may not have. */
export function forbiddenIncludes(path: string, text: string): string[] {
  const [, layer = "", game = ""] = path.split("/");
  const isAllowed = (quote: string, name: string): boolean => {
    if (quote === "<")
      return libraryUsers.every(([library, users]) => !library.test(name) || users.includes(layer));
    if (name.startsWith("assets/") || (layer === "games" && name.startsWith(`games/${game}/`)))
      return true;
    return mayInclude[layer]?.test(name) ?? false;
  };
  return [...text.matchAll(/^\s*#\s*include\s*(["<])([^">]+)/gm)].flatMap(
    ([, quote = "", name = ""]) => (isAllowed(quote, name) ? [] : [name]),
  );
}
