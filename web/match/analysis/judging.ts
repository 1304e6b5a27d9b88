// Goes through one seat's decisions in a record.

import type { Answer } from "../../engine/calls.ts";
import { t } from "../../services/words.ts";
import { askCoach, coachThought } from "../asking.ts";
import type { Session } from "../session.ts";

type Decision = Answer<"decisions">[number];
export type Judged = Decision & Answer<"review">;

const marked = 3;
/** A quick look is often wrong, so this many of the worst are looked at again in earnest. */
const suspects = 8;

/** The costliest decisions, the worst first. */
function worstOf(judged: Judged[], count: number, leastLoss: number): Judged[] {
  return judged
    .filter(({ loss }) => loss >= leastLoss)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, count);
}

export function costOf({ engine }: Session, loss: number): string {
  return t(`${engine.game.id}.loss`, { count: Number(loss.toFixed(loss < 5 ? 1 : 0)) });
}

export interface Judgement {
  judged: Judged[];
  /** In the order in which they were made. */
  mistakes: Judged[];
}

export async function judgeSeat(
  session: Session,
  record: string,
  seat: number,
  onProgress: (judged: Judged[], share: number) => void,
  signal: AbortSignal,
): Promise<Judgement> {
  const decisions = session.engine.call("decisions", { record, seat });
  const judge = async (decision: Decision, percent: number): Promise<Judged> => {
    const question = {
      ...coachThought(session, seat, decision.view),
      played: decision.move,
      percent,
    };
    return { ...decision, ...(await askCoach(session, "review", question, signal)) };
  };
  const glance = Math.round(Math.min(Math.max(1200 / decisions.length, 8), 40));
  const judged: Judged[] = [];
  for (const decision of decisions) {
    judged.push(await judge(decision, glance));
    onProgress(judged, (0.75 * judged.length) / decisions.length);
  }
  const { costlyLoss = 1 } = session.engine.game;
  const again: Judged[] = [];
  for (const suspect of worstOf(judged, suspects, costlyLoss / 4)) {
    const verdict = await judge(suspect, 100);
    again.push(verdict);
    judged[judged.indexOf(suspect)] = verdict;
    onProgress(judged, 0.75 + (0.25 * again.length) / suspects);
  }
  return { judged, mistakes: worstOf(again, marked, costlyLoss).sort((a, b) => a.moves - b.moves) };
}
