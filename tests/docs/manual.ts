// The manual's pages, and the examples in them.
import { readFileSync } from "node:fs";
import { filesIn } from "../../tools/shell.ts";

export const pages = Object.fromEntries(
  ["README.md", ...filesIn(["docs"], /\.md$/)].map((path) => [path, readFileSync(path, "utf8")]),
);

/** The blocks that are fenced as this kind, each with its page. */
export function blocks(kind) {
  const fence = new RegExp(`^\`\`\`${kind}\\n(.*?)^\`\`\`$`, "gms");
  return Object.entries(pages).flatMap(([page, text]) =>
    [...text.matchAll(fence)].map(([, block]) => ({ page, block })),
  );
}

export const proseOf = (text) => text.replace(/^```.*?^```$/gms, "");
export const spansIn = (text) =>
  [...proseOf(text).matchAll(/`([^`]+)`/g)].map(([, span]) => span.replace(/\s+/g, " "));
