import { isDialogOpen } from "../services/dialog.ts";
import type { Pace } from "./pace.ts";
import type { Session } from "./session.ts";

const lookAgain = 250;

/** Starts a round's timer once its player can see the table, and the last round has played out. */
export class RoundTimer {
  private waiting: AbortController | undefined;

  constructor(
    private readonly session: Session,
    private readonly pace: Pace,
  ) {}

  /** Call after every change. */
  sync(): void {
    this.startAfter(0);
  }

  private startAfter(delay: number): void {
    this.stop();
    const seat = this.session.untimedWriter();
    if (seat === undefined) return;
    this.waiting = new AbortController();
    this.pace.after(delay, this.waiting.signal, () => {
      // Otherwise round after round would run out behind another tab.
      if (document.hidden || isDialogOpen()) this.startAfter(lookAgain);
      else this.session.request({ kind: "start-timer", seat });
    });
  }

  stop(): void {
    this.waiting?.abort();
  }
}
