// The player's Glicko-2 rating. It is worked out from the results, so that histories can be merged.

import glicko2 from "glicko2-lite";
import type { Game } from "./listing.ts";
import { resultsOf } from "./storage/results.ts";
import { t } from "./words.ts";

export interface Rating {
  rating: number;
  deviation: number;
  volatility: number;
}

const newcomer: Rating = { rating: 1200, deviation: 350, volatility: 0.06 };
/** For the levels' own ratings, which rest on a few hundred games each. */
const levelDeviation = 60;
/** Glicko-2's own unit, in points of rating. */
const scale = 173.7178;
const week = 7 * 86_400_000;
const scores: Record<string, number> = { won: 1, drawn: 0.5, lost: 0 };

/** Each week without a match makes it less sure. */
function rested(was: Rating, time: number): Rating {
  const drift = was.volatility * scale * Math.sqrt(Math.floor(time / week));
  return { ...was, deviation: Math.min(Math.hypot(was.deviation, drift), newcomer.deviation) };
}

/** The rating at first, and after each rated match. */
export function ratingsOver({ id, ratings = {} }: Game): (Rating & { id: string; time: number })[] {
  const history = [{ ...newcomer, id: "", time: 0 }];
  let last = { ...newcomer, time: 0 };
  for (const { id: match, level, fate, time, isRated } of resultsOf(id)) {
    const rival = ratings[level];
    if (!isRated || rival === undefined) continue;
    const was = rested(last, time - last.time);
    const { rating, rd, vol } = glicko2(was.rating, was.deviation, was.volatility, [
      [rival, levelDeviation, scores[fate] ?? 0],
    ]);
    last = { rating, deviation: rd, volatility: vol, time };
    history.push({ ...last, id: match });
  }
  return history;
}

/** Undefined before the first rated match. */
export const ratingIn = (game: Game): Rating | undefined => ratingsOver(game).slice(1).at(-1);

/** With a question mark while it is unsure. */
export function shownRating({ rating, deviation }: Rating): string {
  return t(deviation > 110 ? "rating.value.provisional" : "rating.value", {
    rating: Math.round(rating),
  });
}

/** The level that would make the closest match. */
export function fittingLevel({ ratings = {} }: Game, { rating }: Rating): string {
  const gap = ([, own]: [string, number]): number => Math.abs(own - rating);
  return Object.entries(ratings).sort((a, b) => gap(a) - gap(b))[0]?.[0] ?? "easy";
}
