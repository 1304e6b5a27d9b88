import { type BestLine, findBestLine } from "../../match/analysis/best-line.ts";
import { button, fill, h, iconOf, select } from "../../services/dom.ts";
import { colourOf, resultOf } from "../../services/games.ts";
import { messageOf } from "../../services/notices.ts";
import { t } from "../../services/words.ts";
import type { Desk } from "./desk.ts";
import { measureOf } from "./graph.ts";

/** A key that is held down steps through many positions, and the Worker finishes every question. */
const restBeforeThought = 200;

/** How the seat to move stands, and how the coach would go on. */
export class Evaluation {
  private readonly standing = h("strong");
  private readonly gauge = h("i");
  private readonly steps = h("ol", { "aria-label": t("analysis.best-line") });
  private readonly mover = h("span");
  readonly element = h(
    "div",
    { class: "evaluation" },
    h("p", {}, this.standing, this.mover),
    h("div", { class: "gauge", "aria-hidden": "true" }, this.gauge),
    this.steps,
  );
  private thinking = new AbortController();
  private subject = "";
  private best: BestLine | undefined;

  constructor(private readonly desk: Desk) {
    desk.signal.addEventListener("abort", () => this.thinking.abort());
  }

  sync(isHidden: boolean): void {
    const { session, notebook, pace } = this.desk;
    const record = notebook.recordOf(notebook.path);
    const { viewer, status } = session;
    const subject = isHidden ? "" : `${viewer} ${record}`;
    if (subject === this.subject) {
      this.pointAgain();
      return;
    }
    this.subject = subject;
    this.thinking.abort();
    this.thinking = new AbortController();
    this.best = undefined;
    const { signal } = this.thinking;
    this.showMover();
    fill(this.steps);
    this.standing.textContent =
      resultOf(session.summary) || t(session.hasCoach ? "hint.thinking" : "analysis");
    if (isHidden || status.outcome || !session.hasCoach) return;
    const think = (): Promise<void> =>
      findBestLine(
        session,
        { record, seat: viewer, view: session.snapshot(viewer).view },
        (best) => this.show(best),
        signal,
      ).catch((error: unknown) => {
        if (!signal.aborted) this.standing.textContent = messageOf(error);
      });
    // Not before the move has been played out.
    queueMicrotask(() => pace.after(restBeforeThought, signal, think));
  }

  private pointAgain(): void {
    const moves = this.best?.steps[0]?.plies.map(({ move }) => move);
    if (moves) this.desk.point(moves);
  }

  /** Where several seats may move, the player chooses for which. */
  private showMover(): void {
    const { session } = this.desk;
    const { actors } = session.status;
    const hadFocus = this.mover.contains(document.activeElement);
    const choice = select(
      actors.map((seat) => [String(seat), session.nameOf(seat)]),
      String(session.viewer),
      t("analysis.mover"),
    );
    choice.addEventListener("change", () => this.desk.refresh(Number(choice.value)));
    fill(this.mover, actors.length > 1 && choice);
    if (hadFocus) choice.focus();
  }

  private show(best: BestLine): void {
    const { session, notebook } = this.desk;
    const { seat, standing, reason, steps } = best;
    const { game, seats } = session.status.setup;
    const measure = measureOf(session);
    const isTeam = seats === 1 || session.engine.game.cooperative;
    const isNewMove = JSON.stringify(this.best?.steps[0]) !== JSON.stringify(steps[0]);
    this.best = best;
    this.standing.textContent =
      standing === null
        ? t("analysis.best-line")
        : t(`analysis.standing.${measure === "chance" && isTeam ? "team" : measure}`, {
            player: session.nameOf(seat),
            number: Math.round(standing),
          });
    // The first seat's share is always on the left, so that the bar does not jump at each move.
    const share = seat === 0 || isTeam ? (standing ?? 0) : 100 - (standing ?? 0);
    this.element.classList.toggle("gauged", measure === "chance" && standing !== null);
    this.element.style.setProperty("--seat", colourOf(game, 0));
    this.element.style.setProperty("--rival", isTeam ? "var(--edge)" : colourOf(game, 1));
    this.gauge.style.width = `${share}%`;
    const items = steps.map(({ words, plies }, at) => {
      const played = steps.slice(0, at + 1).flatMap((step) => step.plies);
      const control = button(session.say(words), () => this.desk.go([...notebook.path, ...played]));
      control.style.setProperty("--seat", colourOf(game, plies[0]?.seat ?? 0));
      if (plies.some(({ luck }) => luck.length > 0)) control.append(iconOf("die"));
      return h("li", {}, control, at === 0 && h("small", {}, session.say(reason)));
    });
    // Those that stand keep the focus.
    if (isNewMove) fill(this.steps, ...items);
    else this.steps.append(...items.slice(this.steps.children.length));
    if (isNewMove) this.pointAgain();
  }
}
