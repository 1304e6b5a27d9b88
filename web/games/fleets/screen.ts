// The player's decks, beside the ready-made ones.

import type { Engine } from "../../engine/engine.ts";
import type { Occasion, Preset } from "../../screens/game-screen.ts";
import { ask, openDialog } from "../../services/dialog.ts";
import { button, fill, h, iconButton } from "../../services/dom.ts";
import { newMatchId } from "../../services/random.ts";
import {
  allDecks,
  type Deck,
  deleteDeck,
  type StoredDeck,
  writeDeck,
} from "../../services/storage/decks.ts";
import { messages, Problem, say, t } from "../../services/words.ts";
import { openBuilder } from "./builder.ts";
import { type DeckRules, deckRulesOf } from "./calls.ts";
import { cardArt } from "./catalogue.ts";
import { openDeckImport } from "./lists.ts";

/** By deck: the seat that last had it in the builder. */
const openedBy = new Map<string, string | undefined>();

/** The move that submits a deck, or why there is none. */
function verdictOn(
  rules: DeckRules,
  deck: Deck | undefined,
): { move?: string; note: string; isReadable: boolean } {
  if (!deck) return { note: t("fleets.decks.unreadable"), isReadable: false };
  try {
    const { move, fault } = rules("examineDeck", deck);
    return fault
      ? { note: say(fault), isReadable: true }
      : { move, note: t("fleets.decks.ready"), isReadable: true };
  } catch (error) {
    if (error instanceof Problem) return { note: error.message, isReadable: false };
    throw error;
  }
}

/** The decks that a computer can be given. */
export function presets(engine: Engine): Preset[] {
  const rules = deckRulesOf(engine);
  const readyMade = rules("cards", {}).decks.map(({ id, name, isSample }) => ({
    id,
    group: t(isSample ? "fleets.table.samples" : "fleets.decks.group.fair"),
    name: say(name),
    key: name.key in messages && name.key.startsWith("fleets.") ? name.key : undefined,
    move: `deck ${id}`,
  }));
  const own = allDecks().flatMap(({ id, deck }) => {
    const { move } = verdictOn(rules, deck);
    const group = t("fleets.decks.group.own");
    return deck && move ? [{ id: `own ${id}`, group, name: deck.name, move }] : [];
  });
  return [...readyMade, ...own];
}

/** For a match that is waiting for a deck, each finished one can be submitted. */
export function openScreen(engine: Engine, seat?: Occasion): void {
  const rules = deckRulesOf(engine, seat?.setup.content);
  // A finished deck may be the one that the other player has chosen.
  const isClosed = ({ id, deck }: StoredDeck): boolean =>
    seat?.sharedBy !== undefined &&
    openedBy.get(id) !== seat.sharedBy &&
    verdictOn(rules, deck).move !== undefined;
  const set = rules("cards", {});
  const list = h("ul", { class: "saves shelf" });
  const artOf = (deck: Deck | undefined): HTMLElement =>
    cardArt(set.cards.find(({ id }) => id === deck?.cards[0]));
  const edit = (id: string, deck: Deck): Promise<void> => {
    openedBy.set(id, seat?.sharedBy);
    return openBuilder(rules, set, id, deck).then(refresh);
  };
  const adopt = (deck: Deck): Promise<void> => {
    const id = newMatchId();
    writeDeck(id, deck);
    return edit(id, deck);
  };

  function rowFor(stored: StoredDeck): HTMLElement {
    const { id, deck } = stored;
    const { move, note, isReadable } = verdictOn(rules, deck);
    const remove = async (): Promise<void> => {
      if (
        !(await ask({
          title: t("fleets.decks.delete"),
          text: t("saves.delete.about"),
          yes: t("saves.delete"),
        }))
      )
        return;
      deleteDeck(id);
      refresh();
    };
    const submit = (): void => {
      dialog.close();
      if (move) seat?.play(move);
    };
    return h(
      "li",
      {},
      artOf(deck),
      h("div", {}, h("strong", {}, h("bdi", {}, deck?.name ?? "")), h("small", {}, note)),
      seat && move !== undefined && button(t("packs.level.play"), submit, { class: "primary" }),
      deck &&
        isReadable &&
        !isClosed(stored) &&
        button(t("fleets.decks.edit"), () => edit(id, deck)),
      !isClosed(stored) && iconButton("delete", t("saves.delete"), remove),
    );
  }

  function refresh(): void {
    const readyMade = set.decks.map(({ id, name: phrase, isSample, cards }) => {
      const name = say(phrase);
      const about = t(isSample ? "fleets.decks.sample" : `fleets.deck.${id}.plan`);
      return h(
        "li",
        {},
        artOf({ name, cards }),
        h("div", {}, h("strong", {}, name), h("small", {}, about)),
        button(t("fleets.decks.copy"), () =>
          adopt({ cards, name: t("fleets.decks.copy.name", { name }) }),
        ),
      );
    });
    fill(list, ...allDecks().map(rowFor), ...readyMade);
  }

  refresh();
  const dialog = openDialog(
    t("fleets.decks"),
    allDecks().some(isClosed) && h("small", {}, t("fleets.decks.shared")),
    list,
    h(
      "footer",
      {},
      button(t("fleets.decks.import"), () => openDeckImport(rules, adopt)),
      button(
        t("fleets.decks.new"),
        () => edit(newMatchId(), { name: t("fleets.decks.unnamed"), cards: [] }),
        {
          class: "primary",
        },
      ),
    ),
  );
}
