// Checking a backup's matches, and finding each its place. Nothing is written yet.

import { engineForRecord } from "../../engine/engine.ts";
import { withPack } from "../../services/storage/packs.ts";
import { findSave, parseSave, type Save } from "../../services/storage/saves.ts";
import { Problem } from "../../services/words.ts";
import type { Backup } from "../backup.ts";
import { place } from "../importing.ts";

export interface Arrival {
  /** The id that it has here. */
  id: string;
  moves: number;
  /** Missing if this browser has the match already, as far on or further. */
  save?: Save;
}

export async function planMatch(id: string, raw: string, { packs }: Backup): Promise<Arrival> {
  const read = parseSave(raw);
  if (!read) throw new Problem("problem.backup.unreadable");
  const { moves } = read;
  const record = withPack(read.record, (pack) => packs[pack]);
  if (findSave(id)?.save?.record === record) return { id, moves };
  const { examined, known, source } = place(await engineForRecord(record), record, () => true);
  const arrival = { id: examined.status.id, moves };
  if (known && known.lead <= 0) return arrival;
  // As it was stored, with any fields that a later version added.
  const save: Save = { ...JSON.parse(raw), record: arrival.id === id ? record : examined.record };
  if (known) save.revision = Math.max(save.revision, known.save.revision + 1);
  const origin = source ?? known?.save.source;
  return { ...arrival, save: origin ? { ...save, source: origin } : save };
}
