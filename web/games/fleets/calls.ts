// What src/games/fleets/deck_calls.cpp answers.

import * as v from "valibot";
import { type Caller, callerOf, type Engine } from "../../engine/engine.ts";
import { packInForce } from "../../match/packs.ts";
import { phrase, phrases, texts } from "../../services/shapes.ts";
import type { Deck } from "../../services/storage/decks.ts";
import { say } from "../../services/words.ts";

const deck = v.strictObject({ name: v.string(), cards: texts });
const card = v.strictObject({
  id: v.string(),
  /** In the player's language, and as the content has it. */
  name: v.pipe(
    phrase,
    v.transform((name) => say(name)),
  ),
  written: v.string(),
  kind: v.string(),
  picture: v.string(),
  type: phrase,
  cost: v.number(),
  lines: phrases,
});
export type CardFacts = v.InferOutput<typeof card>;

const cardSet = v.strictObject({
  cards: v.array(card),
  decks: v.array(
    v.strictObject({ id: v.string(), name: phrase, isSample: v.boolean(), cards: texts }),
  ),
  deckSize: v.number(),
  handSize: v.number(),
});
export type CardSet = v.InferOutput<typeof cardSet>;

export const ownCalls = {
  cards: (_: object) => cardSet,
  readDeck: (_: { text: string; titles: Record<string, string>; headings: string[] }) => deck,
  /** `home` has the Homeworld, if there is one, and `pile` the rest. */
  examineDeck: (_: Deck & { added?: string | undefined }) =>
    v.strictObject({
      home: texts,
      pile: texts,
      text: v.string(),
      move: v.string(),
      fault: v.nullable(phrase),
    }),
};

export type DeckRules = Caller<typeof ownCalls>;

/** Under the pack that is in force, and that version of the game's own cards. */
export function deckRulesOf({ game, exchange }: Engine, content?: string): DeckRules {
  return callerOf(ownCalls, (name, question) =>
    exchange(name, { ...question, content, pack: packInForce(game.id) }),
  );
}
