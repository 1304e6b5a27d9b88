// The file that holds everything that this browser has stored, each thing as its stored text.

import * as v from "valibot";
import { readJson } from "../services/shapes.ts";
import { settleProgress } from "../services/storage/progress.ts";
import { allSaves, parseSave } from "../services/storage/saves.ts";
import { allFrom } from "../services/storage/store.ts";
import { Problem } from "../services/words.ts";
import { mayReveal, saveFile } from "./files.ts";

const backupFormat = 1;

/** By how their keys begin. Every other key goes under `others`, so that none is left behind. */
const sections = {
  matches: "match:",
  progress: "progress:",
  decks: "deck:",
  packs: "pack:",
  marks: "marks:",
};

const texts = v.record(v.string(), v.fallback(v.string(), ""));
const backupShape = v.object({
  retroBackup: v.literal(backupFormat),
  matches: texts,
  ...v.entriesFromList(["progress", "decks", "packs", "marks", "others"], v.optional(texts, {})),
});
export type Backup = v.InferOutput<typeof backupShape>;

/** False if the player thought better of it. */
export async function exportBackup(): Promise<boolean> {
  if (!(await mayReveal(allSaves().flatMap(({ save }) => save ?? [])))) return false;
  settleProgress();
  const isOther = ([key]: [string, string]): boolean =>
    !Object.values(sections).some((start) => key.startsWith(start));
  const backup = {
    retroBackup: backupFormat,
    ...Object.fromEntries(Object.entries(sections).map(([name, start]) => [name, allFrom(start)])),
    others: Object.fromEntries(Object.entries(allFrom("")).filter(isOther)),
  };
  saveFile("retro-tabletop-backup.json", JSON.stringify(backup, null, 1));
  return true;
}

/** A lone save, as an unreadable one is exported, counts as a backup of itself. */
export function readBackup(text: string): Backup {
  if (parseSave(text))
    return v.parse(backupShape, { retroBackup: backupFormat, matches: { "": text } });
  const backup = readJson(backupShape, text);
  if (backup) return backup;
  const { retroBackup = 0 } = readJson(v.object({ retroBackup: v.number() }), text) ?? {};
  throw new Problem(retroBackup > backupFormat ? "problem.backup.newer" : "problem.backup");
}
