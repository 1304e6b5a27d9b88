// Bringing matches in. Each is checked whole before it is stored, and no move is ever lost to one.

import type { Examined } from "../engine/calls.ts";
import { type Engine, engineForRecord } from "../engine/engine.ts";
import { modeName } from "../services/games.ts";
import { shortHash } from "../services/hash.ts";
import { notify } from "../services/notices.ts";
import { newMatchId, newSeed } from "../services/random.ts";
import type { NewMatch, Player } from "../services/shapes.ts";
import { findSave, type Save, savesFrom, writeSave } from "../services/storage/saves.ts";
import { Problem, t } from "../services/words.ts";
import { withSharing } from "./online/seats.ts";
import { readKept, readyEngine, sitePackOf, siteReading } from "./packs.ts";
import { canBeRated } from "./rated.ts";
import { saveOf } from "./slot.ts";

function keep({ status, record, isResumed }: Examined, extras: Partial<Save> = {}): string {
  writeSave(status.id, { ...saveOf(status, record, 1), ...extras });
  if (isResumed) notify("resumed", t("notice.resumed"));
  return status.id;
}

/** Where a record belongs among the saves. */
export interface Placing {
  /** With the id that it has here. */
  examined: Examined;
  /** The same match as it is saved already, and how many lines the record is ahead of that. */
  known?: { save: Save; lead: number };
  /** For a copy under a new id. By this the same record finds it again. */
  source?: string;
}

const namesOf = (players: Player[]): string => JSON.stringify(players.map(({ name }) => name));

function leadOver(engine: Engine, ours: Save, { record, status }: Examined): number | null {
  // Guests name their seats in the course of a match.
  if (!ours.table && namesOf(ours.players) !== namesOf(status.players)) return null;
  try {
    return engine.call("lead", { ours: ours.record, theirs: record });
  } catch (error) {
    if (error instanceof Problem) return null;
    throw error;
  }
}

/** A record keeps its own id, unless a save has it that has parted from it, or does not `suit`. */
export function place(
  engine: Engine,
  record: string,
  suits: (lead: number, ours: Save, hasOwnId: boolean) => boolean,
): Placing {
  const asWritten = engine.call("examine", { record, seed: newSeed() });
  const { id } = asWritten.status;
  const namesake = findSave(id);
  if (id && !namesake) return { examined: asWritten };
  const source = shortHash(record);
  for (const { id: known, save } of [...(namesake ? [namesake] : []), ...savesFrom(source)]) {
    if (!save) continue;
    const seed = /^seed (\S+)/m.exec(save.record)?.[1] ?? newSeed();
    const examined = engine.call("examine", { record, seed, id: known });
    const lead = leadOver(engine, save, examined);
    if (lead !== null && suits(lead, save, id !== "")) return { examined, known: { save, lead } };
  }
  return {
    examined: engine.call("examine", { record, seed: newSeed(), id: newMatchId() }),
    source,
  };
}

function keepPlaced({ examined, known, source }: Placing): string {
  if (!known) return keep(examined, source ? { source } : {});
  const { save, lead } = known;
  if (lead <= 0) return examined.status.id;
  return keep(examined, {
    revision: save.revision + 1,
    ...(save.source && { source: save.source }),
    kept: save.kept,
    ...(save.presets && { presets: save.presets }),
  });
}

async function packFor(engine: Engine, { under, options }: NewMatch): Promise<string | undefined> {
  if (under)
    return (under.share ?? (under.kept && (await readKept(engine, under.kept)).share)) || undefined;
  const { id } = engine.game;
  // The campaign keeps its own board, and a daily is the same for everybody.
  const isOurs = modeName(options) && !siteReading(id)?.levels.includes(Number(options.level));
  return isOurs ? undefined : sitePackOf(id);
}

export async function createMatch(asked: NewMatch): Promise<string> {
  const { match, sharing } = withSharing(asked);
  const engine = await readyEngine(match.game);
  const pack = await packFor(engine, match);
  const isRated = canBeRated(engine.game, asked, pack);
  return keepNew(engine, match, pack, {
    ...sharing,
    ...(isRated && { isRated }),
    kept: asked.under?.kept,
  });
}

export function keepNew(
  engine: Engine,
  match: NewMatch & { content?: string | undefined; rules?: number | undefined },
  pack: string | undefined,
  extras?: Partial<Save>,
): string {
  return keep(engine.call("create", { ...match, pack, id: newMatchId(), seed: newSeed() }), {
    ...extras,
    ...(match.presets?.some(Boolean) && { presets: match.presets }),
  });
}

/** A guest's copy of a finished match. */
export function keepFinished(engine: Engine, record: string): void {
  const examined = engine.call("examine", { record, seed: newSeed() });
  if (!findSave(examined.status.id)) keep(examined);
}

export interface Imported {
  id: string;
  /** Set if the saved match has gone on since. It makes a copy that stands where the record does. */
  copy?: () => Promise<Imported>;
}

/** With `isExact`, the match stands where the record does. So it does for a record without an id. */
export async function importRecord(record: string, isExact = false): Promise<Imported> {
  // A match that is shared takes its moves from the other devices alone.
  const suits = (lead: number, { table, post }: Save, hasOwnId: boolean): boolean =>
    lead === 0 || (lead < 0 ? hasOwnId && !isExact : !table && !post);
  const placing = place(await engineForRecord(record), record, suits);
  const id = keepPlaced(placing);
  return (placing.known?.lead ?? 0) < 0 ? { id, copy: () => importRecord(record, true) } : { id };
}

/** A stored match, checked and ready to play. */
export async function openable(id: string): Promise<{ id: string; save: Save; engine: Engine }> {
  const saved = findSave(id);
  if (!saved?.save) throw new Problem(saved ? "saves.unreadable.about" : "problem.no-match");
  const { record } = saved.save;
  const engine = await engineForRecord(record);
  if (!engine.call("examine", { record, seed: newSeed() }).isResumed)
    return { id, save: findSave(id)?.save ?? saved.save, engine };
  // Play goes on in a copy, because only the old save still has the moves.
  return openable(
    keepPlaced(place(engine, record, (lead, ours) => lead <= 0 && ours.record !== record)),
  );
}
