import font from "font/display.ttf";

import pageWasm from "wasm/page.wasm";
import { part } from "../dom.ts";
import { LoadFailure, Problem } from "../text.ts";
import type { Calls } from "./messages.ts";
import { type Exchange, instantiate } from "./module.ts";

export interface Engine {
  /** A refusal is thrown as a Problem. */
  call<Name extends keyof Calls>(name: Name, question: Calls[Name][0]): Calls[Name][1];
  font: ArrayBuffer;
  /** The Worker starts its own instance of it, so that the rules are downloaded once. */
  compiled: WebAssembly.Module;
}

let loading: Promise<Engine> | undefined;
let crash: unknown;

/** Its memory cannot be trusted after that, so it answers nothing more and nothing more is saved. */
export function hasEngineCrashed(): boolean {
  return crash !== undefined;
}

async function download(address: string): Promise<ArrayBuffer> {
  const response = await fetch(new URL(address, import.meta.url));
  if (!response.ok) throw new Error(`${response.status} for ${address}`);
  return response.arrayBuffer();
}

async function load(): Promise<Engine> {
  // Compiling from bytes works whatever content type the server claims.
  const [compiled, fontBytes] = await Promise.all([
    download(pageWasm).then((bytes) => WebAssembly.compile(bytes)),
    download(font),
  ]);
  const ask = await instantiate(compiled, part("canvas"));
  const exchange: Exchange = (question) => {
    if (crash) throw crash;
    try {
      return ask(question);
    } catch (error) {
      crash = error instanceof Error ? error : new Error(String(error));
      reportError(crash);
      throw crash;
    }
  };
  return {
    compiled,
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
