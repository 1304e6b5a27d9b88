import type { Session } from "../../match/session.ts";
import { playSound } from "../../services/sound.ts";
import { t } from "../../services/words.ts";

/** Calls the player back to a tab in the background, by its title and a chime. */
export class TurnSignal {
  private readonly title = document.title;
  private wasDue = true;

  constructor(
    private readonly session: Session,
    signal: AbortSignal,
  ) {
    document.addEventListener("visibilitychange", () => this.sync(), { signal });
    signal.addEventListener("abort", () => {
      document.title = this.title;
    });
  }

  /** Call after every change. */
  sync(): void {
    const { humans, status } = this.session;
    const awaited = [...status.actors, ...(status.offer?.waiting ?? [])];
    const isDue = !status.outcome && awaited.some((seat) => humans.includes(seat));
    const isMissed = isDue && document.hidden;
    document.title = isMissed ? t("title.turn", { title: this.title }) : this.title;
    if (isMissed && !this.wasDue) playSound("turn");
    this.wasDue = isDue;
  }
}
