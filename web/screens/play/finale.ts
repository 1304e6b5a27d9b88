import type { Navigation } from "../../match/navigation.ts";
import { noteResult } from "../../match/results.ts";
import type { Change, Session } from "../../match/session.ts";
import { settleProgress } from "../../services/storage/progress.ts";
import { notePreset } from "../game-screen.ts";
import { markTheEnd } from "./celebration.ts";
import { hideEnding, showEnding } from "./ending.ts";
import type { Views } from "./views.ts";

/** The end of a match: its result, the celebration and the end screen. */
export class Finale {
  private waiting = new AbortController();

  constructor(
    private readonly session: Session,
    private readonly views: Views,
    private readonly navigation: Navigation,
    private readonly askRematch: (() => void) | undefined,
  ) {}

  /** Call after every change that is not quiet. A guide has an ending of its own. */
  follow({ news }: Change, isGuided: boolean): void {
    const { session } = this;
    this.waiting.abort();
    hideEnding();
    if (!session.status.outcome || news.length === 0) return;
    settleProgress();
    if (!isGuided && noteResult(session)) void notePreset(session);
    this.whenStill(() => {
      markTheEnd(session);
      if (!isGuided) this.show();
    });
  }

  whenStill(act: () => void): void {
    this.waiting = new AbortController();
    this.views.pace.after(0, this.waiting.signal, act);
  }

  show(): void {
    this.views.playback.stop();
    showEnding(this.session, this.navigation, this.askRematch);
  }

  stop(): void {
    this.waiting.abort();
  }
}
