import { isDialogOpen, openDialog } from "../dialog.ts";
import { button, h } from "../dom.ts";
import type { Engine } from "../engine/engine.ts";
import { findGame, sideName } from "../games.ts";
import type { Navigation } from "../navigation.ts";
import { messageOf, notify } from "../notices.ts";
import type { Guide, GuidedTable } from "../play/guide.ts";
import { newSeed } from "../random.ts";
import { addMarks, marksOf } from "../storage/marks.ts";
import { later, Problem, t } from "../text.ts";
import { type Remark, showRemark } from "./strip.ts";

export interface Puzzle {
  position: string;
  /** The solver's moves, with the longest defence between them. */
  line: string;
}

const beat = 350;

function lengthOf({ line }: Puzzle): number {
  return Math.ceil(line.split(" ").length / 2);
}

async function puzzlesOf(game: string): Promise<Puzzle[]> {
  const load = findGame(game)?.puzzles;
  if (!load) throw new Problem("problem.no-puzzles");
  return later(load());
}

class PuzzleGuide implements Guide {
  readonly title: string;
  readonly query: string;
  hint: string[] = [];
  private readonly line: string[];
  private readonly solver: number;
  private table: GuidedTable | undefined;
  private remarkedAt = -1;

  constructor(
    readonly game: string,
    private readonly number: number,
    private readonly puzzle: Puzzle,
    private readonly isLast: boolean,
    private readonly navigation: Navigation,
  ) {
    this.title = t("puzzle.name", { number });
    this.query = `game=${game}&puzzle=${number}`;
    this.line = puzzle.line.split(" ");
    this.solver = Number.parseInt(puzzle.position, 10);
  }

  record(engine: Engine): string {
    const players = [0, 1].map((seat) => ({
      kind: seat === this.solver ? "human" : "expert",
      name: "",
    }));
    const match = { game: this.game, players, options: {}, position: this.puzzle.position };
    return engine.call("create", { ...match, pack: undefined, id: "", seed: newSeed() }).record;
  }

  begin(table: GuidedTable): void {
    this.table = table;
  }

  allows(move: string): boolean {
    const { session } = this.table ?? {};
    const made = session?.status.moves ?? 0;
    const wanted = this.line[made] ?? "";
    const victimOf = (text: string): string | undefined => text.split("x")[1];
    // Any piece may make the last capture.
    if (made === this.line.length - 1 ? victimOf(move) === victimOf(wanted) : move === wanted)
      return true;
    this.remark({
      title: t("puzzle.wrong"),
      text: t("puzzle.wrong.about", { count: this.movesLeft() }),
      tone: "bad",
    });
    this.table?.repaint();
    return false;
  }

  sync(): void {
    if (!this.table) return;
    const { session, pace, signal } = this.table;
    const { moves, outcome, decisions } = session.status;
    if (moves === this.remarkedAt) return;
    this.remarkedAt = moves;
    this.hint = [];
    if (outcome) {
      this.finish();
    } else if (moves % 2 === 0) {
      const title = t(moves === 0 ? "puzzle.task" : "puzzle.onward", {
        side: sideName(this.game, this.solver),
      });
      this.remark({ title, text: t("puzzle.goal", { count: this.movesLeft() }) });
    } else {
      const seat = 1 - this.solver;
      const move = this.line[moves] ?? "";
      this.remark({ title: t("puzzle.right"), tone: "good" });
      pace.after(beat, signal, () =>
        session.request({ kind: "move", seat, move, decision: decisions[seat] ?? 0 }),
      );
    }
  }

  private movesLeft(): number {
    return Math.ceil((this.line.length - this.remarkedAt) / 2);
  }

  private remark(remark: Remark): void {
    const reveal = (): void => {
      if (this.remarkedAt % 2 !== 0) return;
      this.table?.session.review(this.remarkedAt);
      this.hint = this.line.slice(this.remarkedAt, this.remarkedAt + 1);
      this.remark({ title: t("puzzle.shown", { move: this.hint.join() }) });
      this.table?.repaint();
    };
    showRemark({ ...remark, buttons: [button(t("puzzle.show"), reveal)] });
  }

  private finish(): void {
    const { game, number, navigation } = this;
    addMarks(`puzzles:${game}`, [this.puzzle.position]);
    showRemark({
      title: t("puzzle.solved"),
      tone: "good",
      buttons: [
        button(t("puzzle.all"), () => openPuzzles(game, navigation)),
        !this.isLast &&
          button(t("puzzle.next"), () => navigation.puzzle(game, number + 1), { class: "primary" }),
      ],
    });
  }
}

/** `asked` counts from 1. */
export async function puzzleGuide(
  game: string,
  asked: string,
  navigation: Navigation,
): Promise<Guide> {
  const puzzles = await puzzlesOf(game);
  const number = Number(asked);
  const puzzle = puzzles[number - 1];
  if (!puzzle)
    throw new Problem("problem.puzzle", { text: asked.slice(0, 20), last: puzzles.length });
  return new PuzzleGuide(game.toLowerCase(), number, puzzle, number === puzzles.length, navigation);
}

async function showList(game: string, navigation: Navigation): Promise<void> {
  const puzzles = await puzzlesOf(game);
  if (isDialogOpen()) return;
  const solved = new Set(marksOf(`puzzles:${game}`));
  const isSolved = ({ position }: Puzzle): boolean => solved.has(position);
  const groups = [...new Set(puzzles.map(lengthOf))].flatMap((count) => {
    const buttons = puzzles.map((puzzle, at) => {
      const label = t(isSolved(puzzle) ? "puzzle.name.solved" : "puzzle.name", { number: at + 1 });
      const look = { class: isSolved(puzzle) && "solved", "aria-label": label };
      return (
        lengthOf(puzzle) === count &&
        button(String(at + 1), () => navigation.puzzle(game, at + 1), look)
      );
    });
    return [h("h3", {}, t("puzzle.group", { count })), h("div", { class: "puzzles" }, ...buttons)];
  });
  const number =
    Math.max(
      puzzles.findIndex((puzzle) => !isSolved(puzzle)),
      0,
    ) + 1;
  const play = button(t("puzzle.play", { number }), () => navigation.puzzle(game, number), {
    class: "primary",
    autofocus: true,
  });
  const count = puzzles.filter(isSolved).length;
  openDialog(
    t("puzzles"),
    h("p", {}, t("puzzle.about", { count, all: puzzles.length })),
    ...groups,
    h("footer", {}, play),
  );
}

export function openPuzzles(game: string, navigation: Navigation): void {
  showList(game, navigation).catch((error: unknown) => notify("visit", messageOf(error)));
}
