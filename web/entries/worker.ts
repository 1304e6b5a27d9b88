import { type Exchange, instantiate } from "../engine/module.ts";
import type { WorkerRequest } from "../engine/thinking.ts";

/** One game's at a time, since a search's memory is never given back. */
let current: { glue: string; exchange: Promise<Exchange> } | undefined;

addEventListener(
  "message",
  async ({ data: { id, name, question, program } }: MessageEvent<WorkerRequest>) => {
    try {
      if (current?.glue !== program.glue)
        current = { glue: program.glue, exchange: instantiate(program) };
      postMessage({ id, reply: (await current.exchange)(name, question) });
    } catch (error) {
      console.warn(error);
      postMessage({ id });
    }
  },
);
