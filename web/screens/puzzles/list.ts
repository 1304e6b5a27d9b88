import type { Navigation } from "../../match/navigation.ts";
import { gradeOf, type Puzzle, puzzlesOf } from "../../match/puzzles.ts";
import { isDialogOpen, openDialog } from "../../services/dialog.ts";
import { button, h } from "../../services/dom.ts";
import { marksOf } from "../../services/storage/marks.ts";
import { sentences, t } from "../../services/words.ts";

export async function openPuzzles(game: string, navigation: Navigation): Promise<void> {
  const puzzles = await puzzlesOf(game);
  if (isDialogOpen()) return;
  const solved = new Set(marksOf(`puzzles:${game}`));
  const isSolved = ({ position }: Puzzle): boolean => solved.has(position);
  const heading = puzzles.some((puzzle) => "line" in puzzle)
    ? "puzzle.group"
    : `${game}.puzzle.grade`;
  const groups = [...new Set(puzzles.map(gradeOf))].flatMap((count) => {
    const buttons = puzzles.map((puzzle, at) => {
      const label = t(isSolved(puzzle) ? "puzzle.name.solved" : "puzzle.name", { number: at + 1 });
      const look = { class: isSolved(puzzle) && "solved", "aria-label": label };
      return (
        gradeOf(puzzle) === count &&
        button(String(at + 1), () => navigation.puzzle(game, at + 1), look)
      );
    });
    return [h("h3", {}, t(heading, { count })), h("div", { class: "puzzles" }, ...buttons)];
  });
  const number = puzzles.findIndex((puzzle) => !isSolved(puzzle)) + 1 || 1;
  const play = button(t("puzzle.play", { number }), () => navigation.puzzle(game, number), {
    class: "primary",
    autofocus: true,
  });
  const count = puzzles.filter(isSolved).length;
  openDialog(
    t("puzzles"),
    h(
      "p",
      {},
      sentences([t(`${game}.puzzle.intro`), t("puzzle.about", { count, all: puzzles.length })]),
    ),
    ...groups,
    h("footer", {}, play),
  );
}
