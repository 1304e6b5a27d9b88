// What set-up fetches is kept outside the checkout, where every clone finds it.
import { existsSync, rmSync, writeFileSync } from "node:fs";
import { access, constants, mkdir } from "node:fs/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import pRetry from "p-retry";
import { lock } from "proper-lockfile";
import { interruption, Stop, step } from "../shell.ts";

export function cache(...parts: string[]): string {
  const { RETRO_CACHE, XDG_CACHE_HOME } = process.env;
  const usual = join(XDG_CACHE_HOME || join(homedir(), ".cache"), "retro-tabletop");
  return resolve(RETRO_CACHE || usual, ...parts);
}

const stampOf = (name: string): string => cache(`${name}.whole`);

export function isCached(name: string): boolean {
  return existsSync(stampOf(name)) && existsSync(cache(name));
}

/** Ctrl+C ends the work's programs and lets it clear up, where it would otherwise end us at once. */
async function clearingUpAfter(work: () => Promise<void>): Promise<void> {
  const interrupt = (): void => interruption.abort();
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"];
  for (const signal of signals) process.on(signal, interrupt);
  try {
    await work();
  } finally {
    for (const signal of signals) process.off(signal, interrupt);
  }
}

function withRetries(attempt: () => Promise<void>): Promise<void> {
  return pRetry(attempt, {
    retries: 2,
    shouldRetry: (error) => error instanceof Stop,
    onFailedAttempt: ({ message, retriesLeft }) => {
      interruption.signal.throwIfAborted();
      if (retriesLeft > 0) console.log(`  ${message}\n  Trying again.`);
    },
  });
}

/**
 * The cache's folder of that name, which `fill` makes the first time. It is whole or it is absent.
 * A conda prefix cannot be moved, so it is made in place, and a stamp says that it is whole.
 */
export async function cached(
  name: string,
  title: string,
  fill: (folder: string) => Promise<void>,
): Promise<string> {
  const folder = cache(name);
  const stamp = stampOf(name);
  const clear = (): void => {
    for (const path of [stamp, folder]) rmSync(path, { recursive: true, force: true });
  };
  const attempt = async (): Promise<void> => {
    try {
      clear();
      await fill(folder);
      writeFileSync(stamp, "");
    } catch (error) {
      clear();
      throw error;
    }
  };
  if (isCached(name)) return folder;

  await mkdir(cache(), { recursive: true })
    .then(() => access(cache(), constants.W_OK))
    .catch(() => {
      throw new Stop(`${cache()} cannot be written to. Name another folder in RETRO_CACHE.`);
    });
  await step(title, async () => {
    // Another clone may be fetching the same thing.
    const waiting = { forever: true, maxTimeout: 1000 };
    const unlock = await lock(folder, { realpath: false, stale: 60_000, retries: waiting });
    if (isCached(name)) return unlock();
    await clearingUpAfter(() => withRetries(attempt).finally(unlock));
  });
  return folder;
}

/** Tries each route in turn, and says why it moves on. If all fail, the Stop gives every cause. */
export async function firstThatWorks<Result>(routes: (() => Promise<Result>)[]): Promise<Result> {
  const causes: string[] = [];
  for (const route of routes) {
    if (causes.length > 0) console.log(`  ${causes.at(-1)}\n  Trying another way.`);
    try {
      return await route();
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      causes.push(error.message);
    }
  }
  throw new Stop(causes.join("\n"));
}
