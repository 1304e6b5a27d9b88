import { shortHash } from "../../services/hash.ts";
import {
  analysisKey,
  findAnalysis,
  hasAnalysis,
  mostLines,
  parseAnalysis,
  writeAnalysis,
} from "../../services/storage/analyses.ts";
import { type Restored, restoreKey } from "../../services/storage/store.ts";
import { merged } from "../analysis/lines.ts";

/** Two devices' lines of one analysis are put together. Where they cannot be, both are kept. */
export function restoreAnalysis(id: string, raw: string): Restored {
  const theirs = parseAnalysis(raw);
  const ours = findAnalysis(id);
  if (!theirs) return "faulty";
  if (!hasAnalysis(id)) return restoreKey(analysisKey + id, raw);
  if (JSON.stringify(ours?.lines) === JSON.stringify(theirs.lines) && ours?.start === theirs.start)
    return "known";
  if (ours?.start !== theirs.start || ours.lines.length + theirs.lines.length > mostLines)
    return restoreKey(analysisKey + shortHash(raw), raw);
  const both = merged(ours, theirs);
  if (JSON.stringify(both.lines) === JSON.stringify(ours.lines)) return "known";
  writeAnalysis(id, { ...both, updated: Math.max(ours.updated + 1, theirs.updated) });
  return "kept";
}
