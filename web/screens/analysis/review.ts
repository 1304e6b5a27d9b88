import { costOf, type Judged, type Judgement, judgeSeat } from "../../match/analysis/judging.ts";
import type { Line } from "../../match/analysis/lines.ts";
import { button, fill, h, select } from "../../services/dom.ts";
import { colourOf } from "../../services/games.ts";
import { messageOf } from "../../services/notices.ts";
import { t } from "../../services/words.ts";
import type { Desk, Tab } from "./desk.ts";
import { measureOf, swingGraph } from "./graph.ts";
import { Retry } from "./retry.ts";

/** Goes over one seat's decisions in the main line. It keeps what it has worked out. */
export class ReviewTab implements Tab {
  readonly body = h("div", { class: "review" });
  private readonly report = h("div");
  private readonly judgements = new Map<number, Judgement>();
  private seat: number;
  private line: Line | undefined;
  private working: AbortController | undefined;

  constructor(private readonly desk: Desk) {
    const { notebook, session } = desk;
    this.seat = notebook.origin?.seats[0] ?? 0;
    const seats = session.humans.map((seat): [string, string] => [
      String(seat),
      session.nameOf(seat),
    ]);
    const whose = select(seats, String(this.seat), t("review.whose"));
    whose.addEventListener("change", () => {
      this.seat = Number(whose.value);
      void this.work();
    });
    fill(
      this.body,
      this.report,
      seats.length > 1 && h("label", {}, h("small", {}, t("review.whose")), whose),
    );
    desk.signal.addEventListener("abort", () => this.close());
  }

  sync(): void {
    const { main, path } = this.desk.notebook;
    const isStale = this.line !== main;
    if (isStale) this.judgements.clear();
    this.line = main;
    if (isStale || !this.working) void this.work();
    const onMain = path.findLastIndex((ply, at) => ply === main[at]);
    this.body.style.setProperty("--at", `${(100 * Math.max(onMain, 0)) / (main.length - 1 || 1)}%`);
  }

  close(): void {
    this.working?.abort();
    this.working = undefined;
  }

  private graphOf({ judged, mistakes }: Judgement): HTMLElement {
    const { main } = this.desk.notebook;
    const graph = swingGraph(measureOf(this.desk.session), judged, mistakes, main.length - 1);
    graph.querySelector(".plot")?.addEventListener("click", (event) => {
      const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
      const share = ((event as MouseEvent).clientX - left) / width;
      this.goTo(Math.max(Math.round(share * (main.length - 1)), 0));
    });
    return graph;
  }

  private goTo(moves: number): void {
    const { notebook } = this.desk;
    notebook.line = notebook.main;
    this.desk.go(notebook.main.slice(0, moves + 1), this.seat);
  }

  private async work(): Promise<void> {
    this.close();
    this.working = new AbortController();
    const { signal } = this.working;
    const { report, seat } = this;
    const { session, notebook } = this.desk;
    const graph = h("div");
    const progress = h("progress", { value: "0" });
    const draw = (judged: Judged[], share: number): void => {
      fill(graph, this.graphOf({ judged, mistakes: [] }));
      progress.value = share;
    };
    report.style.setProperty("--seat", colourOf(session.status.setup.game, seat));
    fill(report, graph, h("label", {}, t("review.working"), progress));
    draw([], 0);
    try {
      const judgement =
        this.judgements.get(seat) ??
        (await judgeSeat(session, notebook.recordOf(notebook.main), seat, draw, signal));
      this.judgements.set(seat, judgement);
      this.show(judgement);
    } catch (error) {
      if (signal.aborted) return;
      fill(
        report,
        h("p", { class: "fault", role: "alert" }, messageOf(error)),
        button(t("retry"), () => this.work()),
      );
    }
  }

  private show(judgement: Judgement): void {
    const { judged, mistakes } = judgement;
    const praise = judged.length === 0 ? "review.empty" : "review.flawless";
    const retry = (): void => new Retry(this.desk, this.seat, mistakes).pose(0);
    fill(
      this.report,
      judged.length > 0 && this.graphOf(judgement),
      mistakes.length > 0 && button(t("review.retry"), retry, { class: "primary" }),
      h(
        "p",
        { role: "status" },
        t(mistakes.length > 0 ? "review.costliest" : praise, { count: mistakes.length }),
      ),
      h("ol", {}, ...mistakes.map((mistake, at) => this.card(mistake, at + 1))),
    );
  }

  /** It keeps the better move back, for the player to find. */
  private card({ loss, words, moves }: Judged, number: number): HTMLElement {
    const { session } = this.desk;
    const control = button(h("b", { class: "mark" }, String(number)), () => this.goTo(moves));
    control.append(
      h("strong", {}, t("review.move", { move: moves + 1 })),
      h("small", {}, costOf(session, loss)),
      h("span", {}, t("review.played", { move: session.say(words) })),
    );
    return h("li", {}, control);
  }
}
