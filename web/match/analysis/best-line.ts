// How the coach would go on from a position, for each seat in turn and with the luck that would come.

import type { Phrase } from "../../services/shapes.ts";
import { askCoach, coachThought } from "../asking.ts";
import type { Session } from "../session.ts";
import type { Line } from "./lines.ts";

export interface BestLine {
  /** Who is to move, and how they stand in the game's own measure. */
  seat: number;
  standing: number | null;
  reason: Phrase;
  steps: { words: Phrase; plies: Line }[];
}

const mostSteps = 5;
/** In per cent of the coach's budget: a glance comes first, and then its full thought. */
const [glance, earnest] = [10, 100];

/** `onNews` is called whenever more is known. The `view` is that of the seat to move, with any drafts. */
export async function findBestLine(
  session: Session,
  from: { record: string; seat: number; view: unknown },
  onNews: (line: BestLine) => void,
  signal: AbortSignal,
): Promise<void> {
  const advise = async (
    at: typeof from,
    percent: number,
  ): Promise<{ step: BestLine["steps"][number]; reason: Phrase; next: typeof from }> => {
    const thought = { ...coachThought(session, at.seat, at.view), percent };
    const { moves, words, reason } = await askCoach(session, "hint", thought, signal);
    const plies: Line = [];
    let next = at;
    for (const move of moves) {
      const record = `${next.record}\n${at.seat} ${move}`;
      const { ply, actor, view } = session.engine.call("peek", { record });
      plies.push(ply);
      next = { record, seat: actor, view };
    }
    return { step: { words, plies }, reason, next };
  };

  let steps: BestLine["steps"] = [];
  for (const percent of [glance, earnest]) {
    let { step, reason, next } = await advise(from, percent);
    const played = step.plies[0]?.move ?? "";
    const question = { ...coachThought(session, from.seat, from.view), percent, played };
    const { standing } = await askCoach(session, "review", question, signal);
    const isAsBefore = JSON.stringify(steps[0]) === JSON.stringify(step);
    if (!isAsBefore) steps = [step];
    onNews({ seat: from.seat, standing, reason, steps });
    while (!isAsBefore && steps.length < mostSteps && next.seat >= 0) {
      ({ step, next } = await advise(next, glance));
      steps = [...steps, step];
      onNews({ seat: from.seat, standing, reason, steps });
    }
  }
}
