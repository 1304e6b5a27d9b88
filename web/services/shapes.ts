// Values that both come from the engine and go into storage.

import * as v from "valibot";

export interface Phrase {
  key: string;
  args: Record<string, string | number | Phrase[]>;
}
export const phrase: v.GenericSchema<Phrase> = v.object({
  key: v.string(),
  args: v.record(v.string(), v.union([v.string(), v.number(), v.array(v.lazy(() => phrase))])),
});

export const whole = v.pipe(v.number(), v.safeInteger());
export const numbers = v.array(v.number());
export const texts = v.array(v.string());
export const phrases = v.array(phrase);
export const textsByName = v.record(v.string(), v.string());

/** Its `kind` is `human`, or a computer's level. */
export const player = v.object({ kind: v.string(), name: v.string() });
export type Player = v.InferOutput<typeof player>;

const scoreLine = v.object({
  kind: v.picklist(["points", "total", "tie-break"]),
  label: phrase,
  values: numbers,
});
export type ScoreLine = v.InferOutput<typeof scoreLine>;

export const outcome = v.object({
  winners: numbers,
  draw: v.optional(v.boolean(), false),
  reason: phrase,
  scores: v.optional(numbers, []),
  scorepad: v.optional(v.array(scoreLine)),
  notes: v.optional(phrases),
});
export type Outcome = v.InferOutput<typeof outcome>;

/** A move with the results of chance that it met. The set-up is one too, without a seat or a move. */
export const ply = v.object({ seat: whole, move: v.string(), luck: texts });
export type Ply = v.InferOutput<typeof ply>;

export const box = v.object({
  x: v.number(),
  y: v.number(),
  width: v.number(),
  height: v.number(),
});
export type Box = v.InferOutput<typeof box>;

export interface NewMatch {
  game: string;
  players: Player[];
  options: Record<string, string>;
  /** In place of the game's own set-up. */
  position?: string;
  /** The time left, as a record's `clocks` line has it. */
  clocks?: string;
  /** By seat: a first move that has been chosen for a computer, or an empty string. */
  presets?: string[] | undefined;
  /** In place of the site's pack. */
  under?: PackChoice | undefined;
}

/** With neither, a match has no pack at all. */
export interface PackChoice {
  /** The id of one of the player's packs. */
  kept?: string | undefined;
  /** The game's share of a pack, in place of that pack's present one. */
  share?: string | undefined;
}

/** Undefined if the text is missing, is not JSON, or has another shape. */
export function readJson<Schema extends v.GenericSchema>(
  schema: Schema,
  text: string | undefined,
): v.InferOutput<Schema> | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
  return result.success ? result.output : undefined;
}
