// Saved analyses, one key each. A shared link holds the same JSON.

import * as v from "valibot";
import { numbers, ply, readJson, whole } from "../shapes.ts";
import * as store from "./store.ts";

export const analysisFormat = 1;
export const analysisKey = "analysis:";
export const mostLines = 200;

const count = v.pipe(whole, v.minValue(0));

const storedAnalysis = v.object({
  format: v.literal(analysisFormat),
  updated: v.pipe(count, v.maxValue(8.64e15)),
  game: v.string(),
  /** A record without moves. */
  start: v.string(),
  /** The main line is first. Each other one begins with so many `shared` plies of an earlier `parent`. */
  lines: v.pipe(
    v.array(v.object({ parent: count, shared: count, plies: v.array(ply) })),
    v.minLength(1),
    v.maxLength(mostLines),
  ),
  /** The line and the move on show. */
  line: count,
  moves: count,
  /** The finished match that the main line is, and the seats that were played here. */
  origin: v.optional(v.object({ match: v.string(), seats: numbers })),
});
export type Analysis = v.InferOutput<typeof storedAnalysis>;

export const parseAnalysis = (raw: string | undefined): Analysis | undefined =>
  readJson(storedAnalysis, raw);
export const findAnalysis = (id: string): Analysis | undefined =>
  parseAnalysis(store.read(analysisKey + id));
export const hasAnalysis = (id: string): boolean => store.read(analysisKey + id) !== undefined;
export const deleteAnalysis = (id: string): void => store.remove(analysisKey + id);

export function writeAnalysis(id: string, analysis: Analysis): store.WriteResult {
  return store.write(analysisKey + id, JSON.stringify(analysis));
}

/** Latest first. */
export function allAnalyses(): { id: string; analysis: Analysis }[] {
  return Object.entries(store.allFrom(analysisKey))
    .flatMap(([id, raw]) => {
      const analysis = parseAnalysis(raw);
      return analysis ? { id, analysis } : [];
    })
    .sort((a, b) => b.analysis.updated - a.analysis.updated);
}
