// Starting an instance of the wasm module, and calling its one function.
import create from "wasm/page.js";
import type { Phrase } from "../text.ts";

interface Exports {
  _retro_call(question: number): number;
  _free(address: number): void;
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;
}

export type ModuleFactory = (settings: {
  canvas: HTMLElement | undefined;
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance) => void,
  ): void;
}) => Promise<Exports>;

export interface Reply {
  answer?: unknown;
  problem?: Phrase;
}
export type Exchange = (question: object) => Reply;

export async function instantiate(
  compiled: WebAssembly.Module,
  canvas?: HTMLElement,
): Promise<Exchange> {
  const module = await new Promise<Exports>((done, fail) => {
    create({
      canvas,
      instantiateWasm: (imports, receive) =>
        WebAssembly.instantiate(compiled, imports).then(receive, fail),
    }).then(done, fail);
  });
  return (question) => {
    const text = module.stringToNewUTF8(JSON.stringify(question));
    try {
      return JSON.parse(module.UTF8ToString(module._retro_call(text)));
    } finally {
      module._free(text);
    }
  };
}
