import createWorker from "wasm/worker.js";
import workerWasm from "wasm/worker.wasm";
import type { ComputerQuestion } from "../engine/messages.ts";
import { loadModule } from "../engine/module.ts";

const loading = loadModule(createWorker, workerWasm);

addEventListener(
  "message",
  async ({ data }: MessageEvent<{ id: number; question: ComputerQuestion }>) => {
    try {
      postMessage({ id: data.id, answer: (await loading)(data.question).answer });
    } catch (error) {
      console.warn(error);
      postMessage({ id: data.id });
    }
  },
);
