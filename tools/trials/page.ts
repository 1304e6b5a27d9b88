// The site's own wasm module, in Node.js.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

export interface Reply<Answer> {
  answer?: Answer;
  problem?: { key: string };
}
export type Ask = <Answer>(question: object) => Reply<Answer>;

export async function openPageModule(): Promise<Ask> {
  const { default: create } = await import(pathToFileURL(resolve("build/wasm/page.js")).href);
  const compiled = await WebAssembly.compile(readFileSync("build/wasm/page.wasm"));
  const module = await create({
    instantiateWasm: (imports: WebAssembly.Imports, receive: (made: unknown) => void) =>
      WebAssembly.instantiate(compiled, imports).then(receive),
  });
  return (question) => {
    const text = module.stringToNewUTF8(JSON.stringify(question));
    const reply = module.UTF8ToString(module._retro_call(text));
    module._free(text);
    return JSON.parse(reply);
  };
}
