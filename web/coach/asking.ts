import { allowanceAfter } from "../computer/allowance.ts";
import { askComputer, stopWorker } from "../computer/client.ts";
import type { ComputerQuestion, Status } from "../engine/messages.ts";
import { packInForce } from "../packs.ts";
import { loadReading, Problem } from "../text.ts";

const attempts = 2;

export type CoachQuestion = Pick<ComputerQuestion, "about" | "seat" | "view" | "played"> & {
  percent?: number;
};

/** The coach is given what a computer in that seat would be, and no more. */
export async function askCoach<Answer>(
  { id, setup }: Status,
  question: CoachQuestion,
  withdrawn: AbortSignal,
): Promise<Answer> {
  const whole: ComputerQuestion = {
    setup,
    pack: packInForce(setup.game),
    level: "expert",
    seed: id,
    ms: allowanceAfter(0),
    percent: 100,
    partners: [],
    ...question,
  };
  await loadReading();
  for (let attempt = 1; attempt <= attempts; attempt++) {
    const answer = await askComputer(whole, withdrawn, attempt);
    withdrawn.throwIfAborted();
    if (answer !== undefined) return answer as Answer;
    stopWorker();
  }
  throw new Problem("problem.coach");
}
