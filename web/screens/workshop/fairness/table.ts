// What `retro balance` prints, as far as the charts use it.

import * as v from "valibot";
import { numbers, texts, textsByName } from "../../../services/shapes.ts";

const standing = { games: v.number(), score: v.number(), interval: numbers };
const tally = v.object({
  seats: v.number(),
  games: v.number(),
  wins: numbers,
  win_intervals: v.array(numbers),
  mean_scores: numbers,
  options: v.optional(textsByName, {}),
});
export type Tally = v.InferOutput<typeof tally>;

export const balanceTable = v.object({
  pairs: v.optional(v.array(v.object({ ...standing, decks: texts })), []),
  decks: v.optional(v.array(v.object({ ...standing, deck: v.string() })), []),
  first_player: v.optional(v.object(standing)),
  cards: v.optional(
    v.array(
      v.object({ card: v.string(), games: v.number(), drawn: v.number(), built: v.number() }),
    ),
    [],
  ),
  seats: v.optional(v.array(tally), []),
  options: v.optional(v.array(tally), []),
});
export type BalanceTable = v.InferOutput<typeof balanceTable>;
