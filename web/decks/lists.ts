// Decks in and out as plain lists.

import type { Engine } from "../engine/engine.ts";
import { openTextDialog } from "../share/dialogs.ts";
import { saveFile } from "../share/files.ts";
import type { Deck } from "../storage/decks.ts";
import { t } from "../text.ts";
import { examineDeck, parseDeckList } from "./cardset.ts";

export function exportDeck(engine: Engine, deck: Deck): void {
  const stem = deck.name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  saveFile(`${stem || "deck"}.txt`, examineDeck(engine, deck).text);
}

export function openDeckImport(engine: Engine, onRead: (deck: Deck) => void): void {
  const words = {
    title: t("decks.import"),
    file: t("decks.import.file"),
    paste: t("decks.import.paste"),
  };
  openTextDialog(
    words,
    (text) => parseDeckList(engine, text),
    ({ name, cards }) =>
      onRead({ name: [...name].slice(0, 40).join("") || t("decks.unnamed"), cards }),
  );
}
