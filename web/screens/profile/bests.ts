import { h } from "../../services/dom.ts";
import { levels } from "../../services/games.ts";
import type { Game } from "../../services/listing.ts";
import { ratingsOver } from "../../services/ratings.ts";
import { dailiesOf, streakOf, streakTo } from "../../services/storage/dailies.ts";
import { marksOf } from "../../services/storage/marks.ts";
import { type Result, resultsOf, starsAt } from "../../services/storage/results.ts";
import { locale, t } from "../../services/words.ts";

/** After each match, how many in a row had been won. */
function winningRuns(results: Result[]): number[] {
  let run = 0;
  return results.map(({ fate }) => (run = fate === "won" ? run + 1 : 0));
}

function starsEarned(game: string): number {
  const played = new Set(marksOf(`stars:${game}`).map((mark) => Number.parseInt(mark, 10)));
  return [...played].reduce((sum, level) => sum + starsAt(game, level), 0);
}

const highest = (values: number[]): number => values.reduce((a, b) => Math.max(a, b), 0);

/** Bests and streaks. Those that the player has none of yet are left out. */
export function bestsIn(game: Game): HTMLElement[] {
  const results = resultsOf(game.id);
  const dailies = dailiesOf(game.id);
  const finished = [...dailies.values()].filter(({ score }) => score !== undefined);
  const beaten = levels.findLast((level) =>
    results.some((one) => one.level === level && one.fate === "won"),
  );
  const runs = winningRuns(results);
  const atPar = finished.filter(({ score = 0, par }) =>
    par === undefined ? false : game.files.dailies ? score <= par : score >= par,
  );
  const figures = {
    rating: highest(
      ratingsOver(game)
        .slice(1)
        .map(({ rating }) => Math.round(rating)),
    ),
    beaten: !game.cooperative && beaten && t(`level.${beaten}`),
    score: game.points && highest(results.map(({ score = 0 }) => score)),
    wins: runs.at(-1),
    "most-wins": highest(runs),
    streak: streakOf(dailies),
    "longest-streak": highest([...dailies.keys()].map((date) => streakTo(dailies, date))),
    dailies: finished.length,
    "at-par": atPar.length,
    puzzles: marksOf(`puzzles:${game.id}`).length,
    stars: starsEarned(game.id),
  };
  return Object.entries(figures).flatMap(([name, value]) =>
    value
      ? h(
          "div",
          {},
          h("dt", {}, t(`profile.best.${name}`)),
          h("dd", {}, value.toLocaleString(locale, { useGrouping: false })),
        )
      : [],
  );
}
