// The page's side of the Worker in which computers think.
import { loadEngine } from "../engine/engine.ts";
import type { ComputerQuestion } from "../engine/messages.ts";
import type { Errand } from "./worker.ts";

/** Time for the download, and for an abandoned question that is still being thought about. */
const grace = 8000;

let worker: Worker | undefined;
let questionsAsked = 0;

export function stopWorker(): void {
  worker?.terminate();
  worker = undefined;
}

/** The answer, or undefined if the Worker failed or hung, or the question was withdrawn. */
export async function askComputer(
  question: ComputerQuestion,
  withdrawn: AbortSignal,
  attempt: number,
): Promise<unknown> {
  const { compiled } = await loadEngine();
  if (withdrawn.aborted) return undefined;
  worker ??= new Worker(new URL(WORKER_ADDRESS, import.meta.url), { type: "module" });
  const thinker = worker;
  const id = ++questionsAsked;
  const listening = new AbortController();
  const { signal } = listening;
  return new Promise((done) => {
    const finish = (answer?: unknown): void => {
      clearTimeout(watchdog);
      listening.abort();
      done(answer);
    };
    // Each attempt waits longer, in case it is the network that is slow.
    const watchdog = setTimeout(finish, question.ms + grace * attempt);
    thinker.addEventListener("message", ({ data }) => data.id === id && finish(data.answer), {
      signal,
    });
    thinker.addEventListener("error", () => finish(), { signal });
    withdrawn.addEventListener("abort", () => finish(), { signal });
    thinker.postMessage({ id, question, compiled } satisfies Errand);
  });
}
