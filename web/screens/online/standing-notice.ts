import type { Standing } from "../../match/online/standing.ts";
import type { Session } from "../../match/session.ts";
import { sideName } from "../../services/games.ts";
import { notify, withdraw } from "../../services/notices.ts";
import { allOf, messages, t } from "../../services/words.ts";

type Ways = Record<NonNullable<Standing["way"]>, () => unknown>;

/** What could not be kept when `player` carried a table on. A game may say it more exactly. */
export function afreshIn({ status, engine }: Session, player: string): string {
  const own = `${status.setup.game}.afresh`;
  return t(
    own in messages ? own : engine.game.secrets ? "online.afresh.secrets" : "online.afresh",
    {
      player,
    },
  );
}

/** Tells the player how things stand at an online table, once for each change. */
export class StandingNotice {
  private shown = "";

  /** `seats` are those that this device had when it last looked. */
  constructor(
    private readonly session: Session,
    private readonly ways: Ways,
    private seats: number[],
  ) {}

  show({ sentence, way }: Standing): void {
    this.tellOfSeats();
    const shown = `${sentence} ${way}`;
    if (shown === this.shown) return;
    this.shown = shown;
    if (!sentence) withdraw("online");
    else if (!way) notify("online", sentence);
    else
      notify("online", sentence, {
        label: t(`online.way.${way}`),
        act: this.ways[way],
        isOnlyWayOn: way === "carry-on",
      });
  }

  stop(): void {
    withdraw("online", "seat");
  }

  private tellOfSeats(): void {
    const { own = [], setup, pending } = this.session.status;
    const sides = (seats: number[], without: number[]): string =>
      allOf(
        seats.filter((seat) => !without.includes(seat)).map((seat) => sideName(setup.game, seat)),
      );
    const [lost, gained] = [sides(this.seats, own), sides(own, this.seats)];
    this.seats = own;
    // The host makes these changes itself.
    if (pending === undefined) return;
    if (lost) notify("seat", t("online.seat.lost", { sides: lost }));
    else if (gained) notify("seat", t("online.seat.gained", { sides: gained }));
  }
}
