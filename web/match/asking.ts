import { allowanceAfter } from "../engine/allowance.ts";
import type { Answer, Question, Thought } from "../engine/calls.ts";
import type { Engine } from "../engine/engine.ts";
import { stopWorker, think } from "../engine/thinking.ts";
import { Problem } from "../services/words.ts";
import { packInForce } from "./packs.ts";
import type { Session } from "./session.ts";

const attempts = 2;

/** The coach is given what a computer in that seat would be, and no more. */
export function coachThought(
  { status: { id, setup } }: Session,
  seat: number,
  view: unknown,
): Thought {
  const effort = { level: "expert", seed: id, ms: allowanceAfter(0), percent: 100, partners: [] };
  return { setup, pack: packInForce(setup.game), seat, view, ...effort };
}

export async function askCoach<Name extends "hint" | "review" | "choose">(
  { engine }: { engine: Engine },
  name: Name,
  question: Question<Name>,
  withdrawn: AbortSignal,
): Promise<Answer<Name>> {
  for (let attempt = 1; attempt <= attempts; attempt++) {
    const answer = await think(engine, name, question, withdrawn, attempt);
    withdrawn.throwIfAborted();
    if (answer !== undefined) return answer;
    stopWorker();
  }
  throw new Problem("problem.coach");
}
