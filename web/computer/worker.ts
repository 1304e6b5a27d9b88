import type { ComputerQuestion } from "../engine/messages.ts";
import { type Exchange, instantiate } from "../engine/module.ts";

export interface Errand {
  id: number;
  question: ComputerQuestion;
  compiled: WebAssembly.Module;
}

let starting: Promise<Exchange> | undefined;

addEventListener("message", async ({ data: { id, question, compiled } }: MessageEvent<Errand>) => {
  try {
    starting ??= instantiate(compiled);
    postMessage({ id, answer: (await starting)({ ...question, call: "think" }).answer });
  } catch (error) {
    console.warn(error);
    postMessage({ id });
  }
});
