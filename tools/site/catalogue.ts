// The one catalogue of words, as the site takes it.
import { readFileSync } from "node:fs";
import type { Plugin } from "esbuild";

/** No match needs these to begin. Whatever says them waits for `later` or `loadReading`. */
const forReading = [
  /^(rules|what|decks|review|puzzle|cli|publishers)\./,
  /^\w+\.(rules|lesson|what|why|help)\b/,
  /^fleets\.(figure|phase)\..*about/,
  /^(online\.(direct|seat|refused)|react)\./,
];
const isForReading = (key: string): boolean => forReading.some((pattern) => pattern.test(key));

function english(): Record<string, string> {
  return JSON.parse(readFileSync("assets/text/en.json", "utf8"));
}

/** Parts the catalogue into the modules `text/playing` and `text/reading`. */
export const catalogueInParts: Plugin = {
  name: "catalogue",
  setup(bundle) {
    bundle.onResolve({ filter: /^text\// }, ({ path }) => ({ path, namespace: "text" }));
    bundle.onLoad({ filter: /./, namespace: "text" }, ({ path }) => {
      const entries = Object.entries(english()).filter(
        ([key]) => isForReading(key) === (path === "text/reading"),
      );
      return { contents: `export default ${JSON.stringify(Object.fromEntries(entries))}` };
    });
  },
};

/** Fills each `{{key}}` of a page. */
export function inWords(page: string): string {
  const words = english();
  return page.replace(/\{\{([\w.-]+)\}\}/g, (_, key: string) => {
    const text = words[key];
    if (text === undefined) throw new Error(`The catalogue has no ${key}`);
    return text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
  });
}
