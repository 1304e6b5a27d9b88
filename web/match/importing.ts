// Bringing matches in. Each is checked whole before it is stored, and none replaces another.

import type { Examined } from "../engine/calls.ts";
import { type Engine, engineForRecord } from "../engine/engine.ts";
import { isSet } from "../services/games.ts";
import { packedIn, unpackRecord } from "../services/links/link.ts";
import { messageOf, notify } from "../services/notices.ts";
import { newMatchId, newSeed } from "../services/random.ts";
import type { NewMatch } from "../services/shapes.ts";
import { restoreDecks } from "../services/storage/decks.ts";
import { restoreMarks } from "../services/storage/marks.ts";
import { findSave, type Save, type Sharing, writeSave } from "../services/storage/saves.ts";
import { Problem, t } from "../services/words.ts";
import { readBackup } from "./files.ts";
import { withSharing } from "./online/seats.ts";
import { readyEngine, sitePackOf } from "./packs.ts";
import { restoreProgress } from "./restoring.ts";
import { saveOf } from "./slot.ts";

function keep({ status, record, isResumed }: Examined, sharing: Sharing = {}): string {
  if (!findSave(status.id)) writeSave(status.id, { ...saveOf(status, record, 1), ...sharing });
  if (isResumed) notify("resumed", t("notice.resumed"));
  return status.id;
}

/** A record keeps its own id, unless a different save has it. */
function examine(engine: Engine, record: string): Examined {
  const examined = engine.call("examine", { record, seed: newSeed() });
  const { id } = examined.status;
  const existing = findSave(id);
  if (id && (!existing || existing.save?.record === examined.record)) return examined;
  return engine.call("examine", { record, seed: newSeed(), id: newMatchId() });
}

export async function createMatch(asked: NewMatch): Promise<string> {
  const { match, sharing } = withSharing(asked);
  const engine = await readyEngine(match.game);
  // The campaign keeps its own board.
  const pack = isSet(match.options.level) ? undefined : sitePackOf(engine.game.id);
  return keepNew(engine, match, pack, sharing);
}

export function keepNew(
  engine: Engine,
  match: NewMatch & { content?: string | undefined },
  pack: string | undefined,
  sharing?: Sharing,
): string {
  return keep(
    engine.call("create", { ...match, pack, id: newMatchId(), seed: newSeed() }),
    sharing,
  );
}

/** A guest's copy of a finished match. */
export function keepFinished(engine: Engine, record: string): void {
  keep(engine.call("examine", { record, seed: newSeed() }));
}

export async function importRecord(record: string): Promise<string> {
  return keep(examine(await engineForRecord(record), record));
}

/** A record, a link or a backup. */
export async function importText(text: string): Promise<string[]> {
  const packed = packedIn(text);
  if (packed !== undefined) {
    // A blank line ends the link, unless it was wrapped with them.
    const record = await unpackRecord(packed.split("\n")[0] ?? "").catch(() =>
      unpackRecord(packed),
    );
    return [await importRecord(record)];
  }
  if (!text.trimStart().startsWith("{")) return [await importRecord(text)];

  // A backup includes saves that were already faulty, and they must not hold back the others.
  const faults: string[] = [];
  const { matches, progress, decks, marks } = readBackup(text);
  const ids = new Map<string, string>();
  for (const [index, { id, record }] of matches.entries()) {
    try {
      if (record === undefined) throw new Problem("problem.backup.unreadable");
      ids.set(id, await importRecord(record));
    } catch (error) {
      faults.push(t("problem.backup.match", { number: index + 1, cause: messageOf(error) }));
    }
  }
  if (restoreDecks(decks) > 0) notify("decks", t("notice.decks-skipped"));
  if (!restoreMarks(marks)) notify("progress", t("notice.progress-skipped"));
  await restoreProgress(progress, ids);
  if (faults.length > 0)
    notify("skipped", t("notice.skipped", { count: faults.length, first: faults[0] ?? "" }));
  return [...ids.values()];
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
  return openable(keep(examine(engine, record)));
}
