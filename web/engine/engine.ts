import font from "font/display.ttf";
import createPage from "wasm/page.js";
import pageWasm from "wasm/page.wasm";
import { part } from "../dom.ts";
import { Problem } from "../text.ts";
import type { Calls } from "./messages.ts";
import { download, loadModule } from "./module.ts";

export interface Engine {
  /** A refusal is thrown as a Problem. */
  call<Name extends keyof Calls>(name: Name, question: Calls[Name][0]): Calls[Name][1];
  font: ArrayBuffer;
}

export class LoadFailure extends Problem {}

let loading: Promise<Engine> | undefined;

async function load(): Promise<Engine> {
  const [exchange, fontBytes] = await Promise.all([
    loadModule(createPage, pageWasm, part("canvas")),
    download(font),
  ]);
  return {
    font: fontBytes,
    call<Name extends keyof Calls>(name: Name, question: Calls[Name][0]): Calls[Name][1] {
      const { answer, problem } = exchange({ ...question, call: name });
      if (problem) throw new Problem(problem.key, problem.args);
      return answer as Calls[Name][1];
    },
  };
}

/** Loads the page's module once. After a failure, the next call tries again. */
export function loadEngine(): Promise<Engine> {
  loading ??= load().catch((error: unknown) => {
    loading = undefined;
    console.warn(error);
    throw new LoadFailure("problem.load");
  });
  return loading;
}
