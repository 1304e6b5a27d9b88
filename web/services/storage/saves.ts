// Saved matches: one key each, so that saving a move costs the same however many there are.
import * as v from "valibot";
import { numbers, outcome, player, readJson, texts, textsByName, whole } from "../shapes.ts";
import { deleteUnusedPacks, withoutPack, withPack } from "./packs.ts";
import * as store from "./store.ts";

export const saveFormat = 1;
const keyStart = "match:";

const hostedRoom = v.object({
  code: v.string(),
  /** Proves to the broker that the code is ours. */
  secret: v.string(),
  /** The engine's own. */
  room: v.looseObject({ owed: v.fallback(v.optional(numbers), undefined) }),
});
/** Who must move in a match that is shared, and which seats are this device's. */
export const due = v.object({ actors: numbers, own: numbers });
export type Due = v.InferOutput<typeof due>;

const post = v.object({
  seats: numbers,
  /** Whose links have been made since the match had this many steps. */
  sent: v.fallback(v.optional(v.object({ steps: whole, seats: numbers })), undefined),
  /** Whose link has yet to be. */
  unsent: v.fallback(v.optional(whole), undefined),
});
export type Post = v.InferOutput<typeof post>;
export type HostedRoom = v.InferOutput<typeof hostedRoom>;

/** The record, and enough about it for the lobby to list it without the wasm. */
const storedSave = v.object({
  format: v.literal(saveFormat),
  /** Rises with every write, so that a stale tab can tell. */
  revision: whole,
  updated: v.pipe(
    whole,
    v.check((time) => !Number.isNaN(new Date(time).getTime())),
  ),
  game: v.string(),
  options: v.optional(textsByName),
  players: v.array(player),
  moves: whole,
  outcome: v.nullable(outcome),
  record: v.string(),
  /** By seat: what has been written and not yet committed, which a record does not hold. */
  drafts: v.fallback(v.optional(texts), undefined),
  /** The moves that came of the same press as the one before, which a record does not hold either. */
  followers: v.fallback(v.optional(numbers), undefined),
  /** As the match was set up with them, for a rematch. */
  presets: v.fallback(v.optional(texts), undefined),
  /** The player's pack that it began with, which has its pictures. */
  kept: v.fallback(v.optional(v.string()), undefined),
  /** The hash of the record that it was imported from, if it could not keep that record's id. */
  source: v.optional(v.string()),
  /** It began as a rated match. A hint or an undo makes this false. */
  isRated: v.fallback(v.optional(v.boolean()), undefined),
  table: v.optional(hostedRoom),
  /** It is passed by link, and these seats are this device's. */
  post: v.optional(post),
  due: v.fallback(v.optional(due), undefined),
});
export type Save = v.InferOutput<typeof storedSave>;

/** How a match is shared with other devices, if it is. */
export type Sharing = Pick<Save, "table" | "post">;

export interface Saved {
  id: string;
  raw: string;
  /** Missing if the text is damaged or from a newer version. It is then left as it is. */
  save: Save | undefined;
}

export function keyOf(id: string): string {
  return keyStart + id;
}

export const parseSave = (raw: string | undefined): Save | undefined => readJson(storedSave, raw);

export function findSave(id: string): Saved | undefined {
  const key = keyOf(id);
  // Another tab may have saved what this one could not, and played on.
  const revisionIn = (raw: string | undefined): number => parseSave(raw)?.revision ?? 0;
  if (store.isUnsaved(key) && revisionIn(store.readStored(key)) >= revisionIn(store.read(key))) {
    store.forgetUnsaved(key);
  }
  const raw = store.read(key);
  if (raw === undefined) return undefined;
  const save = parseSave(raw);
  return { id, raw, save: save && { ...save, record: withPack(save.record) } };
}

/** Latest first. */
export function allSaves(): Saved[] {
  const all = store.keysFrom(keyStart).flatMap((key) => findSave(key.slice(keyStart.length)) ?? []);
  return all.sort((a, b) => (b.save?.updated ?? 0) - (a.save?.updated ?? 0));
}

export function writeSave(id: string, save: Save): store.WriteResult {
  return store.write(keyOf(id), JSON.stringify({ ...save, record: withoutPack(save.record) }));
}

export function savesFrom(source: string): Saved[] {
  return Object.entries(store.allFrom(keyStart)).flatMap(([id, raw]) =>
    raw.includes(`"source":"${source}"`) ? (findSave(id) ?? []) : [],
  );
}

export function deleteSaves(ids: string[]): void {
  for (const id of ids) store.remove(keyOf(id));
  // There may be room now for what did not fit.
  // Listing the saves first forgets those that another tab has since written further.
  deleteUnusedPacks(allSaves().map(({ raw }) => raw));
  store.retryUnsaved();
}
