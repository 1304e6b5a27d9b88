import type { LogEntry } from "../../engine/reports.ts";
import type { Pace } from "../../match/pace.ts";
import type { Session } from "../../match/session.ts";
import { button, fill, h, iconButton, part } from "../../services/dom.ts";
import { colourOf } from "../../services/games.ts";
import { t } from "../../services/words.ts";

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
  private readonly rows: { entry: LogEntry; row: HTMLElement | undefined }[] = [];
  private waiting = new AbortController();
  private readonly back: HTMLButtonElement[];
  private readonly forth: HTMLButtonElement[];

  constructor(
    private readonly session: Session,
    private readonly pace: Pace,
    extras: HTMLElement[],
  ) {
    const step = (icon: "first" | "previous" | "next" | "last", by: number): HTMLButtonElement =>
      iconButton(icon, t(`log.${icon}`), () => session.review(session.shownMoves + by));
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
    this.waiting = new AbortController();
    if (busyFor <= longestSpoiled) this.update();
    else this.pace.after(0, this.waiting.signal, () => this.update());
  }

  stop(): void {
    this.waiting.abort();
  }

  private update(): void {
    const { log, shownMoves, status } = this.session;
    while (this.rows.length > 0 && this.rows.at(-1)?.entry !== log[this.rows.length - 1]) {
      this.rows.pop()?.row?.remove();
    }
    for (const entry of log.slice(this.rows.length)) {
      const row = entry.words.length > 0 ? this.list.appendChild(this.rowFor(entry)) : undefined;
      this.rows.push({ entry, row });
    }

    // Some moves, such as the end of a phase, have nothing to tell.
    const shown = this.rows.findLast(({ entry, row }) => row && entry.moves <= shownMoves);
    this.list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    shown?.row?.setAttribute("aria-current", "step");
    this.latest.textContent = shown
      ? this.wordsFor(shown.entry)
      : t(status.moves > 0 ? "log.start" : "log.empty");
    this.scrollToShown();
    for (const control of this.back)
      control.setAttribute("aria-disabled", String(shownMoves === 0));
    for (const control of this.forth)
      control.setAttribute("aria-disabled", String(shownMoves === status.moves));
  }

  private scrollToShown(): void {
    const row = this.list.querySelector<HTMLElement>("[aria-current]");
    // scrollIntoView would also scroll a page that embeds this one.
    this.list.scrollTop = row ? row.offsetTop - this.list.clientHeight / 2 : 0;
  }

  private wordsFor(entry: LogEntry): string {
    return entry.words.map(this.session.say).join("\n");
  }

  private rowFor(entry: LogEntry): HTMLElement {
    const number = h("b", {}, entry.mover === null ? "" : String(entry.moves));
    // The stepper serves the keyboard, so that Tab need not pass every move.
    const control = button(number, () => this.session.review(entry.moves), { tabindex: "-1" });
    control.append(h("span", {}, this.wordsFor(entry)));
    if (entry.mover !== null)
      control.style.setProperty("--seat", colourOf(this.session.status.setup.game, entry.mover));
    return h("li", {}, control);
  }
}
