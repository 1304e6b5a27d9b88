import type { Navigation } from "../../match/navigation.ts";
import { noteResult } from "../../match/results.ts";
import type { Change, Session } from "../../match/session.ts";
import { isDialogOpen } from "../../services/dialog.ts";
import { messageOf, notify } from "../../services/notices.ts";
import { settleProgress } from "../../services/storage/progress.ts";
import { later } from "../../services/words.ts";
import type { Review } from "../coach/review.ts";
import { markTheEnd } from "./celebration.ts";
import { hideEnding, showEnding } from "./ending.ts";
import type { Views } from "./views.ts";

/** The end of a match: its result, the celebration, the end screen and the review. */
export class Finale {
  private waiting = new AbortController();
  private review: Review | undefined;
  private isOpen = true;

  constructor(
    private readonly session: Session,
    private readonly views: Views,
    private readonly navigation: Navigation,
    private readonly askRematch: (() => void) | undefined,
  ) {}

  /** Call after every change that is not quiet. A guide has an ending of its own. */
  follow({ news }: Change, isGuided: boolean): void {
    const { session } = this;
    if (news.length > 0) this.review?.forget();
    this.waiting.abort();
    hideEnding();
    if (!session.status.outcome || news.length === 0) return;
    settleProgress();
    if (!isGuided) noteResult(session);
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
    const review = (): unknown =>
      this.openReview().catch((error: unknown) => notify("visit", messageOf(error)));
    showEnding(this.session, this.navigation, review, this.askRematch);
  }

  stop(): void {
    this.isOpen = false;
    this.waiting.abort();
  }

  private async openReview(): Promise<void> {
    const { Review } = await later(import("../coach/review.ts"));
    this.review ??= new Review(this.session, this.views.coach, this.navigation);
    if (this.isOpen && !isDialogOpen()) this.review.open();
  }
}
