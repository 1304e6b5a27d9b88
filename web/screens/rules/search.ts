import { h } from "../../services/dom.ts";

function markIn(element: Element, words: string[]): void {
  for (const old of element.querySelectorAll("mark")) old.replaceWith(old.textContent);
  element.normalize();
  if (words.length === 0) return;
  const escaped = words.map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&"));
  const pattern = new RegExp(`(${escaped.join("|")})`, "i");
  const nodes = [element, ...element.querySelectorAll("*")].flatMap(({ childNodes }) => [
    ...childNodes,
  ]);
  for (const node of nodes.filter((one) => one instanceof Text)) {
    const parts = node.data.split(pattern);
    node.replaceWith(...parts.map((text, at) => (at % 2 === 1 ? h("mark", {}, text) : text)));
  }
}

/** Hides each `.entry` that lacks one of the words, and marks them in the rest, which it counts. */
export function narrow(page: HTMLElement, typed: string): number {
  const words = typed.toLowerCase().split(/\s+/).filter(Boolean);
  const entries = [...page.querySelectorAll<HTMLElement>(".entry")];
  for (const entry of entries) {
    const text = `${entry.dataset.group ?? ""} ${entry.textContent}`.toLowerCase();
    entry.hidden = !words.every((word) => text.includes(word));
    markIn(entry, entry.hidden ? [] : words);
  }
  for (const group of page.querySelectorAll<HTMLElement>(".reference"))
    group.hidden = !group.querySelector(".entry:not([hidden])");
  return entries.filter(({ hidden }) => !hidden).length;
}
