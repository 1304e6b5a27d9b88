// The numbered puzzles, and each day's.

import type { Engine } from "../../engine/engine.ts";
import { dailyQuery, resultToPaste } from "../../match/daily.ts";
import type { Guide } from "../../match/guide.ts";
import type { Navigation } from "../../match/navigation.ts";
import { parFor, puzzleOfDay, puzzlesOf } from "../../match/puzzles.ts";
import { briefly } from "../../services/calendar.ts";
import { button } from "../../services/dom.ts";
import {
  dailiesOf,
  isDailyDone,
  noteFinish,
  notePar,
  noteSlip,
  streakOf,
} from "../../services/storage/dailies.ts";
import { addMarks } from "../../services/storage/marks.ts";
import { Problem, sentences, t } from "../../services/words.ts";
import type { Remark } from "../coach/strip.ts";
import { scoreOf } from "../daily/score.ts";
import { openResultDialog } from "../sharing.ts";
import { PuzzleGuide } from "./guide.ts";
import { openPuzzles } from "./list.ts";

/** `asked` counts from 1. */
export async function numberedPuzzle(
  engine: Engine,
  asked: string,
  navigation: Navigation,
): Promise<Guide> {
  const game = engine.game.id;
  const puzzles = await puzzlesOf(game);
  const number = Number(asked);
  const puzzle = puzzles[number - 1];
  if (!puzzle)
    throw new Problem("problem.puzzle", { text: asked.slice(0, 20), last: puzzles.length });
  const onSolved = (): Remark => {
    addMarks(`puzzles:${game}`, [puzzle.position]);
    const onward =
      number < puzzles.length
        ? button(t("puzzle.next"), () => navigation.puzzle(game, number + 1), { class: "primary" })
        : button(t("puzzle.all"), () => openPuzzles(game, navigation));
    return { title: t("puzzle.solved"), buttons: [onward] };
  };
  const occasion = {
    title: () => t("puzzle.name", { number }),
    query: `game=${game}&puzzle=${number}`,
    onSolved,
  };
  return new PuzzleGuide(engine, puzzle, occasion, navigation);
}

/** Its par is the computer's number of moves, and each slip adds one to the player's. */
export async function dailyPuzzle(
  engine: Engine,
  date: string,
  navigation: Navigation,
): Promise<Guide> {
  const game = engine.game.id;
  const puzzle = await puzzleOfDay(game, date);
  if (!puzzle) throw new Problem("problem.no-puzzles");
  const par = parFor(puzzle);
  const onSlip = (slip: string): void => {
    if (!isDailyDone(game, date)) noteSlip(game, date, slip);
  };
  const onSolved = (): Remark => {
    const { score, slips = 0 } = dailiesOf(game).get(date) ?? {};
    notePar(game, date, par);
    if (score === undefined) noteFinish(game, date, par + slips, Date.now(), true);
    const first = { score: score ?? par + slips, par, slips, isInTime: false };
    const scored = scoreOf(engine.game, first);
    const squares = "🟥".repeat(Math.min(first.score - par, 20)) + "🟩".repeat(par);
    const share = (): void => openResultDialog(resultToPaste(game, date, true, [scored, squares]));
    const count = streakOf(dailiesOf(game));
    return {
      title: t("puzzle.solved"),
      text: sentences([
        t(score === undefined ? "daily.yours" : "daily.first-try", { score: scored }),
        count > 0 && t("daily.streak", { count }),
      ]),
      buttons: [button(t("daily.share"), share, { class: "primary" })],
    };
  };
  const occasion = {
    title: () => t("daily.name.par", { date: briefly(date), par }),
    query: dailyQuery(game, date),
    onSlip,
    onSolved,
  };
  return new PuzzleGuide(engine, puzzle, occasion, navigation);
}
