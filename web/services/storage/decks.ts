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
export const parseDeck = (raw: string): Deck | undefined => readJson(storedDeck, raw);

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

/** It goes beside the player's own, and keeps its id if that is free. */
export function restoreDeck(id: string, raw: string): store.Restored {
  if (Object.values(store.allFrom(keyStart)).includes(raw)) return "known";
  if (!parseDeck(raw)) return "faulty";
  const isFree = store.read(keyStart + id) === undefined;
  return store.restoreKey(keyStart + (isFree ? id : newMatchId()), raw);
}
