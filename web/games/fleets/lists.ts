// Decks in and out as plain lists.

import { fileStem, saveFile } from "../../match/files.ts";
import { openTextDialog } from "../../screens/text-dialog.ts";
import type { Deck } from "../../services/storage/decks.ts";
import { t } from "../../services/words.ts";
import type { DeckRules } from "./calls.ts";

export function exportDeck(rules: DeckRules, deck: Deck): void {
  saveFile(`${fileStem(deck.name) || "deck"}.txt`, rules("examineDeck", deck).text);
}

export function openDeckImport(rules: DeckRules, onRead: (deck: Deck) => void): void {
  const words = {
    title: t("fleets.decks.import"),
    file: t("fleets.decks.import.file"),
    paste: t("fleets.decks.import.paste"),
  };
  openTextDialog(
    words,
    (text) => rules("readDeck", { text }),
    ({ name, cards }) =>
      onRead({ name: [...name].slice(0, 40).join("") || t("fleets.decks.unnamed"), cards }),
  );
}
