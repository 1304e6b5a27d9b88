// Fetching the site's own files, each once.

import font from "font/display.ttf";
import type { Game } from "./listing.ts";

const downloads = new Map<string, Promise<ArrayBuffer>>();

export const siteFile = (path: string): string => new URL(path, document.baseURI).href;

async function fetchBytes(path: string, size?: number): Promise<ArrayBuffer> {
  const response = await fetch(siteFile(path));
  if (!response.ok) throw new Error(`${response.status} for ${path}`);
  if (!size) return response.arrayBuffer();
  let arrived = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      arrived += chunk.length;
      for (const bar of document.querySelectorAll<HTMLProgressElement>("progress.download"))
        bar.value = arrived / size;
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).arrayBuffer();
}

/** With its `size`, it fills the progress bars. After a failure, the next call tries again. */
export function download(path: string, size?: number): Promise<ArrayBuffer> {
  const bytes = downloads.get(path) ?? fetchBytes(path, size);
  downloads.set(path, bytes);
  bytes.catch(() => downloads.delete(path));
  return bytes;
}

export async function downloadText(path: string): Promise<string> {
  return new TextDecoder().decode(await download(path));
}

/** Asks at once for all that a match of this game needs. */
export function downloadGame({
  files,
  wasmBytes,
}: Game): Promise<[wasm: ArrayBuffer, font: ArrayBuffer, ...unknown[]]> {
  return Promise.all([
    download(files.wasm, wasmBytes),
    // The bundler gives its path from this script, which the workshop has in a folder.
    download(new URL(font, import.meta.url).href),
    import(siteFile(files.glue)),
  ]);
}
