import { type LogEntry, type Mention, spectator } from "../../engine/reports.ts";
import type { Session } from "../../match/session.ts";
import type { Timeline } from "../../match/timeline.ts";
import { button, h } from "../../services/dom.ts";
import { colourOf } from "../../services/games.ts";
import type { Phrase } from "../../services/shapes.ts";

const pictureSide = 30;

/** What the log lists of an entry. */
export function toldIn({
  words,
  mentions,
  mover,
}: LogEntry): { phrase: Phrase; mention: Mention }[] {
  const plain: Mention = {
    role: "line",
    seat: mover ?? spectator,
    picture: "",
    places: [],
    origin: "",
  };
  return words
    .map((phrase, at) => ({ phrase, mention: mentions[at] ?? plain }))
    .filter(({ mention }) => mention.role !== "aside");
}

/** Makes the log's lines. Pointing at one marks its places on the table, and pressing it goes there. */
export class LogLines {
  private readonly painters = new WeakMap<Element, () => void>();
  /** A long match has thousands of pictures, so each is painted when it comes into view. */
  private readonly watcher = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
      this.watcher.unobserve(target);
      this.painters.get(target)?.();
    }
  });

  constructor(
    private readonly session: Session,
    private readonly timeline: Timeline,
    private readonly pointAt: (line: Mention | undefined) => void,
  ) {}

  of(entry: LogEntry): HTMLElement[] {
    const { session } = this;
    return toldIn(entry).map(({ phrase, mention }, at) => {
      const { role, seat, picture } = mention;
      const colour = seat === spectator ? undefined : colourOf(session.status.setup.game, seat);
      const goThere = (): void => {
        this.timeline.review(entry.moves);
        this.pointAt(mention);
      };
      const number = h("b", {}, at === 0 && entry.mover !== null ? String(entry.moves) : "");
      // The stepper serves the keyboard, so that Tab need not pass every move.
      const control = button(number, goThere, { tabindex: "-1" });
      if (role === "line") control.append(this.pictureOf(picture, colour));
      control.append(h("span", {}, session.say(phrase)));
      control.addEventListener("pointerenter", () => this.pointAt(mention));
      control.addEventListener("pointerleave", () => this.pointAt(undefined));
      if (colour) control.style.setProperty("--seat", colour);
      return h("li", { class: role }, control);
    });
  }

  private pictureOf(name: string, colour: string | undefined): HTMLElement {
    if (!name) return h("i");
    const side = String(Math.ceil(pictureSide * devicePixelRatio));
    const sheet = h("canvas", { width: side, height: side, "aria-hidden": "true" });
    this.painters.set(sheet, () => void this.session.engine.pictures.paint(sheet, name, colour));
    this.watcher.observe(sheet);
    return sheet;
  }
}
