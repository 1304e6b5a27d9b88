// A game's rules: its sections in the catalogue's order, their figures, and the reference.

import type { Engine } from "../../engine/engine.ts";
import { readyEngine } from "../../match/packs.ts";
import { openDialog } from "../../services/dialog.ts";
import { button, fill, h } from "../../services/dom.ts";
import { downloadText } from "../../services/downloads.ts";
import { messageOf } from "../../services/notices.ts";
import { later, messages, say, sentences, t } from "../../services/words.ts";
import { drawFigure, exhibitsOf, type Figure } from "./figures.ts";
import { narrow } from "./search.ts";

/** What a line begins with, if it is ours and not the rulebook's. */
const badges: Record<string, string> = { "* ": "rules.ruling", "+ ": "rules.reconstruction" };

function blockOf(line: string): HTMLElement {
  if (line.startsWith("# ")) return h("h4", {}, line.slice(2));
  const badge = badges[line.slice(0, 2)];
  return badge
    ? h("p", { class: "ours" }, h("b", {}, t(badge)), " ", line.slice(2))
    : h("p", {}, line);
}

function sectionOf(name: string, [title = "", ...lines]: string[]): HTMLElement {
  const heading = h("h3", { tabindex: "-1" }, title);
  return h("section", { class: "entry", "data-name": name }, heading, ...lines.map(blockOf));
}

function referenceOf(engine: Engine, game: string): HTMLElement[] {
  const groups = new Map<string, HTMLElement[]>();
  for (const { group, title, lines, art } of exhibitsOf(engine, game)) {
    const words = h(
      "p",
      {},
      h("strong", {}, say(title)),
      " ",
      sentences(lines.map((line) => say(line))),
    );
    const item = h("li", { class: "entry", "data-group": say(group) }, art, words);
    art?.setAttribute("aria-hidden", "true");
    groups.set(say(group), [...(groups.get(say(group)) ?? []), item]);
  }
  return [...groups].map(([title, items]) =>
    h("section", { class: "reference" }, h("h3", { tabindex: "-1" }, title), h("ul", {}, ...items)),
  );
}

async function illustrate(page: HTMLElement, game: string): Promise<void> {
  const engine = await readyEngine(game);
  const { figures: file } = engine.game.files;
  const figures: Record<string, Figure> = file ? JSON.parse(await later(downloadText(file))) : {};
  for (const [name, figure] of Object.entries(figures)) {
    // The page can be read and scrolled between one figure and the next.
    await new Promise((next) => setTimeout(next));
    const picture =
      page.isConnected && (await engine.pictures.complete(() => drawFigure(engine, figure)));
    if (!picture) continue;
    picture.setAttribute("aria-hidden", "true");
    const caption = h("figcaption", {}, t(`${game}.rules.${name}.figure`));
    page.querySelector(`[data-name=${name}] h3`)?.after(h("figure", {}, picture, caption));
  }
  if (page.isConnected)
    page.append(...(await engine.pictures.complete(() => referenceOf(engine, game))));
}

export function openRulebook(game: string): HTMLDialogElement {
  const sections = Object.keys(messages).flatMap((key) => {
    const [owner, kind, name, rest] = key.split(".");
    return owner === game && kind === "rules" && name && !rest
      ? sectionOf(name, t(key).split("\n"))
      : [];
  });
  const controls = sectionOf("controls", [
    t("rules.controls"),
    ...t(`${game}.help`).split("\n"),
    ...t("rules.help").split("\n"),
  ]);
  const page = h("div", { class: "pages", "aria-busy": "true" }, ...sections, controls);
  const contents = h("nav", { "aria-label": t("rules.contents") });
  const found = h("p", { role: "status" });
  const search = h("input", {
    type: "search",
    placeholder: t("rules.search"),
    "aria-label": t("rules.search"),
  });
  const update = (): void => {
    const count = narrow(page, search.value);
    fill(
      found,
      search.value.trim() !== "" && t(count > 0 ? "rules.found" : "rules.none", { count }),
    );
    const links = [...page.querySelectorAll<HTMLElement>("section:not([hidden]) > h3")].map(
      (heading) =>
        button(heading.textContent, () => {
          // scrollIntoView would also scroll a page that embeds this one.
          body.scrollTop +=
            heading.getBoundingClientRect().top - body.getBoundingClientRect().top - 8;
          heading.focus({ preventScroll: true });
        }),
    );
    fill(contents, ...links);
  };
  const body = h(
    "div",
    { class: "scroller", tabindex: "0", role: "region", "aria-label": t("help") },
    contents,
    page,
  );
  search.addEventListener("input", update);
  const dialog = openDialog(t(`${game}.title`), search, found, body);
  dialog.classList.add("rulebook");
  update();
  illustrate(page, game)
    .catch((error: unknown) => page.prepend(h("p", { class: "fault" }, messageOf(error))))
    .finally(() => {
      page.removeAttribute("aria-busy");
      update();
    });
  return dialog;
}
