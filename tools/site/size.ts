import { readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { filesIn } from "../shell.ts";

/** In bytes, after Brotli. */
export const limits = { lobby: 120_000, firstMove: 500_000, embed: 5_000 };

export const compressedSize = (bytes: Uint8Array): number => brotliCompressSync(bytes).length;

/** It only reports. A browser test holds what the page really fetches to the limits. */
export function printSizes(folder: string): void {
  console.log("▸ Sizes after Brotli");
  for (const path of filesIn([folder], /\.\w+$/)) {
    const bytes = compressedSize(readFileSync(path));
    if (bytes > 5000)
      console.log(`  ${path.padEnd(56)}${(bytes / 1000).toFixed(1).padStart(7)} kB`);
  }
}
