// localStorage under our own prefix. Any access to it can throw, even reading the property.

import * as v from "valibot";

function prefixFor(namespace: string | null): string {
  return `retro-tabletop:${encodeURIComponent(namespace ?? "")}:`;
}

/** A publisher's `storage` parameter keeps their saves apart from others on the same origin. */
export const namespace = new URLSearchParams(location.search).get("storage");
export const prefix = prefixFor(namespace);

export const entries = v.array(v.tuple([v.string(), v.string()]));

/** What could not be written. The tab's history entry carries it over a reload. */
const unsaved = new Map<string, string>(v.parse(v.fallback(entries, []), history.state?.[prefix]));

let watcher: ((entries: [string, string][]) => void) | undefined;

export function watchUnsaved(watch: typeof watcher): void {
  watcher = watch;
}

/** Call after every navigation, since each entry has a state of its own. */
export function carryUnsaved(): void {
  watcher?.([...unsaved]);
  if (unsaved.size === 0 && !history.state?.[prefix]) return;
  try {
    const carried = unsaved.size > 0 ? [...unsaved] : undefined;
    history.replaceState({ ...history.state, [prefix]: carried }, "");
  } catch {
    // Browsers ration these calls. The player has been told that the match is not being saved.
  }
}

export type WriteResult = "saved" | "full" | "blocked";

export function isBlocked(): boolean {
  try {
    localStorage.getItem(prefix);
    return false;
  } catch {
    return true;
  }
}

export function readStored(key: string): string | undefined {
  return isBlocked() ? undefined : (localStorage.getItem(prefix + key) ?? undefined);
}

export function read(key: string): string | undefined {
  return unsaved.get(key) ?? readStored(key);
}

/** Set during `fitting`. */
let batch: { hasFitted: boolean } | undefined;

/** A failed write leaves the earlier value in storage, and keeps the new one in memory. */
export function write(key: string, value: string): WriteResult {
  try {
    localStorage.setItem(prefix + key, value);
    unsaved.delete(key);
    return "saved";
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    if (batch && isFull) batch.hasFitted = false;
    else unsaved.set(key, value);
    return isFull ? "full" : "blocked";
  } finally {
    if (!batch) carryUnsaved();
  }
}

/** How it went with one thing in a backup. `known` means that this browser had it already. */
export type Restored = "kept" | "known" | "faulty" | "full";

/** For writing what a backup still holds: if it does not fit, it is not kept in memory either. */
export function fitting(restore: () => Restored): Restored {
  batch = { hasFitted: true };
  try {
    const restored = restore();
    return batch.hasFitted ? restored : "full";
  } finally {
    batch = undefined;
  }
}

/** What this browser has under the key stays. */
export function restoreKey(key: string, value: string): Restored {
  if (read(key) !== undefined) return "known";
  write(key, value);
  return "kept";
}

export function retryUnsaved(): void {
  for (const [key, value] of [...unsaved]) write(key, value);
}

export function isUnsaved(key: string): boolean {
  return unsaved.has(key);
}

export function forgetUnsaved(key: string): void {
  unsaved.delete(key);
  carryUnsaved();
}

export function remove(key: string): void {
  forgetUnsaved(key);
  if (!isBlocked()) localStorage.removeItem(prefix + key);
}

export function keysFrom(start: string): string[] {
  const stored = isBlocked() ? [] : Object.keys(localStorage);
  const ours = stored
    .filter((key) => key.startsWith(prefix))
    .map((key) => key.slice(prefix.length));
  return [...new Set([...ours, ...unsaved.keys()])].filter((key) => key.startsWith(start));
}

/** Exactly as stored, by what follows `start` in each key. */
export function allFrom(start: string): Record<string, string> {
  return Object.fromEntries(
    keysFrom(start).map((key) => [key.slice(start.length), read(key) ?? ""]),
  );
}
