import type { RoomMessage, Spots } from "../../engine/calls.ts";
import type { Room, RoomNote, Status } from "../../engine/reports.ts";
import type { OnlineRoom } from "../../match/online/room.ts";
import type { Session } from "../../match/session.ts";
import { fill, h, iconButton, part } from "../../services/dom.ts";
import { colourOf } from "../../services/games.ts";
import { messageOf, notify } from "../../services/notices.ts";
import { t } from "../../services/words.ts";
import { deviceName, People, presenceOf } from "./people.ts";
import { clearSignals, openSignals, showPointing, showReaction } from "./signals.ts";

/** The strip above an online match: who is there, whose turn it is, and how to reach them. */
export class Strip {
  private readonly seats = h("ul", { "aria-label": t("online.people") });
  private people: People | undefined;
  private shown = "";
  private badge: string | undefined;

  constructor(
    private readonly table: OnlineRoom,
    private readonly session: Session,
    private readonly spots: () => Spots,
    private readonly goOffline: () => unknown,
  ) {
    fill(
      part("room"),
      this.seats,
      iconButton("react", t("online.react"), () =>
        openSignals(session.engine.game, spots, (message) => this.tell(message)),
      ),
      iconButton("people", t("online.table"), () => this.openPeople()),
    );
    part("room").hidden = false;
    part("room").setAttribute("aria-label", t("online.table"));
  }

  openPeople(): void {
    this.people = new People(this.table, this.goOffline);
    this.update(this.badge);
  }

  closePeople(): void {
    this.people?.dialog.close();
  }

  /** False if it is refused. */
  tell(message: RoomMessage): boolean {
    try {
      this.table.tell(message);
      return true;
    } catch (error) {
      notify("refused", messageOf(error));
      return false;
    }
  }

  /** A `badge` takes the place of the seats. */
  update(badge: string | undefined): void {
    this.badge = badge;
    const { status } = this.session;
    if (!status.room) return;
    if (this.people?.dialog.open) this.people.update(status, status.room);
    const shown = JSON.stringify([status.room, status.players, status.actors, badge]);
    if (shown === this.shown) return;
    this.shown = shown;
    fill(
      this.seats,
      ...(badge
        ? [h("li", { class: "away" }, h("span", { role: "status" }, badge))]
        : this.chips(status, status.room)),
    );
  }

  hear(note: RoomNote): void {
    const { status, say } = this.session;
    if (note.type === "refused") notify("refused", say(note.reason));
    if (!("device" in note) || !status.room) return;
    const name = deviceName(status, status.room, note.device);
    if (note.type === "react") showReaction(name, note.what);
    else showPointing(this.session.engine.game, name, note.what, this.spots());
  }

  stop(): void {
    part("room").hidden = true;
    clearSignals();
  }

  private chips(status: Status, room: Room): HTMLElement[] {
    const chips = status.players.map(({ kind }, seat) => {
      const presence = presenceOf(status, room, seat);
      const isDue = status.actors.includes(seat);
      const name = this.session.nameOf(seat);
      const state = t(
        room.chairs[seat]?.wantsRematch ? "online.seat.rematch" : `online.seat.${presence}`,
      );
      const chip = h(
        "li",
        { class: presence, "aria-current": isDue && "true" },
        h("bdi", {}, name),
        h("small", {}, presence === "computer" && name === state ? t(`level.${kind}`) : state),
        isDue && h("span", { class: "unseen" }, t("online.due")),
      );
      chip.style.setProperty("--seat", colourOf(status.setup.game, seat));
      return chip;
    });
    const count = room.guests.filter(
      ({ isPresent }, guest) => isPresent && !room.chairs.some(({ holder }) => holder === guest),
    ).length;
    return count > 0
      ? [
          ...chips,
          h(
            "li",
            { class: "watchers" },
            h("b", {}, String(count)),
            h("small", {}, t("online.watching")),
          ),
        ]
      : chips;
  }
}
