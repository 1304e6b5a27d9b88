import { readdirSync, readFileSync } from "node:fs";
import { brotliCompressSync } from "node:zlib";
import { Stop } from "../shell.ts";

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

/** Prints each size, and stops the build at one that is over its limit. */
export function checkSizes(
  sizes: Map<string, number>,
  print: (line: string) => void = console.log,
): void {
  const kB = (bytes: number): string => `${(bytes / 1000).toFixed(1)} kB`;
  const line = (name: string, bytes: number): string =>
    `  ${name.padEnd(40)}${kB(bytes).padStart(10)}`;
  const sum = (counts: (name: string) => boolean): number =>
    [...sizes].reduce((total, [name, bytes]) => total + (counts(name) ? bytes : 0), 0);
  for (const [name, bytes] of sizes) if (bytes > 5000) print(line(name, bytes));
  const totals: [string, number, number][] = [
    ["embed.js", sum((name) => name === "embed.js"), limits.embed],
    [
      "Before the first move, after Brotli",
      sum((name) => !afterFirstMove.test(name)),
      limits.firstMove,
    ],
    ["The whole site, after Brotli", sum(() => true), limits.whole],
  ];
  for (const [name, bytes, limit] of totals) print(`${line(name, bytes)} of ${kB(limit)}`);
  const over = totals.find(([, bytes, limit]) => bytes > limit);
  if (over) throw new Stop(`${over[0]}: ${kB(over[1])} is over the limit of ${kB(over[2])}.`);
}
