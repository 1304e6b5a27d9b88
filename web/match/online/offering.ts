// From the lobby, a host keeps a finished table open for guests who missed its end.

import { findSave, type Saved, writeSave } from "../../services/storage/saves.ts";
import { openable } from "../importing.ts";
import { openInEngine } from "../opening.ts";
import { Hosting } from "./hosting.ts";

/** A game's engine holds one match at a time, so several of one game take turns. */
const turn = 45_000;

/** Until everyone has the result, or for `time`. False if another tab has taken the match over. */
async function offer(
  id: string,
  time: number | undefined,
  ended: AbortSignal,
  onChange: () => void,
): Promise<boolean> {
  const { save, engine } = await openable(id);
  if (ended.aborted || !save.table?.room.owed?.length) return false;
  openInEngine(engine, save);
  const table = new Hosting(engine, save.table);
  let timer: ReturnType<typeof setTimeout> | undefined;
  await new Promise<void>((done) => {
    const refresh = (): void => {
      const [now, saved] = [findSave(id)?.save, table.saved()];
      // Another tab may have opened the match, or deleted it.
      if (now?.revision !== save.revision || !saved.room.owed?.length) done();
      if (
        now?.revision !== save.revision ||
        String(now.table?.room.owed) === String(saved.room.owed)
      )
        return;
      writeSave(id, { ...now, table: saved });
      onChange();
    };
    table.watcher = { refresh, hear: refresh };
    if (time) timer = setTimeout(done, time);
    // At once, since the next screen needs the engine.
    ended.addEventListener("abort", () => done(table.leave()));
  });
  clearTimeout(timer);
  table.leave();
  return findSave(id)?.save?.revision === save.revision;
}

/** `owing` lists the saves as they then stand. */
export async function offerResults(
  owing: () => Saved[],
  ended: AbortSignal,
  onChange: () => void,
): Promise<void> {
  const offerAllOf = async (game: string | undefined): Promise<void> => {
    const ids = (): string[] =>
      owing()
        .filter(({ save }) => save?.game === game)
        .map(({ id }) => id);
    for (let at = 0, all = ids(); !ended.aborted && all.length > 0; all = ids())
      if (
        !(await offer(
          all[at++ % all.length] ?? "",
          all.length > 1 ? turn : undefined,
          ended,
          onChange,
        ))
      )
        return;
  };
  await Promise.all([...new Set(owing().map(({ save }) => save?.game))].map(offerAllOf));
}
