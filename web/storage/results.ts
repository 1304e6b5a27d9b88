// How matches against the computers went. They outlast the saves.

import { levels } from "../games.ts";
import type { Session } from "../play/session.ts";
import { addMarks, marksOf } from "./marks.ts";

export const fates = ["won", "drawn", "lost"] as const;
export type Results = Map<string, Record<(typeof fates)[number], number>>;

/** It counts if one person played a whole match with computers alone, and goes under the strongest of them. */
export function noteResult(session: Session): void {
  const { id, setup, players, outcome } = session.status;
  // A position can be picked to be won from.
  if (/^position /m.test(session.record())) return;
  const [seat] = session.humans;
  const level = levels.findLast((name) => players.some(({ kind }) => kind === name));
  const people = players.filter(({ kind }) => kind === "human").length;
  if (!outcome || !level || seat === undefined || people !== 1) return;
  const isShared = outcome.draw && (outcome.winners.length === 0 || outcome.winners.includes(seat));
  const fate = isShared ? "drawn" : outcome.winners.includes(seat) ? "won" : "lost";
  addMarks(`results:${setup.game}`, [`${id} ${level} ${fate}`]);
}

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
