// What is asked of every screen, at every size.
import { readFileSync } from "node:fs";

export const sizes = {
  small: { width: 320, height: 568 },
  sideways: { width: 844, height: 390 },
  tablet: { width: 820, height: 1180 },
  desktop: { width: 1440, height: 900 },
  embed: { width: 640, height: 420 },
  phone: { width: 390, height: 844 },
};

const axeSource = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

export async function axeViolations(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axeSource);
  const { violations } = await page.evaluate(() =>
    axe.run({ resultTypes: ["violations"], iframes: false }),
  );
  return violations.map(
    ({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).slice(0, 3)}`,
  );
}

/** Runs in the page: text that is too small, cut off, or on top of other text. */
export function layoutFaults() {
  const faults = [];
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const sticksOut = (from, to, least, most) => from < least - 2 || to > most + 2;
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");

  for (const panel of document.querySelectorAll("dialog[open], #ending, #text-view, .scroller"))
    if (panel.scrollWidth > panel.clientWidth + 1)
      faults.push(`${panel.id || panel.className} scrolls sideways`);

  function isCut(element, box) {
    let [across, down] = [true, true];
    for (let outer = element; outer; outer = outer.parentElement) {
      const { overflowX, overflowY } = getComputedStyle(outer);
      const { left, right, top, bottom } = outer.getBoundingClientRect();
      if (across && overflowX === "hidden" && sticksOut(box.left, box.right, left, right))
        return true;
      if (down && overflowY === "hidden" && sticksOut(box.top + 2, box.bottom - 2, top, bottom))
        return true;
      across &&= overflowX !== "auto";
      down &&= overflowY !== "auto";
    }
    return across && sticksOut(box.left, box.right, 0, innerWidth);
  }

  const walker = document.createTreeWalker(dialog ?? document.body, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement;
    const range = new Range();
    range.selectNode(node);
    const box = range.getBoundingClientRect();
    const isShown =
      element.checkVisibility({ visibilityProperty: true }) &&
      element.getBoundingClientRect().width > 4;
    // The line beneath the table is only the start of the log's last entry.
    if (!node.data.trim() || !isShown || element.closest("#announcer, .latest, select, textarea"))
      continue;
    if (Number.parseFloat(getComputedStyle(element).fontSize) < 12)
      faults.push(`small: ${node.data}`);
    if (isCut(element, box)) faults.push(`cut: ${node.data}`);
  }

  const ruler = new OffscreenCanvas(1, 1).getContext("2d");
  for (const field of (dialog ?? document).querySelectorAll("select, input:placeholder-shown")) {
    const { font, paddingLeft, paddingRight, whiteSpace } = getComputedStyle(field);
    const text = field.placeholder ?? field.selectedOptions[0]?.text ?? "";
    const arrow = field.options ? 16 : 0;
    const room =
      field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight) - arrow;
    const lines = field.options && whiteSpace === "normal" ? text.split(/[ -]/) : [text];
    ruler.font = font;
    if (field.checkVisibility() && lines.some((line) => ruler.measureText(line).width > room + 2))
      faults.push(`cut: ${text}`);
  }

  const canvas = document.querySelector("#canvas");
  if (dialog || !canvas?.checkVisibility() || document.querySelector("#cover:not([hidden])"))
    return faults;
  const room = canvas.getBoundingClientRect();
  const lines = window.retro.lettering().filter(({ text }) => text.trim());
  const shared = (a, b, at, size) =>
    Math.min(a[at] + a[size], b[at] + b[size]) - Math.max(a[at], b[at]);
  const arrow = document.querySelector("#pointer span").getBoundingClientRect();
  for (const [at, { text, box, isCut: isShort }] of lines.entries()) {
    if (shared(box, arrow, "x", "width") > 0 && shared(box, arrow, "y", "height") > 0)
      faults.push(`under the arrow: ${text}`);
    if (box.height < 12) faults.push(`small: ${text}`);
    const isOutside =
      sticksOut(box.x, box.x + box.width, room.left, room.right) ||
      sticksOut(box.y, box.y + box.height, room.top, room.bottom);
    if (isShort || isOutside) faults.push(`cut: ${text}`);
    for (const other of lines.slice(0, at)) {
      // The same text twice is its shadow, and a line's box is taller than its letters.
      if (
        other.text !== text &&
        !text.startsWith(" ") &&
        shared(box, other.box, "x", "width") > 1 &&
        shared(box, other.box, "y", "height") > 3
      )
        faults.push(`overlap: ${other.text} / ${text}`);
    }
  }
  return faults;
}
