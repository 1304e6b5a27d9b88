// Restoring a backup: all is checked first, and then written at once, the small things first.

import { loadWords } from "../../services/catalogues.ts";
import { findGame } from "../../services/listing.ts";
import { messageOf } from "../../services/notices.ts";
import { analysisKey } from "../../services/storage/analyses.ts";
import { parseDeck, restoreDeck } from "../../services/storage/decks.ts";
import { keptKey, parseKept, pictureKey } from "../../services/storage/kept-packs.ts";
import { restoreMarks } from "../../services/storage/marks.ts";
import { restoreKept } from "../../services/storage/pack-shelf.ts";
import { restorePreferences } from "../../services/storage/preferences.ts";
import { parseSave, type Save, writeSave } from "../../services/storage/saves.ts";
import { carryUnsaved, fitting, type Restored, restoreKey } from "../../services/storage/store.ts";
import { LoadFailure } from "../../services/words.ts";
import type { Backup } from "../backup.ts";
import { restoreAnalysis } from "./analyses.ts";
import { type Arrival, planMatch } from "./matches.ts";
import { planProgress } from "./progress.ts";

export const kindsOfThing = [
  "match",
  "deck",
  "progress",
  "marks",
  "analysis",
  "pack",
  "picture",
  "table",
  "settings",
] as const;

/** One thing in a backup, and what became of it. */
export interface Thing {
  kind: (typeof kindsOfThing)[number];
  /** A match's id here, a deck's name, or the game whose progress it is. */
  name: string;
  fate: Restored;
  /** For a match: as the backup has it, and what is wrong with it. */
  save?: Save | undefined;
  fault?: string;
}

/** The longest that the page is kept waiting. */
const slice = 40;

/** Those that the player would miss most come first. */
function byWorth([, a]: [string, Save | undefined], [, b]: [string, Save | undefined]): number {
  return (
    Number(Boolean(a?.outcome)) - Number(Boolean(b?.outcome)) ||
    (b?.updated ?? 0) - (a?.updated ?? 0)
  );
}

function restoreOther(key: string, raw: string): Thing {
  if (key.startsWith(analysisKey)) {
    const name = key.slice(analysisKey.length);
    return { kind: "analysis", name, fate: fitting(() => restoreAnalysis(name, raw)) };
  }
  if (key.startsWith(keptKey)) {
    const id = key.slice(keptKey.length);
    return {
      kind: "pack",
      name: parseKept(raw)?.pack.name || id,
      fate: fitting(() => restoreKept(id, raw)),
    };
  }
  if (key.startsWith(pictureKey))
    return {
      kind: "picture",
      name: key.slice(pictureKey.length),
      fate: fitting(() => restoreKey(key, raw)),
    };
  const fate = fitting(() =>
    key === "preferences" ? restorePreferences(raw) : restoreKey(key, raw),
  );
  return { kind: key.startsWith("table:") ? "table" : "settings", name: key, fate };
}

/** Calling it off before it ends leaves everything as it was. */
export async function restore(
  backup: Backup,
  onProgress: (share: number) => void,
  signal?: AbortSignal,
): Promise<Thing[]> {
  const saves = Object.entries(backup.matches)
    .map(([id, raw]): [string, Save | undefined] => [id, parseSave(raw)])
    .sort(byWorth);
  const arrivals = new Map<string, Arrival>();
  const faults = new Map<string, string>();
  let rested = 0;
  for (const [at, [id]] of saves.entries()) {
    if (performance.now() - rested > slice) {
      onProgress(at / saves.length);
      await new Promise((done) => setTimeout(done));
      signal?.throwIfAborted();
      rested = performance.now();
    }
    try {
      arrivals.set(id, await planMatch(id, backup.matches[id] ?? "", backup));
    } catch (error) {
      if (error instanceof LoadFailure) throw error;
      faults.set(id, messageOf(error));
    }
  }
  await loadWords(...Object.keys(backup.progress).flatMap((game) => findGame(game) ?? []));
  const progress = new Map<string, () => Restored>();
  for (const [game, raw] of Object.entries(backup.progress))
    progress.set(game, await planProgress(game, raw, arrivals));
  signal?.throwIfAborted();

  const restoreMatch = ([id, save]: [string, Save | undefined]): Thing => {
    const arrival = arrivals.get(id);
    if (!arrival)
      return { kind: "match", name: id, fate: "faulty", save, fault: faults.get(id) ?? "" };
    const fate = fitting(() =>
      arrival.save && writeSave(arrival.id, arrival.save) ? "kept" : "known",
    );
    return { kind: "match", name: arrival.id, fate, save };
  };
  const things: Thing[] = [
    ...[...progress].map(
      ([name, write]): Thing => ({ kind: "progress", name, fate: fitting(write) }),
    ),
    ...Object.entries(backup.marks).map(
      ([name, raw]): Thing => ({
        kind: "marks",
        name,
        fate: fitting(() => restoreMarks(name, raw)),
      }),
    ),
    ...Object.entries(backup.decks).map(
      ([id, raw]): Thing => ({
        kind: "deck",
        name: parseDeck(raw)?.name ?? id,
        fate: fitting(() => restoreDeck(id, raw)),
      }),
    ),
    ...Object.entries(backup.others).map(([key, raw]) => restoreOther(key, raw)),
    ...saves.map(restoreMatch),
  ];
  carryUnsaved();
  return things;
}
