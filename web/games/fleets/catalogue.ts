// The builder's list of every card, with its filters.

import { loadEngine } from "../../engine/engine.ts";
import { button, fill, h } from "../../services/dom.ts";
import { say, sentences, t } from "../../services/words.ts";
import type { CardFacts } from "./calls.ts";

const kinds = ["all", "homeworld", "asset", "ship", "upgrade"];

export function cardArt(card: CardFacts | undefined): HTMLElement {
  const sheet = h("canvas", { class: "art", width: "128", height: "128" });
  void loadEngine("fleets").then(({ pictures }) =>
    pictures.paint(sheet, card?.picture ?? "debris", undefined),
  );
  return sheet;
}

export class CardCatalogue {
  readonly element: HTMLElement;
  private readonly rows: { card: CardFacts; row: HTMLElement; copies: HTMLElement }[];

  constructor(cards: CardFacts[], add: (card: CardFacts) => void) {
    this.rows = cards.map((card) => {
      const copies = h("b", { class: "copies" });
      const isHome = card.kind === "homeworld";
      const facts = isHome
        ? say(card.type)
        : t("fleets.decks.facts", { type: [card.type], cost: card.cost });
      const row = h(
        "li",
        { class: card.kind },
        cardArt(card),
        h(
          "div",
          {},
          h("strong", {}, card.name),
          " ",
          h("span", {}, facts),
          h("small", {}, sentences(card.lines.map((line) => say(line)))),
        ),
        copies,
        button(isHome ? t("fleets.decks.use") : "+", () => add(card), {
          "aria-label": t(isHome ? "fleets.decks.use.card" : "fleets.decks.add", {
            card: card.name,
          }),
        }),
      );
      return { card, row, copies };
    });
    const search = h("input", {
      type: "search",
      placeholder: t("fleets.decks.search"),
      "aria-label": t("fleets.decks.search"),
    });
    const kind = h(
      "select",
      { "aria-label": t("fleets.decks.kind") },
      ...kinds.map((value) => h("option", { value }, t(`fleets.decks.kind.${value}`))),
    );
    const none = h("p", { role: "status" });
    const filter = (): void => {
      const words = search.value.toLowerCase().split(/\s+/);
      for (const { card, row } of this.rows) {
        const text = row.textContent.toLowerCase();
        row.hidden =
          !["all", card.kind].includes(kind.value) || !words.every((word) => text.includes(word));
      }
      fill(none, this.rows.every(({ row }) => row.hidden) && t("fleets.decks.no-match"));
    };
    for (const control of [search, kind]) control.addEventListener("input", filter);
    this.element = h(
      "section",
      { class: "catalogue", "aria-label": t("fleets.decks.cards") },
      h("div", { class: "filters" }, search, kind),
      none,
      h("ul", {}, ...this.rows.map(({ row }) => row)),
    );
  }

  showCopies(deck: string[]): void {
    for (const { card, copies } of this.rows) {
      const count = deck.filter((id) => id === card.id).length;
      copies.textContent = count > 0 ? `×${count}` : "";
    }
  }
}
