import type { Action } from "../../engine/calls.ts";
import type { Session } from "../../match/session.ts";
import { ask } from "../../services/dialog.ts";
import { t } from "../../services/words.ts";

/** The questions put to the humans at this device: to confirm an action, or to answer an offer. */
export class Offers {
  private current: { key: string; withdraw: AbortController } | undefined;

  constructor(private readonly session: Session) {}

  async act(action: Action): Promise<void> {
    const { session } = this;
    const seat = session.seatFor(action);
    // A human opponent is asked about a draw anyway, but a computer would accept a slip at once.
    if (action === "resign" || (action === "offer-draw" && session.humans.length === 1)) {
      const text = t(`${action}.about`, { player: session.nameOf(seat) });
      const isSure = await ask({ title: t(`${action}.title`), text, yes: t(`text.${action}`) });
      if (!isSure || session.status.outcome) return;
    }
    session.request({ kind: action, seat });
  }

  /** Call after every change. */
  sync(): void {
    const { session } = this;
    const { offer } = session.status;
    const key = JSON.stringify([offer, session.humans]);
    if (key === this.current?.key) return;
    this.stop();
    this.current = { key, withdraw: new AbortController() };
    const seat = offer?.waiting.find((waiting) => session.humans.includes(waiting));
    if (!offer || seat === undefined) return;

    const { signal } = this.current.withdraw;
    const names = { from: session.nameOf(offer.from), player: session.nameOf(seat) };
    const title = t(`offer.${offer.kind}.title`);
    const text = t(`offer.${offer.kind}`, names);
    void ask({ title, text, yes: t("offer.accept"), no: t("offer.decline"), signal }).then(
      (accepts) => {
        if (!signal.aborted) session.request({ kind: accepts ? "accept" : "decline", seat });
      },
    );
  }

  stop(): void {
    this.current?.withdraw.abort();
    this.current = undefined;
  }
}
