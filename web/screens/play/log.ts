import type { LogEntry, Mention } from "../../engine/reports.ts";
import type { Pace } from "../../match/pace.ts";
import type { Session } from "../../match/session.ts";
import type { Timeline } from "../../match/timeline.ts";
import { fill, h, iconButton, part } from "../../services/dom.ts";
import { sentences, t } from "../../services/words.ts";
import { LogLines, toldIn } from "./log-lines.ts";

/** A scene that takes longer is worth watching, and the log must not give its end away. */
const longestSpoiled = 1500;

/** The list of moves, and the controls that step through them. */
export class MoveLog {
  private readonly list = h("ol", {
    id: "moves",
    "aria-label": t("log.title"),
    "data-empty": t("log.empty"),
    tabindex: "0",
  });
  private readonly latest = h("p", { class: "latest" });
  private readonly rows: { entry: LogEntry; lines: HTMLElement[] }[] = [];
  private readonly lines: LogLines;
  private waiting = new AbortController();
  private readonly back: HTMLButtonElement[];
  private readonly forth: HTMLButtonElement[];

  constructor(
    private readonly session: Session,
    private readonly timeline: Timeline,
    private readonly pace: Pace,
    extras: HTMLElement[],
    private readonly pointAt: (line: Mention | undefined) => void,
  ) {
    this.lines = new LogLines(session, timeline, pointAt);
    const step = (icon: "first" | "previous" | "next" | "last", by: number): HTMLButtonElement =>
      iconButton(icon, t(`log.${icon}`), () => timeline.review(timeline.shownMoves + by));
    this.back = [step("first", Number.NEGATIVE_INFINITY), step("previous", -1)];
    this.forth = [step("next", 1), step("last", Number.POSITIVE_INFINITY)];
    const toggle = iconButton("list", t("log.title"), () => {
      toggle.setAttribute("aria-expanded", String(part("log").classList.toggle("unfolded")));
    });
    new ResizeObserver(() => this.scrollToShown()).observe(this.list);
    toggle.setAttribute("aria-expanded", "false");
    part("log").classList.remove("unfolded");
    fill(
      part("log"),
      h("h2", {}, t("log.title")),
      this.list,
      h("div", { class: "stepper" }, toggle, this.latest, ...extras, ...this.back, ...this.forth),
    );
  }

  updateAfter(busyFor: number): void {
    this.stop();
    this.pointAt(undefined);
    this.waiting = new AbortController();
    if (busyFor <= longestSpoiled) this.update();
    else this.pace.after(0, this.waiting.signal, () => this.update());
  }

  stop(): void {
    this.waiting.abort();
  }

  /** For when the text view opens or closes, since it names things differently. */
  reword(): void {
    this.rows.length = 0;
    this.list.replaceChildren();
    this.update();
  }

  private update(): void {
    const { log, shownMoves, length } = this.timeline;
    while (this.rows.length > 0 && this.rows.at(-1)?.entry !== log[this.rows.length - 1]) {
      for (const line of this.rows.pop()?.lines ?? []) line.remove();
    }
    for (const entry of log.slice(this.rows.length)) {
      const lines = this.lines.of(entry);
      this.list.append(...lines);
      this.rows.push({ entry, lines });
    }

    // Some moves, such as the end of a phase, have nothing to tell.
    const shown = this.rows.findLast(
      ({ entry, lines }) => lines.length > 0 && entry.moves <= shownMoves,
    );
    for (const line of this.list.querySelectorAll("[aria-current]"))
      line.removeAttribute("aria-current");
    for (const line of shown?.lines ?? []) line.setAttribute("aria-current", "step");
    this.latest.textContent = shown
      ? sentences(toldIn(shown.entry).map(({ phrase }) => this.session.say(phrase)))
      : t(length > 0 ? "log.start" : "log.empty");
    this.scrollToShown();
    for (const control of this.back)
      control.setAttribute("aria-disabled", String(shownMoves === 0));
    for (const control of this.forth)
      control.setAttribute("aria-disabled", String(shownMoves === length));
  }

  private scrollToShown(): void {
    const row = [...this.list.querySelectorAll<HTMLElement>("[aria-current]")].at(-1);
    // scrollIntoView would also scroll a page that embeds this one.
    this.list.scrollTop = row ? row.offsetTop - this.list.clientHeight / 2 : 0;
  }
}
