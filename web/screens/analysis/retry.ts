import { costOf, type Judged } from "../../match/analysis/judging.ts";
import { askCoach, coachThought } from "../../match/asking.ts";
import { button } from "../../services/dom.ts";
import { messageOf } from "../../services/notices.ts";
import { t } from "../../services/words.ts";
import { hideRemark, type Remark, showRemark } from "../coach/strip.ts";
import type { Desk, Exercise } from "./desk.ts";

/** Puts each mistake to the player again. Any move that is not costly will do. */
export class Retry implements Exercise {
  private at = 0;
  private state: "asking" | "judging" | "answered" = "asking";
  /** The moves of the press that is being judged. */
  private tried: string[] = [];
  private thinking = new AbortController();

  constructor(
    private readonly desk: Desk,
    private readonly seat: number,
    private readonly mistakes: Judged[],
  ) {
    desk.signal.addEventListener("abort", () => this.thinking.abort());
  }

  pose(at: number): void {
    const { desk } = this;
    const mistake = this.mistakes[at];
    if (!mistake) {
      desk.setExercise(undefined);
      return;
    }
    desk.notebook.line = desk.notebook.main;
    desk.go(desk.notebook.main.slice(0, mistake.moves + 1), this.seat);
    desk.setExercise(this);
    desk.point([]);
    [this.at, this.state] = [at, "asking"];
    this.ask({
      title: t("retry.task"),
      text: t("review.played", { move: desk.session.say(mistake.words) }),
    });
  }

  allows(move: string, follows: boolean): boolean {
    if (this.state === "answered") return true;
    if (this.state === "asking") {
      this.tried = [move];
      void this.judge(move);
    } else if (follows) {
      this.tried.push(move);
    }
    return false;
  }

  stop(): void {
    this.thinking.abort();
    hideRemark();
  }

  private say(remark: Remark): void {
    const step: [number, number] = [this.at + 1, this.mistakes.length];
    showRemark({ ...remark, step, close: () => this.desk.setExercise(undefined) });
  }

  private ask(remark: Remark): void {
    this.state = "asking";
    this.say({ ...remark, buttons: [button(t("review.show"), () => this.reveal())] });
  }

  private answer(remark: Remark): void {
    const isLast = this.at + 1 === this.mistakes.length;
    const onward = button(t(isLast ? "retry.done" : "retry.next"), () => this.pose(this.at + 1), {
      class: "primary",
    });
    this.state = "answered";
    this.say({ ...remark, buttons: [onward] });
  }

  private reveal(): void {
    const { say } = this.desk.session;
    const better = this.mistakes[this.at]?.better;
    if (!better) return;
    this.answer({
      title: t("review.better", { move: say(better.words) }),
      text: say(better.reason),
    });
    this.desk.point(better.moves);
  }

  private async judge(played: string): Promise<void> {
    const { session } = this.desk;
    const mistake = this.mistakes[this.at];
    if (!mistake) return;
    this.state = "judging";
    this.thinking = new AbortController();
    const { signal } = this.thinking;
    this.say({ title: t("hint.thinking") });
    try {
      const question = { ...coachThought(session, this.seat, mistake.view), played };
      const { loss, words } = await askCoach(session, "review", question, signal);
      // Its judgement wavers a little, and must not pass the very move that it blamed.
      if (played !== mistake.move && loss < (session.engine.game.costlyLoss ?? 1)) {
        this.answer({ title: t("retry.good"), text: session.say(words), tone: "good" });
        for (const [at, move] of this.tried.entries()) session.play(move, "move", at > 0);
        return;
      }
      const cost = costOf(session, loss);
      const text = played === mistake.move ? t("retry.same") : t("retry.costly", { cost });
      this.ask({ title: t("puzzle.wrong"), text, tone: "bad" });
    } catch (error) {
      if (signal.aborted) return;
      this.ask({ title: messageOf(error), tone: "bad" });
    }
    this.desk.repaint();
  }
}
