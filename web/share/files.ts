import { h } from "../dom.ts";
import { allSaves, parseSave, type Saved } from "../storage/saves.ts";
import { Problem } from "../text.ts";

const backupFormat = 1;
const mostFileBytes = 32_000_000;

function saveFile(name: string, text: string): void {
  const address = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  h("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

export function exportRecord(game: string, id: string, record: string): void {
  saveFile(`${game}-${id}.txt`, record);
}

/** An unreadable save goes out exactly as it was stored. */
export function exportSaved({ id, raw, save }: Saved): void {
  if (save) exportRecord(save.game, id, save.record);
  else saveFile(`unreadable-${id}.txt`, raw);
}

export function exportBackup(): void {
  const matches = Object.fromEntries(allSaves().map(({ id, raw }) => [id, raw]));
  saveFile(
    "retro-tabletop-backup.json",
    JSON.stringify({ retroBackup: backupFormat, matches }, null, 1),
  );
}

/** Each match's record, or undefined for one that was already unreadable. */
export function recordsInBackup(text: string): (string | undefined)[] {
  let backup: { retroBackup?: unknown; matches?: unknown };
  try {
    backup = JSON.parse(text);
  } catch {
    throw new Problem("problem.backup");
  }
  if (Number(backup.retroBackup) > backupFormat) throw new Problem("problem.backup.newer");
  const single = parseSave(text);
  if (single) return [single.record];
  if (
    backup.retroBackup !== backupFormat ||
    typeof backup.matches !== "object" ||
    !backup.matches
  ) {
    throw new Problem("problem.backup");
  }
  return Object.values(backup.matches).map((raw) => parseSave(String(raw))?.record);
}

export async function readTextFile(file: File): Promise<string> {
  if (file.size > mostFileBytes)
    throw new Problem("problem.file.size", { most: mostFileBytes / 1e6 });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  if (second === 0 || (first === 0xff && second === 0xfe))
    return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0 || (first === 0xfe && second === 0xff))
    return new TextDecoder("utf-16be").decode(bytes);
  // What is not UTF-8 becomes a NUL, which the record's parser refuses by line, outside comments.
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder().decode(bytes).replaceAll("\uFFFD", "\0");
  }
}
