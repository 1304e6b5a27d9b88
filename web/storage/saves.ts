// Saved matches: one key each, so that saving a move costs the same however many there are.
import type { Outcome, Player, Status } from "../engine/messages.ts";
import { say } from "../text.ts";
import { deleteUnusedPacks, withoutPack, withPack } from "./packs.ts";
import * as store from "./store.ts";

const saveFormat = 1;
const keyStart = "match:";

export interface HostedTable {
  code: string;
  /** Proves to the broker that the code is ours. */
  secret: string;
  /** The engine's own. */
  room: object;
}

/** How a match is shared with other devices, if it is. */
export interface Company {
  table?: HostedTable;
  /** It is passed by link, and these seats are this device's. */
  post?: { seats: number[] };
}

/** The record, and enough about it for the lobby to list it without the wasm. */
export interface Save extends Company {
  format: number;
  /** Rises with every write, so that a stale tab can tell. */
  revision: number;
  updated: number;
  game: string;
  /** Missing in a save from before there were modes to tell apart. */
  options?: Record<string, string>;
  players: Player[];
  moves: number;
  outcome: Outcome | null;
  record: string;
  /** By seat: what has been written and not yet committed, which a record does not hold. */
  drafts?: string[];
}

export interface Saved {
  id: string;
  raw: string;
  /** Missing if the text is damaged or from a newer version. It is then left as it is. */
  save: Save | undefined;
}

export function keyOf(id: string): string {
  return keyStart + id;
}

export function parseSave(raw: string | undefined): Save | undefined {
  try {
    const save: Save = JSON.parse(raw ?? "");
    const isWhole =
      save.format === saveFormat &&
      [save.revision, save.updated, save.moves].every(Number.isSafeInteger) &&
      !Number.isNaN(new Date(save.updated).getTime()) &&
      [save.game, save.record, ...save.players.flatMap(({ kind, name }) => [kind, name])].every(
        (value) => typeof value === "string",
      ) &&
      (save.outcome === null ||
        (Array.isArray(save.outcome.winners) && typeof say(save.outcome.reason) === "string"));
    return isWhole ? save : undefined;
  } catch {
    return undefined;
  }
}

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

export function saveOf(status: Status, record: string, revision: number): Save {
  const { players, moves, outcome } = status;
  const { game, options } = status.setup;
  return {
    format: saveFormat,
    revision,
    updated: Date.now(),
    game,
    options,
    players,
    moves,
    outcome,
    record,
    ...(status.isDrafting && { drafts: status.drafts }),
  };
}

export function writeSave(id: string, save: Save): store.WriteResult {
  return store.write(keyOf(id), JSON.stringify({ ...save, record: withoutPack(save.record) }));
}

export function deleteSave(id: string): void {
  store.remove(keyOf(id));
  // There may be room now for what did not fit.
  // Listing the saves first forgets those that another tab has since written further.
  deleteUnusedPacks(allSaves().map(({ raw }) => raw));
  store.retryUnsaved();
}
