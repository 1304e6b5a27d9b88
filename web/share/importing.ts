// Bringing matches in. Each is checked whole before it is stored, and none replaces another.

import { type Engine, loadEngine } from "../engine/engine.ts";
import type { Examined, NewMatch } from "../engine/messages.ts";
import { isSet } from "../games.ts";
import { messageOf, notify } from "../notices.ts";
import { withCompany } from "../online/going-online.ts";
import { sitePackOf } from "../packs.ts";
import { newMatchId, newSeed } from "../random.ts";
import { restoreProgress } from "../solo/restoring.ts";
import { restoreDecks } from "../storage/decks.ts";
import { restoreMarks } from "../storage/marks.ts";
import { type Company, findSave, type Save, saveOf, writeSave } from "../storage/saves.ts";
import { Problem, t } from "../text.ts";
import { readBackup } from "./files.ts";
import { packedIn, unpackRecord } from "./link.ts";

function keep({ status, record, isResumed }: Examined, company: Company = {}): string {
  if (!findSave(status.id)) writeSave(status.id, { ...saveOf(status, record, 1), ...company });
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
  const { match, company } = withCompany(asked);
  const engine = await loadEngine();
  // The campaign keeps its own board.
  const pack = isSet(match.options.level) ? undefined : sitePackOf(match.game);
  return keepNew(engine, match, pack, company);
}

export function keepNew(
  engine: Engine,
  match: NewMatch,
  pack: string | undefined,
  company?: Company,
): string {
  return keep(
    engine.call("create", { ...match, pack, id: newMatchId(), seed: newSeed() }),
    company,
  );
}

/** A guest's copy of a finished match. */
export function keepFinished(engine: Engine, record: string): void {
  keep(engine.call("examine", { record, seed: newSeed() }));
}

export async function importLink(packed: string): Promise<string> {
  const record = await unpackRecord(packed);
  return keep(examine(await loadEngine(), record));
}

/** A record, a link or a backup. */
export async function importText(text: string): Promise<string[]> {
  const packed = packedIn(text);
  if (packed !== undefined) {
    // A blank line ends the link, unless it was wrapped with them.
    const record = await unpackRecord(packed.split("\n")[0] ?? "").catch(() =>
      unpackRecord(packed),
    );
    return [keep(examine(await loadEngine(), record))];
  }
  const engine = await loadEngine();
  if (!text.trimStart().startsWith("{")) return [keep(examine(engine, text))];

  // A backup includes saves that were already faulty, and they must not hold back the others.
  const faults: string[] = [];
  const { matches, progress, decks, marks } = readBackup(text);
  const ids = new Map<string, string>();
  for (const [index, { id, record }] of matches.entries()) {
    try {
      if (record === undefined) throw new Problem("problem.backup.unreadable");
      ids.set(id, keep(examine(engine, record)));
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
export function openable(engine: Engine, id: string): { id: string; save: Save } {
  const saved = findSave(id);
  if (!saved?.save) throw new Problem(saved ? "saves.unreadable.about" : "problem.no-match");
  const { record } = saved.save;
  if (!engine.call("examine", { record, seed: newSeed() }).isResumed)
    return { id, save: saved.save };
  // Play goes on in a copy, because only the old save still has the moves.
  return openable(engine, keep(examine(engine, record)));
}
