// Makes an analysis of whatever an address names.

import { type Engine, engineForRecord } from "../../engine/engine.ts";
import type { AnalysisSource } from "../../services/address.ts";
import { modeName } from "../../services/games.ts";
import { shortHash } from "../../services/hash.ts";
import { unpackRecord } from "../../services/links/link.ts";
import { newMatchId } from "../../services/random.ts";
import {
  type Analysis,
  analysisFormat,
  findAnalysis,
  hasAnalysis,
  parseAnalysis,
  writeAnalysis,
} from "../../services/storage/analyses.ts";
import { Problem } from "../../services/words.ts";
import { openable } from "../importing.ts";
import { readyEngine, sitePackOf } from "../packs.ts";
import { checkMayAnalyse, hasStakes } from "./guard.ts";
import { merged, packLines, recordOf, unpackLines } from "./lines.ts";

export interface Opened {
  engine: Engine;
  id: string;
  analysis: Analysis;
}

/** Its id is also its seed, which tells nothing of the luck that the match would have had. */
export function analysisOf(engine: Engine, record: string, id: string): Analysis {
  const { start, plies } = engine.call("unfold", { record, seed: id });
  const lines = packLines([plies]);
  return {
    format: analysisFormat,
    updated: Date.now(),
    game: engine.game.id,
    start,
    lines,
    line: 0,
    moves: 0,
  };
}

/** A record that a player has brought. One with a match's id must be of a finished one, if that matters. */
export async function checkBrought(engine: Engine, record: string): Promise<void> {
  const { id, setup, outcome } = engine.call("examine", { record, seed: "" }).status;
  if (id && !outcome && hasStakes(engine.game, setup.options))
    throw new Problem("problem.analysis.unfinished");
  await checkMayAnalyse(engine, record, id);
}

/** A guest's copy does not say which `seat` was theirs, so the address does. */
async function ofMatch(wanted: string, seat: string | null): Promise<Opened> {
  const { id, save, engine } = await openable(wanted);
  if (!save.outcome) throw new Problem("problem.analysis.unfinished");
  const own = seat
    ? [Number(seat)]
    : (save.post?.seats ?? save.due?.own ?? [...save.players.keys()]);
  const seats = own.filter((one) => save.players[one]?.kind === "human");
  const fresh = { ...analysisOf(engine, save.record, id), origin: { match: id, seats } };
  const saved = findAnalysis(id);
  if (saved?.start !== fresh.start)
    return { engine, id: hasAnalysis(id) ? newMatchId() : id, analysis: fresh };
  // After an undo the match may have ended in another way, and the first is then a variation.
  return { engine, id, analysis: { ...merged(fresh, saved), updated: saved.updated } };
}

async function ofLink(packed: string): Promise<Opened> {
  const text = await unpackRecord(packed);
  const id = shortHash(text);
  const isRecord = !text.startsWith("{");
  const shared = findAnalysis(id) ?? parseAnalysis(text);
  if (!shared && !isRecord) throw new Problem("problem.analysis.unreadable");
  const engine = await engineForRecord(shared?.start ?? text);
  if (!shared) await checkBrought(engine, text);
  return { engine, id, analysis: shared ?? analysisOf(engine, text, id) };
}

async function find(source: AnalysisSource): Promise<Opened> {
  if (source.from === "match") return ofMatch(source.id, source.seat);
  if (source.from === "link") return ofLink(source.packed);
  if (source.from === "save") {
    const analysis = findAnalysis(source.id);
    if (!analysis)
      throw new Problem(
        hasAnalysis(source.id) ? "problem.analysis.unreadable" : "problem.analysis.none",
      );
    return { engine: await engineForRecord(analysis.start), id: source.id, analysis };
  }
  const engine = await readyEngine(source.match.game);
  const id = newMatchId();
  const pack = modeName(source.match.options) ? undefined : sitePackOf(engine.game.id);
  const { record } = engine.call("create", { ...source.match, pack, id: "", seed: id });
  return { engine, id, analysis: analysisOf(engine, record, id) };
}

/** Every line has been replayed. One from a link is saved, so that its address can be short. */
export async function openAnalysis(source: AnalysisSource): Promise<Opened> {
  const { engine, id, analysis } = await find(source);
  const records = unpackLines(analysis.lines).map((line) => {
    const record = recordOf(analysis.start, line);
    if (engine.call("examine", { record, seed: id }).status.steps !== line.length)
      throw new Problem("problem.analysis.unreadable");
    return record;
  });
  await checkMayAnalyse(engine, records[0] ?? "", analysis.origin?.match);
  if (source.from === "link" && !hasAnalysis(id)) {
    // A link can be made by hand, with computers or clocks in its record.
    const { start } = engine.call("unfold", { record: analysis.start, seed: id });
    Object.assign(analysis, { start, game: engine.game.id, updated: Date.now() });
    writeAnalysis(id, analysis);
  }
  return { engine, id, analysis };
}
