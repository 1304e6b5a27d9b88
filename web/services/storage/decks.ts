// The player's own decks: one key each.
import * as v from "valibot";
import { newMatchId } from "../random.ts";
import { readJson, texts } from "../shapes.ts";
import * as store from "./store.ts";

const deckFormat = 1;
const keyStart = "deck:";

export interface Deck {
  name: string;
  /** Card ids, in order. A deck may be unfinished. */
  cards: string[];
}

export interface StoredDeck {
  id: string;
  raw: string;
  /** Missing if the text is damaged or from a newer version. It is then left as it is. */
  deck: Deck | undefined;
}

const storedDeck = v.object({ format: v.literal(deckFormat), name: v.string(), cards: texts });
const parseDeck = (raw: string): Deck | undefined => readJson(storedDeck, raw);

/** By name. */
export function allDecks(): StoredDeck[] {
  const all = Object.entries(store.allFrom(keyStart)).map(([id, raw]) => ({
    id,
    raw,
    deck: parseDeck(raw),
  }));
  return all.sort((a, b) => (a.deck?.name ?? "").localeCompare(b.deck?.name ?? ""));
}

export function writeDeck(id: string, { name, cards }: Deck): store.WriteResult {
  return store.write(keyStart + id, JSON.stringify({ format: deckFormat, name, cards }));
}

export function deleteDeck(id: string): void {
  store.remove(keyStart + id);
  store.retryUnsaved();
}

/** Adds a backup's decks beside the player's own, and returns how many were unreadable. */
export function restoreDecks(stored: Record<string, string>): number {
  const ours = new Set(allDecks().map(({ raw }) => raw));
  const decks = Object.values(stored)
    .filter((raw) => !ours.has(raw))
    .map(parseDeck);
  for (const deck of decks) if (deck) writeDeck(newMatchId(), deck);
  return decks.filter((deck) => !deck).length;
}
