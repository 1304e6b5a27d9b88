import { readdirSync, readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";

/** In bytes, after Brotli. */
export const limits = { firstMove: 550_000, whole: 1_000_000, embed: 5_000 };

/** Everything else counts, the computers too, since one may move first. */
export const afterFirstMove =
  /^(service-worker|embed|publishers|licences|screenshot|online|puzzles|reading|rulebook|lessons|shelf|review)[.-]|\.png$/;

export function sizesIn(folder: string): Map<string, number> {
  return new Map(
    readdirSync(folder).map((name) => [
      name,
      brotliCompressSync(readFileSync(`${folder}/${name}`)).length,
    ]),
  );
}

export interface Total {
  name: string;
  bytes: number;
  limit: number;
}

export function totalsOf(sizes: Map<string, number>): Total[] {
  const sum = (counts: (name: string) => boolean): number =>
    [...sizes].reduce((total, [name, bytes]) => total + (counts(name) ? bytes : 0), 0);
  return [
    { name: "embed.js", bytes: sum((name) => name === "embed.js"), limit: limits.embed },
    {
      name: "Before the first move",
      bytes: sum((name) => !afterFirstMove.test(name)),
      limit: limits.firstMove,
    },
    { name: "The whole site", bytes: sum(() => true), limit: limits.whole },
  ];
}

/** It only reports. A test holds the site to its limits. */
export function printSizes(folder: string): void {
  const sizes = sizesIn(folder);
  const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;
  const line = (name: string, bytes: number): string =>
    `  ${name.padEnd(40)}${kB(bytes).padStart(10)}`;
  console.log("▸ Sizes after Brotli");
  for (const [name, bytes] of sizes) if (bytes > 5000) console.log(line(name, bytes));
  for (const { name, bytes, limit } of totalsOf(sizes))
    console.log(`${line(name, bytes)} of ${kB(limit)}`);
}
