// Decks in and out as plain lists.

import { fileStem, saveFile } from "../../match/files.ts";
import { openTextDialog } from "../../screens/text-dialog.ts";
import type { Deck } from "../../services/storage/decks.ts";
import { say, t } from "../../services/words.ts";
import type { DeckRules } from "./calls.ts";

export function exportDeck(rules: DeckRules, deck: Deck): void {
  saveFile(`${fileStem(deck.name) || "deck"}.txt`, rules("examineDeck", deck).text);
}

/** A list may be in the player's language or in English, and have full-width digits. */
function readDeck(rules: DeckRules, text: string): Deck {
  const { cards } = rules("cards", {});
  const titles = Object.fromEntries(cards.map(({ id, name }) => [id, name.normalize("NFKC")]));
  const kinds = cards.flatMap(({ kind, type }) => [
    say(type),
    t(`fleets.kind.${kind}`),
    t(`fleets.decks.kind.${kind}`),
  ]);
  const headings = [...new Set(kinds.flatMap((words) => words.split(/[\s-]/)))];
  return rules("readDeck", {
    text: text.replace(/[！-～\u3000]/g, (wide) => wide.normalize("NFKC")),
    titles,
    headings,
  });
}

export function openDeckImport(rules: DeckRules, onRead: (deck: Deck) => void): void {
  const words = {
    title: t("fleets.decks.import"),
    file: t("fleets.decks.import.file"),
    paste: t("fleets.decks.import.paste"),
  };
  openTextDialog(
    words,
    (text) => readDeck(rules, text),
    ({ name, cards }) =>
      onRead({ name: [...name].slice(0, 40).join("") || t("fleets.decks.unnamed"), cards }),
  );
}
