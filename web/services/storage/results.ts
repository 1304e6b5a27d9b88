// How matches against the computers went. They outlast the saves.

import { levels } from "../games.ts";
import { marksOf } from "./marks.ts";

export const fates = ["won", "drawn", "lost"] as const;
export type Results = Map<string, Record<(typeof fates)[number], number>>;

/** By level, from the weakest. Where an undo gave a match a second ending, the first counts. */
export function resultsOf(game: string): Results {
  const marks = marksOf(`results:${game}`).map((mark) => mark.split(" "));
  const firsts = [...new Map(marks.reverse().map((mark) => [mark[0], mark])).values()];
  const results: Results = new Map();
  for (const level of levels) {
    const count = (fate: string): number =>
      firsts.filter((mark) => mark[1] === level && mark[2] === fate).length;
    const tally = { won: count("won"), drawn: count("drawn"), lost: count("lost") };
    if (tally.won + tally.drawn + tally.lost > 0) results.set(level, tally);
  }
  return results;
}
