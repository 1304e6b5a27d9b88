import { dialogChanges, isDialogOpen } from "../services/dialog.ts";
import type { Session } from "./session.ts";

/** On one device, time stands still while something lies over the table. */
export class Pauses {
  constructor(
    private readonly session: Session,
    signal: AbortSignal,
  ) {
    dialogChanges.addEventListener("change", () => this.apply(), { signal });
    document.addEventListener("visibilitychange", () => this.apply(), { signal });
  }

  /** Call after every change. A pause is a change too, so it waits for this one to be over. */
  sync(): void {
    queueMicrotask(() => this.apply());
  }

  private apply(): void {
    const { status, awaited, isCovered } = this.session;
    if (status.room || status.clocks.length === 0) return;
    // A clock is for thinking, which can be done in another tab. A round would be played unseen.
    const isUnseen = document.hidden && status.isDrafting;
    this.session.pause(isDialogOpen() || (awaited !== undefined && isCovered) || isUnseen);
  }
}
