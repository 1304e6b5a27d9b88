import type { Examined } from "../../engine/calls.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Guide, GuidedPlay } from "../../match/guide.ts";
import type { Navigation } from "../../match/navigation.ts";
import { judge, matchFor, type Puzzle, type Task, taskIn } from "../../match/puzzles.ts";
import { button } from "../../services/dom.ts";
import { sideName } from "../../services/games.ts";
import { packRecord } from "../../services/links/deflate.ts";
import { newSeed } from "../../services/random.ts";
import { t } from "../../services/words.ts";
import { type Remark, showRemark } from "../coach/strip.ts";

/** What differs between a numbered puzzle and a day's. */
export interface Occasion {
  title(): string;
  query: string;
  /** A wrong move, or a look at the right one. */
  onSlip?(slip: string): void;
  /** Notes the success, and returns what to say of it. */
  onSolved(): Remark;
}

const beat = 350;

export class PuzzleGuide implements Guide {
  readonly query: string;
  readonly game: string;
  readonly record: string;
  hint: string[] = [];
  private readonly solver: number;
  private table: GuidedPlay | undefined;
  private task: Task | undefined;
  private remarkedAt = -1;
  private hasRefused = false;

  constructor(
    engine: Engine,
    private readonly puzzle: Puzzle,
    private readonly occasion: Occasion,
    private readonly navigation: Navigation,
  ) {
    [this.game, this.query] = [engine.game.id, occasion.query];
    const match = matchFor(engine, puzzle);
    const create = (kindOf: (seat: number) => string): Examined => {
      const players = match.players.map((_, seat) => ({ kind: kindOf(seat), name: "" }));
      return engine.call("create", { ...match, players, pack: undefined, id: "", seed: newSeed() });
    };
    this.solver = create(() => "human").status.actors[0] ?? 0;
    this.record = create((seat) => (seat === this.solver ? "human" : "expert")).record;
  }

  get title(): string {
    return this.occasion.title();
  }

  begin(table: GuidedPlay): void {
    this.table = table;
    this.remarkedAt = -1;
  }

  allows(move: string, follows: boolean): boolean {
    const { table, task } = this;
    if (!table || !task || (follows && this.hasRefused)) return false;
    const verdict = task.isSolved ? undefined : judge(table.session, this.puzzle, task, move);
    this.hasRefused = !verdict?.isRight;
    if (verdict?.isRight) {
      table.session.script(verdict.luck);
      return true;
    }
    if (verdict) {
      this.occasion.onSlip?.(`${this.remarkedAt} ${move}`);
      const text = t(`${this.game}.puzzle.wrong.about`, {
        count: task.count,
        worth: verdict.worth,
      });
      this.remark({ title: t("puzzle.wrong"), text, tone: "bad" });
    }
    table.repaint();
    return false;
  }

  sync(): void {
    if (!this.table) return;
    const { session, pace, signal } = this.table;
    const { moves, actors, decisions, players } = session.status;
    if (moves === this.remarkedAt) return;
    this.remarkedAt = moves;
    this.hint = [];
    this.task = taskIn(session, this.puzzle);
    const { isSolved, count, move } = this.task;
    const [seat = this.solver] = actors;
    if (isSolved) {
      this.finish(this.table);
    } else if (seat === this.solver) {
      const task = players.length > 1 ? t("puzzle.task", { side: sideName(this.game, seat) }) : "";
      this.remark({
        title: moves === 0 ? task : t("puzzle.onward"),
        text: t(`${this.game}.puzzle.goal`, { count }),
      });
    } else {
      this.remark({ title: t("puzzle.right"), tone: "good" });
      pace.after(beat, signal, () =>
        session.request({ kind: "move", seat, move, decision: decisions[seat] ?? 0 }),
      );
    }
  }

  private reveal(): void {
    const { table, task } = this;
    if (!table || !task || !table.session.status.actors.includes(this.solver)) return;
    table.session.review(this.remarkedAt);
    this.hint = [task.move];
    this.occasion.onSlip?.(`${this.remarkedAt} shown`);
    const play = (): unknown => table.session.play(task.move);
    showRemark({
      title: t(table.session.isPictured ? "puzzle.marked" : "puzzle.shown", { move: task.move }),
      buttons: [button(t("hint.move"), play, { class: "primary" })],
    });
    table.repaint();
  }

  private remark(remark: Remark): void {
    showRemark({ ...remark, buttons: [button(t("puzzle.show"), () => this.reveal())] });
  }

  private finish({ session }: GuidedPlay): void {
    const { buttons = [], ...remark } = this.occasion.onSolved();
    const analyse = async (): Promise<void> =>
      this.navigation.follow(`analysis=${await packRecord(session.record())}`);
    showRemark({
      ...remark,
      tone: "good",
      buttons: [button(t("analysis.open"), analyse), ...buttons],
    });
  }
}
