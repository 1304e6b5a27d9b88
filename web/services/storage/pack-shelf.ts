// Listing, writing and deleting the player's packs.

import { shortHash } from "../hash.ts";
import { type Game, games } from "../listing.ts";
import { t } from "../words.ts";
import {
  type Kept,
  keptFormat,
  keptKey,
  type PackFile,
  parseKept,
  pictureKey,
} from "./kept-packs.ts";
import * as store from "./store.ts";

export const nameOfPack = ({ name }: PackFile): string => name.trim() || t("packs.unnamed");

/** Latest first. */
export function allKept(): (Kept & { id: string })[] {
  return Object.entries(store.allFrom(keptKey))
    .flatMap(([id, raw]) => {
      const kept = parseKept(raw);
      return kept ? { ...kept, id } : [];
    })
    .sort((a, b) => b.updated - a.updated);
}

/** Those whose content, words or pictures it changes. */
export function gamesIn(pack: PackFile): Game[] {
  const keys = [pack.games, pack.text, pack.art, ...Object.values(pack.languages)].flatMap((part) =>
    Object.keys(part),
  );
  return games.filter(({ id }) => keys.some((key) => key.split(".")[0] === id));
}

export function writeKept(
  id: string,
  pack: PackFile,
  unfinished?: Kept["unfinished"],
): store.WriteResult {
  const kept = { format: keptFormat, updated: Date.now(), pack, unfinished };
  return store.write(keptKey + id, JSON.stringify(kept));
}

export function idOfTwin(pack: PackFile): string | undefined {
  return allKept().find((kept) => JSON.stringify(kept.pack) === JSON.stringify(pack))?.id;
}

function deleteUnusedPictures(): void {
  // Even a pack that this version cannot read keeps its pictures.
  const packs = Object.values(store.allFrom(keptKey)).join();
  for (const key of store.keysFrom(pictureKey)) {
    if (!packs.includes(key.slice(pictureKey.length))) store.remove(key);
  }
}

export function deleteKept(id: string): void {
  store.remove(keptKey + id);
  deleteUnusedPictures();
  store.retryUnsaved();
}

/** Where two devices have changed one pack, both versions are kept. */
export function restoreKept(id: string, raw: string): store.Restored {
  const theirs = parseKept(raw);
  if (!theirs) return "faulty";
  if (idOfTwin(theirs.pack)) return "known";
  const isTaken = store.read(keptKey + id) !== undefined;
  return store.restoreKey(keptKey + (isTaken ? shortHash(raw) : id), raw);
}
