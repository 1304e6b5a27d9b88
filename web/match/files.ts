import * as v from "valibot";
import { ask } from "../services/dialog.ts";
import { h } from "../services/dom.ts";
import { decodeText } from "../services/links/decoding.ts";
import { findGame } from "../services/listing.ts";
import { readJson } from "../services/shapes.ts";
import { allDecks } from "../services/storage/decks.ts";
import { allMarks } from "../services/storage/marks.ts";
import { allPacks, withPack } from "../services/storage/packs.ts";
import { allProgress } from "../services/storage/progress.ts";
import { allSaves, parseSave, type Save, type Saved } from "../services/storage/saves.ts";
import { Problem, t } from "../services/words.ts";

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
  if (
    !matches.some(({ game, outcome }) => !outcome && (findGame(game) ?? { secrets: true }).secrets)
  )
    return true;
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

const storedTexts = v.optional(v.record(v.string(), v.fallback(v.string(), "")), {});
const backupShape = v.object({
  retroBackup: v.literal(backupFormat),
  matches: v.record(v.string(), v.fallback(v.string(), "")),
  progress: storedTexts,
  decks: storedTexts,
  packs: storedTexts,
  marks: storedTexts,
});

/** All but the matches is as it was stored. A match that was already unreadable has no record. */
type Backup = Record<"progress" | "decks" | "marks", Record<string, string>> & {
  matches: { id: string; record: string | undefined }[];
};

export function readBackup(text: string): Backup {
  const single = parseSave(text);
  if (single)
    return { matches: [{ id: "", record: single.record }], progress: {}, decks: {}, marks: {} };
  const backup = readJson(backupShape, text);
  if (!backup) {
    const { retroBackup = 0 } = readJson(v.object({ retroBackup: v.number() }), text) ?? {};
    throw new Problem(retroBackup > backupFormat ? "problem.backup.newer" : "problem.backup");
  }
  const matches = Object.entries(backup.matches).map(([id, raw]) => {
    const record = parseSave(raw)?.record;
    return { id, record: record && withPack(record, (pack) => backup.packs[pack]) };
  });
  return { ...backup, matches };
}

export async function readTextFile(file: File): Promise<string> {
  if (file.size > mostFileBytes)
    throw new Problem("problem.file.size", { most: mostFileBytes / 1e6 });
  return decodeText(new Uint8Array(await file.arrayBuffer()));
}
