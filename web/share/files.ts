import { ask } from "../dialog.ts";
import { h } from "../dom.ts";
import { findGame } from "../games.ts";
import { allDecks } from "../storage/decks.ts";
import { allMarks } from "../storage/marks.ts";
import { allPacks, withPack } from "../storage/packs.ts";
import { allProgress } from "../storage/progress.ts";
import { allSaves, parseSave, type Save, type Saved } from "../storage/saves.ts";
import { Problem, t } from "../text.ts";
import { decodeText } from "./decoding.ts";

const backupFormat = 1;
const mostFileBytes = 32_000_000;

export function saveFile(name: string, text: string): void {
  const address = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  h("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

export function exportRecord(game: string, id: string, record: string): void {
  saveFile(`${game}-${id}.txt`, record);
}

/** A record knows every secret, so that of a match in play leaves only if the player insists. */
export async function mayReveal(matches: Pick<Save, "game" | "outcome">[]): Promise<boolean> {
  if (!matches.some(({ game, outcome }) => !outcome && findGame(game)?.secrets)) return true;
  return ask({ title: t("secrets.title"), text: t("secrets.about"), yes: t("secrets.reveal") });
}

/** An unreadable save goes out exactly as it was stored. */
export async function exportSaved({ id, raw, save }: Saved): Promise<void> {
  if (!save) saveFile(`unreadable-${id}.txt`, raw);
  else if (await mayReveal([save])) exportRecord(save.game, id, save.record);
}

export async function exportBackup(): Promise<void> {
  if (!(await mayReveal(allSaves().flatMap(({ save }) => save ?? [])))) return;
  const matches = Object.fromEntries(allSaves().map(({ id, raw }) => [id, raw]));
  const decks = Object.fromEntries(allDecks().map(({ id, raw }) => [id, raw]));
  saveFile(
    "retro-tabletop-backup.json",
    JSON.stringify(
      {
        retroBackup: backupFormat,
        matches,
        progress: allProgress(),
        decks,
        packs: allPacks(),
        marks: allMarks(),
      },
      null,
      1,
    ),
  );
}

export interface Backup {
  /** A match that was already unreadable has no record. */
  matches: { id: string; record: string | undefined }[];
  /** By game, as it was stored. */
  progress: Record<string, string>;
  decks: Record<string, string>;
  marks: Record<string, string>;
}

export function readBackup(text: string): Backup {
  let backup: {
    retroBackup?: unknown;
    matches?: unknown;
    packs?: Record<string, unknown>;
  } & Partial<Omit<Backup, "matches">>;
  try {
    backup = JSON.parse(text);
  } catch {
    throw new Problem("problem.backup");
  }
  if (Number(backup.retroBackup) > backupFormat) throw new Problem("problem.backup.newer");
  const single = parseSave(text);
  if (single)
    return { matches: [{ id: "", record: single.record }], progress: {}, decks: {}, marks: {} };
  if (
    backup.retroBackup !== backupFormat ||
    typeof backup.matches !== "object" ||
    !backup.matches
  ) {
    throw new Problem("problem.backup");
  }
  const matches = Object.entries(backup.matches).map(([id, raw]) => {
    const record = parseSave(String(raw))?.record;
    return { id, record: record && withPack(record, (pack) => backup.packs?.[pack]) };
  });
  return {
    matches,
    progress: backup.progress ?? {},
    decks: backup.decks ?? {},
    marks: backup.marks ?? {},
  };
}

export async function readTextFile(file: File): Promise<string> {
  if (file.size > mostFileBytes)
    throw new Problem("problem.file.size", { most: mostFileBytes / 1e6 });
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
