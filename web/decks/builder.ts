import { openDialog } from "../dialog.ts";
import { button, fill, h } from "../dom.ts";
import type { Engine } from "../engine/engine.ts";
import type { CardFacts, CardSet } from "../engine/messages.ts";
import { type Deck, writeDeck } from "../storage/decks.ts";
import { say, t } from "../text.ts";
import { examineDeck } from "./cardset.ts";
import { CardCatalogue, cardArt } from "./catalogue.ts";
import { exportDeck } from "./lists.ts";
import { DeckOrder } from "./order.ts";

/** Edits one deck, and saves every change. It resolves when it is closed. */
export function openBuilder(engine: Engine, set: CardSet, id: string, start: Deck): Promise<void> {
  const factsOf = (card: string | undefined): CardFacts | undefined =>
    set.cards.find((facts) => facts.id === card);
  let home = factsOf(start.cards[0])?.kind === "homeworld" ? start.cards.slice(0, 1) : [];
  let others = start.cards.slice(home.length);
  const name = h("input", {
    value: start.name,
    maxlength: "40",
    dir: "auto",
    "aria-label": t("decks.name"),
  });
  const deck = (): Deck => ({
    name: name.value.trim() || t("decks.unnamed"),
    cards: [...home, ...others],
  });
  const status = h("p", { role: "status" });
  const homeworld = h("p", { class: "home" });
  const hand = h("p", { class: "opening" });

  const catalogue = new CardCatalogue(set.cards, (card) => {
    if (card.kind === "homeworld") home = [card.id];
    change(card.kind === "homeworld" ? others : [...others, card.id]);
    if (card.kind !== "homeworld") order.element.scrollTop = order.element.scrollHeight;
  });
  const order = new DeckOrder(set, change);
  const panes = h(
    "div",
    { class: "panes" },
    catalogue.element,
    h(
      "section",
      { class: "pile" },
      homeworld,
      hand,
      ...order.parts,
      h("small", { id: "order-help" }, t("decks.order.help")),
    ),
  );
  // A narrow screen shows one pane at a time.
  const tabs = [false, true].map((isPile) => button(t("decks.cards"), () => showPane(isPile)));

  function showPane(isPile: boolean): void {
    panes.classList.toggle("shows-pile", isPile);
    for (const [at, tab] of tabs.entries())
      tab.setAttribute("aria-pressed", String(at === Number(isPile)));
  }

  function show(isSaved: boolean): void {
    const { fault } = examineDeck(engine, deck());
    const world = factsOf(home[0]);
    const names = others.slice(0, set.handSize).map((card) => factsOf(card)?.name ?? card);
    fill(
      homeworld,
      cardArt(world),
      world ? t("decks.homeworld", { card: world.name }) : t("decks.no-homeworld"),
    );
    fill(hand, names.length > 0 && t("decks.hand", { cards: names.join(", ") }));
    if (tabs[1])
      tabs[1].textContent = t("decks.pile", { count: others.length, size: set.deckSize });
    fill(status, fault ? say(fault) : t("decks.ready"), !isSaved && ` ${t("decks.unsaved")}`);
    status.classList.toggle("ready", !fault && isSaved);
    catalogue.showCopies(deck().cards);
    order.show(others);
  }

  function change(cards: string[]): void {
    others = cards;
    show(writeDeck(id, deck()) === "saved");
  }

  name.addEventListener("input", () => change(others));
  showPane(others.length > 0);
  show(true);
  const dialog = openDialog(
    t("decks.builder"),
    h("div", { class: "top" }, name, h("div", { class: "tabs" }, ...tabs)),
    panes,
    h(
      "footer",
      {},
      status,
      button(t("saves.export"), () => exportDeck(engine, deck())),
      button(t("decks.done"), () => dialog.close(), { class: "primary" }),
    ),
  );
  dialog.classList.add("builder");
  return new Promise((done) => dialog.addEventListener("close", () => done()));
}
