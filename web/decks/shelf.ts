// The player's decks, beside the ready-made ones.

import { ask, openDialog } from "../dialog.ts";
import { button, fill, h, iconButton } from "../dom.ts";
import { type Engine, loadEngine } from "../engine/engine.ts";
import { messageOf, notify } from "../notices.ts";
import { newMatchId } from "../random.ts";
import { allDecks, type Deck, deleteDeck, type StoredDeck, writeDeck } from "../storage/decks.ts";
import { Problem, say, t } from "../text.ts";
import { openBuilder } from "./builder.ts";
import { cardSet, examineDeck } from "./cardset.ts";
import { cardArt } from "./catalogue.ts";
import { openDeckImport } from "./lists.ts";

/** The move that submits a deck, or why there is none. */
function verdictOn(
  engine: Engine,
  deck: Deck | undefined,
): { move?: string; note: string; isReadable: boolean } {
  if (!deck) return { note: t("decks.unreadable"), isReadable: false };
  try {
    const { move, fault } = examineDeck(engine, deck);
    return fault
      ? { note: say(fault), isReadable: true }
      : { move, note: t("decks.ready"), isReadable: true };
  } catch (error) {
    if (error instanceof Problem) return { note: error.message, isReadable: false };
    throw error;
  }
}

/** A match that is waiting for a deck. */
interface Seat {
  play(move: string): void;
  /** Another player may have chosen one of these decks a moment ago. */
  isShared: boolean;
}

function showShelf(engine: Engine, seat?: Seat): void {
  const closed = new Set(seat?.isShared ? allDecks().map(({ id }) => id) : []);
  const set = cardSet(engine);
  const list = h("ul", { class: "saves shelf" });
  const artOf = (deck: Deck | undefined): HTMLElement =>
    cardArt(set.cards.find(({ id }) => id === deck?.cards[0]));
  const edit = (id: string, deck: Deck): Promise<void> =>
    openBuilder(engine, set, id, deck).then(refresh);
  const adopt = (deck: Deck): Promise<void> => {
    const id = newMatchId();
    writeDeck(id, deck);
    return edit(id, deck);
  };

  function rowFor({ id, deck }: StoredDeck): HTMLElement {
    const { move, note, isReadable } = verdictOn(engine, deck);
    const remove = async (): Promise<void> => {
      if (
        !(await ask({
          title: t("decks.delete"),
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
      seat && move !== undefined && button(t("text.play"), submit, { class: "primary" }),
      deck && isReadable && !closed.has(id) && button(t("decks.edit"), () => edit(id, deck)),
      !closed.has(id) && iconButton("delete", t("saves.delete"), remove),
    );
  }

  function refresh(): void {
    const samples = set.samples.map((deck) =>
      h(
        "li",
        {},
        artOf(deck),
        h("div", {}, h("strong", {}, deck.name), h("small", {}, t("decks.sample"))),
        button(t("decks.copy"), () =>
          adopt({ ...deck, name: t("decks.copy.name", { name: deck.name }) }),
        ),
      ),
    );
    fill(list, ...allDecks().map(rowFor), ...samples);
  }

  refresh();
  const dialog = openDialog(
    t("decks"),
    closed.size > 0 && h("small", {}, t("decks.shared")),
    list,
    h(
      "footer",
      {},
      button(t("decks.import"), () => openDeckImport(engine, adopt)),
      button(t("decks.new"), () => edit(newMatchId(), { name: t("decks.unnamed"), cards: [] }), {
        class: "primary",
      }),
    ),
  );
}

/** With a `seat`, each finished deck can be submitted to the open match. */
export function openShelf(seat?: Seat): void {
  loadEngine()
    .then((engine) => showShelf(engine, seat))
    .catch((error: unknown) => notify("visit", messageOf(error)));
}
