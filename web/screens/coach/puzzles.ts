import type { Examined } from "../../engine/calls.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Guide, GuidedPlay } from "../../match/guide.ts";
import type { Navigation } from "../../match/navigation.ts";
import { isDialogOpen, openDialog } from "../../services/dialog.ts";
import { button, h } from "../../services/dom.ts";
import { downloadText } from "../../services/downloads.ts";
import { gameNamed, sideName } from "../../services/games.ts";
import { messageOf, notify } from "../../services/notices.ts";
import { newSeed } from "../../services/random.ts";
import { addMarks, marksOf } from "../../services/storage/marks.ts";
import { later, Problem, t } from "../../services/words.ts";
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
  const { puzzles } = gameNamed(game).files;
  if (!puzzles) throw new Problem("problem.no-puzzles");
  return JSON.parse(await later(downloadText(puzzles)));
}

class PuzzleGuide implements Guide {
  readonly title: string;
  readonly query: string;
  readonly game: string;
  readonly record: string;
  hint: string[] = [];
  private readonly line: string[];
  private readonly solver: number;
  private table: GuidedPlay | undefined;
  private remarkedAt = -1;

  constructor(
    private readonly engine: Engine,
    private readonly number: number,
    private readonly puzzle: Puzzle,
    private readonly isLast: boolean,
    private readonly navigation: Navigation,
  ) {
    const game = engine.game.id;
    this.game = game;
    this.title = t("puzzle.name", { number });
    this.query = `game=${game}&puzzle=${number}`;
    this.line = puzzle.line.split(" ");
    const create = (kindOf: (seat: number) => string): Examined => {
      const players = [0, 1].map((seat) => ({ kind: kindOf(seat), name: "" }));
      const match = { game, players, options: {}, position: puzzle.position };
      return engine.call("create", { ...match, pack: undefined, id: "", seed: newSeed() });
    };
    this.solver = create(() => "human").status.actors[0] ?? 0;
    this.record = create((seat) => (seat === this.solver ? "human" : "expert")).record;
  }

  begin(table: GuidedPlay): void {
    this.table = table;
  }

  allows(move: string): boolean {
    const { session } = this.table ?? {};
    const made = session?.status.moves ?? 0;
    if (move === this.line[made] || this.wins(`${session?.record()}\n${this.solver} ${move}`))
      return true;
    this.remark({
      title: t("puzzle.wrong"),
      text: t(`${this.game}.puzzle.wrong.about`, { count: this.movesLeft() }),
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
      this.remark({ title, text: t(`${this.game}.puzzle.goal`, { count: this.movesLeft() }) });
    } else {
      const seat = 1 - this.solver;
      const move = this.line[moves] ?? "";
      this.remark({ title: t("puzzle.right"), tone: "good" });
      pace.after(beat, signal, () =>
        session.request({ kind: "move", seat, move, decision: decisions[seat] ?? 0 }),
      );
    }
  }

  /** There may be several ways to make the last move. */
  private wins(record: string): boolean {
    try {
      return (
        this.engine
          .call("examine", { record, seed: "" })
          .status.outcome?.winners.includes(this.solver) ?? false
      );
    } catch (error) {
      if (error instanceof Problem) return false;
      throw error;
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
  engine: Engine,
  asked: string,
  navigation: Navigation,
): Promise<Guide> {
  const puzzles = await puzzlesOf(engine.game.id);
  const number = Number(asked);
  const puzzle = puzzles[number - 1];
  if (!puzzle)
    throw new Problem("problem.puzzle", { text: asked.slice(0, 20), last: puzzles.length });
  return new PuzzleGuide(engine, number, puzzle, number === puzzles.length, navigation);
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
