// The packs that a player has imported or made, one key each.

import * as v from "valibot";
import { readJson, textsByName, whole } from "../shapes.ts";
import * as store from "./store.ts";

export const keptFormat = 1;
export const keptKey = "kept-pack:";
/** A picture is stored once, in base64, under the path that packs give it. */
export const pictureKey = "picture:";

const fields = v.record(v.string(), v.unknown());

/** A pack's file, with its outer fields in small letters. */
export const packFile = v.object({
  retroPack: whole,
  name: v.fallback(v.string(), ""),
  author: v.fallback(v.string(), ""),
  games: v.record(v.string(), v.nullish(fields, {})),
  text: textsByName,
  languages: v.optional(v.record(v.string(), textsByName), {}),
  art: textsByName,
});
export type PackFile = v.InferOutput<typeof packFile>;

const storedPack = v.object({
  format: v.literal(keptFormat),
  updated: whole,
  pack: packFile,
  /** By game: the workshop's content while it has faults, which a pack cannot always hold. */
  unfinished: v.optional(v.record(v.string(), fields)),
});
export type Kept = v.InferOutput<typeof storedPack>;

export const parseKept = (raw: string | undefined): Kept | undefined => readJson(storedPack, raw);
export const findKept = (id: string | undefined): Kept | undefined =>
  parseKept(store.read(keptKey + id));
