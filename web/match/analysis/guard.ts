// An analysis shows every secret and has the coach's help, so it must not reach a match in which
// either still matters.

import type { Engine } from "../../engine/engine.ts";
import { today } from "../../services/calendar.ts";
import { isSet, modeName } from "../../services/games.ts";
import type { Game } from "../../services/listing.ts";
import { isDailyDone, settleDailies } from "../../services/storage/dailies.ts";
import { allSaves } from "../../services/storage/saves.ts";
import { Problem } from "../../services/words.ts";
import { puzzleOfDay } from "../puzzles.ts";

export function hasStakes(game: Game, options: Record<string, string> | undefined): boolean {
  return game.secrets === true || modeName(options) !== "";
}

/** Refuses a record that stands where such a match does, or that is of `match` or of a daily still to be played. */
export async function checkMayAnalyse(
  engine: Engine,
  record: string,
  match?: string,
): Promise<void> {
  const { game } = engine;
  const { daily } = engine.call("examine", { record, seed: "" }).status.setup.options;
  settleDailies(game.id);
  if (isSet(daily) && !isDailyDone(game.id, daily))
    throw new Problem("problem.analysis.daily", { date: daily });

  const { position } = engine.call("peek", { record });
  const start = /^position (.*)/m.exec(record)?.[1];
  const positions = start ? [start, position] : [];
  for (const { id, save } of allSaves()) {
    if (save?.game !== game.id || save.outcome || !hasStakes(game, save.options)) continue;
    const reached = /^reached \d+ (.*)/m.exec(save.record)?.[1] ?? "";
    // One that was itself begun from a position has nothing to hide until a move is made.
    if (id === match || (save.moves > 0 && positions.includes(reached)))
      throw new Problem("problem.analysis.unfinished");
  }
  const isDue = start && game.files.dailies && !isDailyDone(game.id, today());
  if (isDue && (await puzzleOfDay(game.id, today()))?.position === start)
    throw new Problem("problem.analysis.daily", { date: today() });
}
