import { type Analysis, analyse, type Judged } from "../../match/analysis.ts";
import { keepNew } from "../../match/importing.ts";
import type { Navigation } from "../../match/navigation.ts";
import { packInForce } from "../../match/packs.ts";
import type { Session } from "../../match/session.ts";
import { openDialog } from "../../services/dialog.ts";
import { button, fill, h, select } from "../../services/dom.ts";
import { colourOf } from "../../services/games.ts";
import { findGame } from "../../services/listing.ts";
import { messageOf, notify } from "../../services/notices.ts";
import { t } from "../../services/words.ts";
import type { Coach } from "./coach.ts";
import { type Measure, swingGraph } from "./graph.ts";

/** The dialog that goes over a finished match. It keeps what it has worked out. */
export class Review {
  private readonly analyses = new Map<number, Analysis>();
  private seat: number | undefined;
  private dialog: HTMLDialogElement | undefined;
  private working = new AbortController();

  constructor(
    private readonly session: Session,
    private readonly coach: Coach,
    private readonly navigation: Navigation,
  ) {}

  open(): void {
    const { humans, nameOf } = this.session;
    this.seat ??= humans[0] ?? 0;
    const body = h("div", { class: "review" });
    const seats = humans.map((seat): [string, string] => [String(seat), nameOf(seat)]);
    const whose = select(seats, String(this.seat), t("review.whose"));
    whose.addEventListener("change", () => {
      this.seat = Number(whose.value);
      void this.work(body, this.seat);
    });
    this.dialog = openDialog(t("review"), humans.length > 1 && whose, body);
    this.dialog.addEventListener("close", () => this.working.abort());
    void this.work(body, this.seat);
  }

  /** The match may go on after an undo, and end in another way. */
  forget(): void {
    this.analyses.clear();
  }

  private async work(body: HTMLElement, seat: number): Promise<void> {
    this.working.abort();
    this.working = new AbortController();
    const { signal } = this.working;
    const { status } = this.session;
    const { game, seats } = status.setup;
    const points: Measure = seats > 1 ? "lead" : "score";
    const measure = findGame(game)?.points ? points : "chance";
    const graph = h("div");
    const progress = h("progress", { value: "0" });
    const draw = (judged: Judged[], share: number): void => {
      fill(graph, swingGraph(measure, judged, [], status.moves));
      progress.value = share;
    };
    body.style.setProperty("--seat", colourOf(game, seat));
    fill(body, graph, h("label", {}, t("review.working"), progress));
    draw([], 0);
    try {
      const analysis = this.analyses.get(seat) ?? (await analyse(this.session, seat, draw, signal));
      this.analyses.set(seat, analysis);
      const { judged, mistakes } = analysis;
      const verdict =
        judged.length === 0
          ? "review.empty"
          : mistakes.length === 0
            ? "review.flawless"
            : "review.costliest";
      fill(
        body,
        judged.length > 0 && swingGraph(measure, judged, mistakes, status.moves),
        h("p", { role: "status" }, t(verdict, { count: mistakes.length })),
        h("ol", {}, ...mistakes.map((mistake, at) => this.card(mistake, at + 1, seat))),
      );
    } catch (error) {
      if (signal.aborted) return;
      fill(
        body,
        h("p", { class: "fault", role: "alert" }, messageOf(error)),
        button(t("retry"), () => this.work(body, seat)),
      );
    }
  }

  private card(mistake: Judged, number: number, seat: number): HTMLElement {
    const { say, status } = this.session;
    const { better, loss, words, moves } = mistake;
    const cost = t(`${status.setup.game}.loss`, { count: Number(loss.toFixed(loss < 5 ? 1 : 0)) });
    return h(
      "li",
      {},
      h(
        "h3",
        {},
        h("b", { class: "mark" }, String(number)),
        t("review.move", { move: moves + 1 }),
        h("small", {}, cost),
      ),
      h("p", { class: "played" }, t("review.played", { move: say(words) })),
      (better &&
        h(
          "p",
          {},
          h("strong", {}, t("review.better", { move: say(better.words) })),
          " ",
          say(better.reason),
        )) ||
        false,
      h(
        "div",
        { class: "choices" },
        button(t("review.show"), () => this.show(mistake, seat)),
        button(t("review.play-on"), () => this.playOn(mistake, seat)),
      ),
    );
  }

  private show(mistake: Judged, seat: number): void {
    const { session } = this;
    const { better } = mistake;
    if (!better) return;
    this.dialog?.close();
    session.lookBack(seat, mistake.moves, () =>
      this.coach.point(better.moves, {
        title: t("review.better", { move: session.say(better.words) }),
        text: session.say(better.reason),
        buttons: [
          button(t("review"), () => this.open()),
          button(t("review.play-on"), () => this.playOn(mistake, seat), { class: "primary" }),
        ],
      }),
    );
  }

  /** A new match with new luck and no clock, in which computers take the seats of those elsewhere. */
  private async playOn({ position }: Judged, seat: number): Promise<void> {
    const { humans, status } = this.session;
    const { game } = status.setup;
    const { clock: _clock, daily: _daily, ...options } = status.setup.options;
    const players = status.players.map((player, at) => {
      if (at === seat) return { ...player, kind: "human" };
      return player.kind === "human" && !humans.includes(at) ? { kind: "hard", name: "" } : player;
    });
    try {
      const match = {
        game,
        players,
        options: { ...options, hints: "on" },
        position,
        content: status.setup.content,
        rules: status.setup.rules,
      };
      await this.navigation.open(
        keepNew(this.session.engine, match, status.setup.pack && packInForce(game)),
      );
    } catch (error) {
      notify("visit", messageOf(error));
    }
  }
}
