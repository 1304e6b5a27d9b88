import { openDialog } from "../../services/dialog.ts";
import { button, fill, h, iconButton } from "../../services/dom.ts";
import { nameOfKey } from "../../services/keys.ts";
import { type Deck, writeDeck } from "../../services/storage/decks.ts";
import { listed, say, t } from "../../services/words.ts";
import type { CardFacts, CardSet, DeckRules } from "./calls.ts";
import { CardCatalogue, cardArt } from "./catalogue.ts";
import { exportDeck } from "./lists.ts";
import { DeckOrder } from "./order.ts";

/** Edits one deck, and saves every change. It resolves when it is closed. */
export function openBuilder(
  rules: DeckRules,
  set: CardSet,
  id: string,
  start: Deck,
): Promise<void> {
  const factsOf = (card: string | undefined): CardFacts | undefined =>
    set.cards.find((facts) => facts.id === card);
  let { home, pile: others } = rules("examineDeck", start);
  const name = h("input", {
    value: start.name,
    maxlength: "40",
    dir: "auto",
    "aria-label": t("fleets.decks.name"),
  });
  const deck = (): Deck => ({
    name: name.value.trim() || t("fleets.decks.unnamed"),
    cards: [...home, ...others],
  });
  const earlier: [home: string[], pile: string[]][] = [];
  const undoButton = iconButton("undo", t("text.undo"), undo);
  const status = h("p", { role: "status" });
  const homeworld = h("p", { class: "home" });
  const hand = h("p", { class: "opening" });

  const catalogue = new CardCatalogue(set.cards, (card) => {
    const grown = rules("examineDeck", { ...deck(), added: card.id });
    const isLonger = grown.pile.length > others.length;
    change(grown.pile, grown.home);
    if (isLonger) order.element.scrollTop = order.element.scrollHeight;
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
      h("small", { id: "order-help" }, t("fleets.decks.order.help")),
    ),
  );
  // A narrow screen shows one pane at a time.
  const tabs = [false, true].map((isPile) =>
    button(t("fleets.decks.cards"), () => showPane(isPile)),
  );

  function showPane(isPile: boolean): void {
    panes.classList.toggle("shows-pile", isPile);
    for (const [at, tab] of tabs.entries())
      tab.setAttribute("aria-pressed", String(at === Number(isPile)));
  }

  function show(isSaved: boolean): void {
    const { fault } = rules("examineDeck", deck());
    const world = factsOf(home[0]);
    const names = others.slice(0, set.handSize).map((card) => factsOf(card)?.name ?? card);
    fill(
      homeworld,
      cardArt(world),
      world ? t("fleets.decks.homeworld", { card: world.name }) : t("fleets.decks.no-homeworld"),
    );
    fill(hand, names.length > 0 && t("fleets.decks.hand", { cards: listed(names) }));
    if (tabs[1])
      tabs[1].textContent = t("fleets.decks.pile", { count: others.length, size: set.deckSize });
    fill(
      status,
      fault ? say(fault) : t("fleets.decks.ready"),
      !isSaved && ` ${t("fleets.decks.unsaved")}`,
    );
    status.classList.toggle("ready", !fault && isSaved);
    undoButton.setAttribute("aria-disabled", String(earlier.length === 0));
    catalogue.showCopies(deck().cards);
    order.show(others);
  }

  const save = (): void => show(writeDeck(id, deck()) === "saved");

  function change(pile: string[], world = home): void {
    if ([...world, ...pile].join() !== deck().cards.join()) earlier.push([home, others]);
    [home, others] = [world, pile];
    save();
  }

  function undo(): void {
    [home, others] = earlier.pop() ?? [home, others];
    save();
  }

  name.addEventListener("input", save);
  showPane(others.length > 0);
  show(true);
  const dialog = openDialog(
    t("fleets.decks.builder"),
    h("div", { class: "top" }, name, h("div", { class: "tabs" }, ...tabs)),
    panes,
    h(
      "footer",
      {},
      status,
      undoButton,
      button(t("saves.export"), () => exportDeck(rules, deck())),
      button(t("fleets.decks.done"), () => dialog.close(), { class: "primary" }),
    ),
  );
  dialog.classList.add("builder");
  dialog.addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && nameOfKey(event) === "z";
    if (isUndo && !(event.target instanceof HTMLInputElement)) undo();
  });
  return new Promise((done) => dialog.addEventListener("close", () => done()));
}
