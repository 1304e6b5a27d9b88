// Runs in the browser, beside the built site. It asks the real Worker, or an instance of its module
// on the page's own thread, which is the only one that Chromium can slow down.
import { allowanceAfter } from "../../web/engine/allowance.ts";
import { instantiate } from "../../web/engine/module.ts";
import type { Snapshot, Status } from "../../web/engine/reports.ts";
import type { GameFiles } from "../../web/services/listing.ts";

export type Harness = Awaited<ReturnType<typeof start>>;

export async function start({ wasm, glue }: GameFiles, workerScript: string) {
  const compiled = await WebAssembly.compile(await (await fetch(wasm)).arrayBuffer());
  const program = { compiled, glue: new URL(glue, location.href).href };
  const exchange = await instantiate(program);
  const worker = new Worker(workerScript, { type: "module" });
  const call = <Answer>(name: string, question: object): Answer =>
    (exchange(name, { now: 0, ...question }) as { answer: Answer }).answer;
  const questionIn = ({ setup, actors: [seat = 0], moves }: Status, ms: number) => {
    const { view } = call<Snapshot>("snapshot", { viewer: seat, moves });
    return {
      setup,
      seat,
      view,
      ms,
      level: "expert",
      seed: "0",
      percent: 100,
      partners: [],
    };
  };
  return {
    /** With all the time that it wants. */
    async inWorker(record: string): Promise<{ move: string; time: number }> {
      const question = questionIn(call("open", { record }), 1e6);
      const began = performance.now();
      worker.postMessage({ id: 0, name: "choose", question, program });
      const { data } = await new Promise<MessageEvent>((done) =>
        worker.addEventListener("message", done, { once: true }),
      );
      return { move: data.reply.answer, time: performance.now() - began };
    },

    /** The time of each decision, under the page's limits, until another seat is to act. */
    turn(record: string): number[] {
      let status = call<Status>("open", { record });
      const [seat = 0] = status.actors;
      const times: number[] = [];
      do {
        const spent = times.reduce((sum, time) => sum + time, 0);
        const question = { ...questionIn(status, allowanceAfter(spent)), partners: status.actors };
        const began = performance.now();
        const move = call("choose", question);
        times.push(performance.now() - began);
        status = call("request", {
          message: { kind: "move", seat, move, decision: status.decisions[seat] },
        });
      } while (status.actors.join() === String(seat));
      return times;
    },
  };
}
