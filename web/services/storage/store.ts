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
  if (unsaved.size === 0 && !history.state) return;
  try {
    history.replaceState(unsaved.size > 0 ? { [prefix]: [...unsaved] } : null, "");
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

/** A failed write leaves the earlier value in storage, and keeps the new one in memory. */
export function write(key: string, value: string): WriteResult {
  try {
    localStorage.setItem(prefix + key, value);
    unsaved.delete(key);
    return "saved";
  } catch (error) {
    unsaved.set(key, value);
    return error instanceof DOMException && error.name === "QuotaExceededError"
      ? "full"
      : "blocked";
  } finally {
    carryUnsaved();
  }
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

let hasAskedToPersist = false;

/** Asks the browser not to clear our storage when it is short of room, or after idle days. */
export function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => false);
}
