// The player's decks, beside the ready-made ones.
import { ask, openDialog } from "../dialog.ts";
import { button, fill, h, iconButton } from "../dom.ts";
import { type Engine, loadEngine } from "../engine/engine.ts";
import { messageOf, notify } from "../notices.ts";
import { newMatchId } from "../random.ts";
import { allDecks, type Deck, deleteDeck, type StoredDeck, writeDeck } from "../storage/decks.ts";
import { Problem, say, t } from "../text.ts";
import { openBuilder } from "./builder.ts";
import { cardArt } from "./catalogue.ts";
import { openDeckImport } from "./lists.ts";

/** The move that submits a deck, or why there is none. */
function verdictOn(
  engine: Engine,
  deck: Deck | undefined,
): { move?: string; note: string; isReadable: boolean } {
  if (!deck) return { note: t("decks.unreadable"), isReadable: false };
  try {
    const { move, fault } = engine.call("writeDeck", deck);
    return fault
      ? { note: say(fault), isReadable: true }
      : { move, note: t("decks.ready"), isReadable: true };
  } catch (error) {
    if (error instanceof Problem) return { note: error.message, isReadable: false };
    throw error;
  }
}

function showShelf(engine: Engine, play?: (move: string) => void): void {
  const set = engine.call("cards", {});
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
      if (move) play?.(move);
    };
    return h(
      "li",
      {},
      artOf(deck),
      h("div", {}, h("strong", {}, h("bdi", {}, deck?.name ?? "")), h("small", {}, note)),
      play && move !== undefined && button(t("text.play"), submit, { class: "primary" }),
      deck && isReadable && button(t("decks.edit"), () => edit(id, deck)),
      iconButton("delete", t("saves.delete"), remove),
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

/** With `play`, each finished deck can be submitted to the open match. */
export function openShelf(play?: (move: string) => void): void {
  loadEngine()
    .then((engine) => showShelf(engine, play))
    .catch((error: unknown) => notify("visit", messageOf(error)));
}
