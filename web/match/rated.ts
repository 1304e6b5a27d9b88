// Which matches count for the player's rating.

import type { Game } from "../services/listing.ts";
import type { NewMatch } from "../services/shapes.ts";
import { findSave, writeSave } from "../services/storage/saves.ts";
import { changesContent } from "./packs.ts";

/** One person against one computer, as the levels were measured. */
export function canBeRated(
  { ratings = {} }: Game,
  match: NewMatch,
  pack: string | undefined,
): boolean {
  const kinds = match.players.map(({ kind }) => kind);
  const isDuel =
    kinds.length === 2 && kinds.includes("human") && kinds.some((kind) => kind in ratings);
  return isDuel && !match.position && !match.presets?.some(Boolean) && !changesContent(pack);
}

/** Call at a hint or an undo. */
export function unrate(id: string): void {
  const save = findSave(id)?.save;
  if (save?.isRated) writeSave(id, { ...save, isRated: false });
}
