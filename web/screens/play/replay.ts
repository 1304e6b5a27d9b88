import type { Pace } from "../../match/pace.ts";
import type { Session } from "../../match/session.ts";
import { iconButton, setPressed } from "../../services/dom.ts";
import { t } from "../../services/words.ts";

const beat = 550;

/** Plays past moves out, one after another, until the player steps in. */
export class Replay {
  readonly button = iconButton("replay", t("replay"), () => this.toggle());
  private playing: AbortController | undefined;

  constructor(
    private readonly session: Session,
    private readonly pace: Pace,
  ) {
    this.stop();
  }

  get isPlaying(): boolean {
    return this.playing !== undefined;
  }

  playFrom(first: number): void {
    const { session } = this;
    this.stop();
    this.playing = new AbortController();
    const { signal } = this.playing;
    setPressed(this.button, true, "pause");
    const step = (moves: number): void => {
      session.review(moves);
      this.pace.after(beat, signal, () => {
        if (session.shownMoves === moves && moves < session.status.moves) step(moves + 1);
        else this.stop();
      });
    };
    step(first);
  }

  stop(): void {
    this.playing?.abort();
    this.playing = undefined;
    setPressed(this.button, false, "replay");
  }

  private toggle(): void {
    const { shownMoves, status } = this.session;
    if (this.playing) this.stop();
    else this.playFrom(shownMoves < status.moves ? shownMoves : 0);
  }
}
