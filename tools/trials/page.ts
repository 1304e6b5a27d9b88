// A game's own wasm module, in Node.js.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { instantiate } from "../../web/engine/module.ts";

export type Ask = <Answer>(
  name: string,
  question: object,
) => { answer?: Answer; problem?: { key: string } };

export async function openPageModule(game: string): Promise<Ask> {
  const compiled = await WebAssembly.compile(readFileSync(`build/wasm/${game}.page.wasm`));
  return (await instantiate({
    compiled,
    glue: pathToFileURL(`build/wasm/${game}.page.js`).href,
  })) as Ask;
}
