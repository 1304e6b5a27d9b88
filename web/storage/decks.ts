// The player's own decks: one key each.
import { newMatchId } from "../random.ts";
import * as store from "./store.ts";

const deckFormat = 1;
const keyStart = "deck:";

export interface Deck {
  name: string;
  /** Card ids, with the Homeworld first. A deck may be unfinished. */
  cards: string[];
}

export interface StoredDeck {
  id: string;
  raw: string;
  /** Missing if the text is damaged or from a newer version. It is then left as it is. */
  deck: Deck | undefined;
}

function parseDeck(raw: string): Deck | undefined {
  try {
    const { format, name, cards }: Deck & { format: number } = JSON.parse(raw);
    const isWhole =
      format === deckFormat &&
      Array.isArray(cards) &&
      [name, ...cards].every((text) => typeof text === "string");
    return isWhole ? { name, cards } : undefined;
  } catch {
    return undefined;
  }
}

/** By name. */
export function allDecks(): StoredDeck[] {
  const all = store.keysFrom(keyStart).map((key) => {
    const raw = store.read(key) ?? "";
    return { id: key.slice(keyStart.length), raw, deck: parseDeck(raw) };
  });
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
