// The page's side of the Worker in which computers think.

import { siteFile } from "../services/downloads.ts";
import { type Answer, calls, type Question, type Thought } from "./calls.ts";
import { callerOf, type Engine } from "./engine.ts";
import type { Program } from "./module.ts";

export type Thinking = "choose" | "acceptsDraw" | "hint" | "review";

export interface WorkerRequest {
  id: number;
  name: Thinking;
  question: Thought;
  program: Program;
}

/** Time for the download, and for an abandoned question that is still being thought about. */
const grace = 8000;

let worker: Worker | undefined;
let questionsAsked = 0;

export function stopWorker(): void {
  worker?.terminate();
  worker = undefined;
}

/** Undefined if the Worker failed or hung, or the question was withdrawn. A refusal is a Problem. */
export async function think<Name extends Thinking>(
  { program }: Engine,
  name: Name,
  question: Question<Name>,
  withdrawn: AbortSignal,
  attempt: number,
): Promise<Answer<Name> | undefined> {
  if (withdrawn.aborted) return undefined;
  worker ??= new Worker(siteFile(WORKER_ADDRESS), { type: "module" });
  const thinker = worker;
  const id = ++questionsAsked;
  const listening = new AbortController();
  const { signal } = listening;
  const reply = await new Promise((done) => {
    // Each attempt waits longer, in case it is the network that is slow.
    const watchdog = setTimeout(done, question.ms + grace * attempt);
    signal.addEventListener("abort", () => clearTimeout(watchdog));
    thinker.addEventListener("message", ({ data }) => data.id === id && done(data.reply), {
      signal,
    });
    thinker.addEventListener("error", () => done(undefined), { signal });
    withdrawn.addEventListener("abort", () => done(undefined), { signal });
    thinker.postMessage({ id, name, question, program } satisfies WorkerRequest);
  });
  listening.abort();
  return reply === undefined ? undefined : callerOf(calls, () => reply)(name, question);
}
