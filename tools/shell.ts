// Running programs and reporting progress. Every path is relative to the project's root.
import { spawn, spawnSync } from "node:child_process";
import { accessSync, constants, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";

/** A failure whose message says all that the user needs, so no stack is printed. */
export class Stop extends Error {}

/** Everything that set-up fetches lives here, and git ignores it. */
export function tools(...parts: string[]): string {
  return resolve(".tools", ...parts);
}

export function findProgram(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, name)).find(isRunnable);
}

export function isRunnable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

export function run(program: string, args: string[], cwd?: string): Promise<void> {
  return new Promise((done, fail) => {
    spawn(program, args, { cwd, stdio: ["ignore", "inherit", "inherit"] })
      .on("error", (error) => fail(new Stop(`${program} could not start: ${error.message}`)))
      .on("close", (status) =>
        status === 0 ? done() : fail(new Stop(`This failed: ${program} ${args.join(" ")}`)),
      );
  });
}

/** What a program prints, or undefined if it is missing or fails. */
export function output(program: string, args: string[], timeout = 60_000): string | undefined {
  const result = spawnSync(program, args, { encoding: "utf8", timeout, maxBuffer: 1 << 28 });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

export function link(target: string, path: string): void {
  mkdirSync(dirname(path), { recursive: true });
  rmSync(path, { force: true });
  symlinkSync(target, path);
}

export async function step<T>(title: string, work: () => Promise<T> | T): Promise<T> {
  console.log(`▸ ${title}`);
  const began = performance.now();
  const result = await work();
  const seconds = (performance.now() - began) / 1000;
  if (seconds >= 5) console.log(`  ${title}: ${seconds.toFixed(0)} s`);
  return result;
}

/** One piece of work on each core at a time. The results come in the order that they were ready. */
export async function inParallel<Item, Result>(
  items: Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const waiting = items.values();
  const results: Result[] = [];
  const serve = async (): Promise<void> => {
    for (const item of waiting) results.push(await work(item));
  };
  await Promise.all(Array.from({ length: availableParallelism() }, serve));
  return results;
}
