import type { Session } from "../../match/session.ts";
import { isDialogOpen } from "../../services/dialog.ts";
import {
  button,
  doubleTapTime,
  fill,
  focusTable,
  h,
  moveFocusTo,
  part,
} from "../../services/dom.ts";
import { colourOf } from "../../services/games.ts";
import { t } from "../../services/words.ts";

/** Hides the table while a shared device goes from one player to the next. */
export class Cover {
  private closing: ReturnType<typeof setTimeout> | undefined;
  private shownFor: number | undefined;

  constructor(
    private readonly session: Session,
    private readonly undo: () => void,
  ) {}

  /** Call after every change. The player who has just moved may watch for `busyFor`. */
  sync(busyFor: number): void {
    const { awaited, isCovered } = this.session;
    if (awaited !== undefined && !isCovered) {
      this.closing ??= setTimeout(() => this.session.cover(), busyFor);
      return;
    }
    clearTimeout(this.closing);
    this.closing = undefined;
    if (awaited !== this.shownFor) this.show(awaited);
  }

  stop(): void {
    clearTimeout(this.closing);
    this.show(undefined);
  }

  private show(seat: number | undefined): void {
    const { session } = this;
    const panel = part("cover");
    this.shownFor = seat;
    panel.hidden = seat === undefined;
    for (const id of ["table", "text-view"]) part(id).inert = !panel.hidden;
    if (seat === undefined) return;

    const player = session.nameOf(seat);
    const shownAt = performance.now();
    // A press this soon was meant for the table that the cover has just hidden.
    const deliberate = (act: () => void) => () => {
      if (performance.now() - shownAt > doubleTapTime) act();
    };
    const take = (): void => {
      session.uncover();
      focusTable();
    };
    const ready = button(t("cover.ready"), deliberate(take), {
      class: "primary",
      "aria-describedby": "cover-title",
    });
    fill(
      panel,
      h("h2", { id: "cover-title" }, h("small", {}, t("cover.pass")), " ", h("bdi", {}, player)),
      h("p", {}, t("cover.about")),
      ready,
      session.status.undoer !== null &&
        !session.status.room &&
        !session.posted &&
        button(t("cover.undo"), deliberate(this.undo), { class: "quiet" }),
    );
    // The key that made the last move may still be down.
    ready.addEventListener("keydown", (event) => event.repeat && event.preventDefault());
    panel.style.setProperty("--seat", colourOf(session.status.setup.game, seat));
    if (!isDialogOpen()) moveFocusTo(ready);
  }
}
