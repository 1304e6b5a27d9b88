// "What is this?": while it is on, a press on the table asks about a thing and does not play it.

import type { Note, Scene } from "../../engine/calls.ts";
import { spectator } from "../../engine/reports.ts";
import type { Session } from "../../match/session.ts";
import { button, fill, h, iconButton, part, placeAt } from "../../services/dom.ts";
import { announce } from "../../services/notices.ts";
import type { Box } from "../../services/shapes.ts";
import { sentences, t } from "../../services/words.ts";
import type { TableCanvas } from "./canvas.ts";

const areaOf = ({ box }: Note): number => box.width * box.height;

function holds({ x, y, width, height }: Box, at: { x: number; y: number }): boolean {
  return at.x >= x && at.x <= x + width && at.y >= y && at.y <= y + height;
}

export class Inquiry {
  readonly button = iconButton("ask", t("ask"), () => this.set(Boolean(this.sheet.hidden)));
  private readonly sheet = part("inquiry");
  private readonly ring = h("i");
  private readonly words = h("p");
  private notes: Note[] = [];
  /** The note that the keys have reached. */
  private index = -1;
  private seen = { viewer: spectator, moves: 0 };

  constructor(
    private readonly canvas: TableCanvas,
    private readonly session: Session,
    signal: AbortSignal,
  ) {
    const { sheet } = this;
    const done = button(t("ask.done"), () => this.set(false), { class: "primary" });
    fill(sheet, this.ring, h("div", {}, this.words, done));
    sheet.addEventListener("click", (event) => event.target !== done && this.press(event), {
      signal,
    });
    sheet.addEventListener("keydown", (event) => this.followKey(event), { signal });
    part("canvas").addEventListener("keydown", ({ key }) => key === "?" && this.set(true), {
      signal,
    });
    // The ring would be left where its thing no longer is.
    addEventListener("resize", () => this.ring.toggleAttribute("hidden", true), { signal });
    signal.addEventListener("abort", () => this.set(false));
    this.set(false);
  }

  /** Call with each scene. An answer may be one seat's secret, and true only of one position. */
  follow({ viewer, moves }: Scene): void {
    if (viewer !== this.seen.viewer || this.session.asked !== undefined) this.set(false);
    else if (moves !== this.seen.moves) this.ring.hidden = true;
    this.seen = { viewer, moves };
  }

  set(isOn: boolean): void {
    const hadFocus = this.sheet.contains(document.activeElement);
    this.sheet.hidden = !isOn;
    this.button.setAttribute("aria-pressed", String(isOn));
    if (isOn) {
      this.index = -1;
      this.show(undefined);
      this.sheet.querySelector("button")?.focus({ preventScroll: true });
    } else {
      fill(this.words);
      if (hadFocus) part("canvas").focus({ preventScroll: true });
    }
  }

  private async press({ clientX, clientY }: MouseEvent): Promise<void> {
    const { left, top } = this.sheet.getBoundingClientRect();
    const at = { x: clientX - left, y: clientY - top };
    this.notes = this.canvas.notesAbout(at);
    const [smallest] = this.notes
      .filter(({ box }) => holds(box, at))
      .sort((a, b) => areaOf(a) - areaOf(b));
    this.index = smallest ? this.notes.indexOf(smallest) : -1;
    this.show(smallest, at.y);
  }

  private followKey(event: KeyboardEvent): void {
    if (event.key === "Escape" || event.key === "?") this.set(false);
    if (!event.key.startsWith("Arrow")) return;
    event.preventDefault();
    if (this.ring.hidden) this.notes = this.canvas.notesAbout({ x: 0, y: 0 });
    const step = event.key === "ArrowRight" || event.key === "ArrowDown" ? 1 : -1;
    this.index = (Math.max(this.index, -step) + step + this.notes.length) % this.notes.length;
    const note = this.notes[this.index];
    this.show(note, note && note.box.y + note.box.height / 2);
  }

  /** The answer keeps to the half of the table that was not asked about. */
  private show(note: Note | undefined, y = 0): void {
    const { say } = this.session;
    const title = note ? say(note.title) : t("ask");
    const text = note ? sentences(note.lines.map(say)) : t("ask.about");
    fill(this.words, h("strong", {}, title), " ", text);
    announce(`${title} ${text}`);
    this.sheet.classList.toggle("above", y > this.sheet.clientHeight / 2);
    this.ring.hidden = !note;
    if (note) placeAt(this.ring, note.box);
  }
}
