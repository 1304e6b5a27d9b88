import { ask } from "../services/dialog.ts";
import { h } from "../services/dom.ts";
import { decodeText } from "../services/links/decoding.ts";
import { findGame } from "../services/listing.ts";
import type { Save, Saved } from "../services/storage/saves.ts";
import { Problem, t } from "../services/words.ts";

const mostFileBytes = 32_000_000;

/** A player's own words as the start of a file's name. */
export const fileStem = (name: string): string =>
  name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");

export function saveFile(name: string, content: BlobPart, type = "text/plain"): void {
  const address = URL.createObjectURL(new Blob([content], { type }));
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

export async function readTextFile(file: File): Promise<string> {
  if (file.size > mostFileBytes)
    throw new Problem("problem.file.size", { most: mostFileBytes / 1e6 });
  return decodeText(file);
}
