// Running programs and reporting progress. Every path is relative to the project's root.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import {
  accessSync,
  constants,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { availableParallelism } from "node:os";
import { basename, delimiter, dirname, join, resolve } from "node:path";

/** A failure whose message says all that the user needs, so no stack is printed. */
export class Stop extends Error {}

/** Links to the toolchain, under the names that the CMake presets use. Git ignores them. */
export function tools(...parts: string[]): string {
  return resolve(".tools", ...parts);
}

/** Never one of our own links, which would then be made to point at itself. */
export function findProgram(name: string): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter((one) => one !== tools("bin"));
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

/** Aborting it ends every program that is running. */
export const interruption = new AbortController();

export interface RunOptions {
  cwd?: string;
  /** Added to our own environment. */
  env?: Record<string, string>;
}

export async function run(
  program: string,
  args: string[],
  { cwd, env }: RunOptions = {},
): Promise<void> {
  const { signal } = interruption;
  signal.throwIfAborted();
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", "inherit", "inherit"],
  });
  const end = (): boolean => child.kill();
  signal.addEventListener("abort", end);
  const [status] = await once(child, "close")
    .catch((error: Error) => {
      throw new Stop(`${program} could not start: ${error.message}`);
    })
    .finally(() => signal.removeEventListener("abort", end));
  signal.throwIfAborted();
  if (status === 0) return;
  const command = [basename(program), ...args].join(" ");
  throw new Stop(`This failed: ${command.length > 80 ? basename(program) : command}`);
}

/** What a program prints, or undefined if it is missing or fails. */
export function output(program: string, args: string[], timeout = 60_000): string | undefined {
  const result = spawnSync(program, args, { encoding: "utf8", timeout, maxBuffer: 1 << 28 });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

export function link(target: string, path: string): void {
  // A build in another terminal may be using it.
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() && readlinkSync(path) === target)
    return;
  mkdirSync(dirname(path), { recursive: true });
  rmSync(path, { recursive: true, force: true });
  symlinkSync(target, path);
}

export function sha256(content: string | Uint8Array): string {
  return createHash("sha256").update(content).digest("hex");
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

export function filesIn(folders: string[], ending: RegExp): string[] {
  return folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => ending.test(name))
      .sort()
      .map((name) => `${folder}/${name}`),
  );
}
