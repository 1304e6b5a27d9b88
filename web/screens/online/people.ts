// The dialog of an online table: the invitation, the seats and the guests.

import type { RoomMessage } from "../../engine/calls.ts";
import type { Room, Status } from "../../engine/reports.ts";
import { Hosting } from "../../match/online/hosting.ts";
import type { OnlineRoom } from "../../match/online/room.ts";
import { formerDevice, hostDevice, noDevice } from "../../match/online/seats.ts";
import { ask, openDialog } from "../../services/dialog.ts";
import { button, type Child, fill, h, select } from "../../services/dom.ts";
import { colourOf, playerName, sideName } from "../../services/games.ts";
import { shownCode } from "../../services/network/codes.ts";
import { messageOf } from "../../services/notices.ts";
import { lastName } from "../../services/storage/rooms.ts";
import { t } from "../../services/words.ts";
import { inviteDirectly } from "./direct-dialogs.ts";
import { linkPanel, onlineLink } from "./link-panel.ts";

export function deviceName({ setup, players }: Status, room: Room, device: number): string {
  const seat = room.chairs.findIndex(
    ({ holder }, at) => holder === device && players[at]?.kind === "human",
  );
  if (seat >= 0) return playerName(setup.game, players, seat);
  return device === hostDevice
    ? t("online.host")
    : room.guests[device]?.name || t("online.guest", { number: device + 1 });
}

/** How a seat stands, as the last part of a catalogue key. */
export function presenceOf({ players }: Status, room: Room, seat: number): string {
  const { holder = hostDevice } = room.chairs[seat] ?? {};
  if (players[seat]?.kind !== "human") return "computer";
  if (holder === room.device) return "here";
  if (holder === noDevice) return "open";
  return holder === hostDevice || room.guests[holder]?.isPresent ? "connected" : "away";
}

export class People {
  private readonly seats = h("div");
  private readonly guests = h("ul", { class: "guests" });
  private readonly broker = h("p", { role: "status" });
  private readonly fault = h("p", { class: "fault", role: "alert" });
  private shown = "";
  readonly dialog: HTMLDialogElement;

  constructor(
    private readonly table: OnlineRoom,
    goOffline: () => unknown,
  ) {
    const close = async (): Promise<void> => {
      const question = {
        title: t("online.close"),
        text: t("online.close.about"),
        yes: t("online.close"),
      };
      if (await ask(question)) goOffline();
    };
    const name = h("input", {
      maxlength: "40",
      dir: "auto",
      autocomplete: "nickname",
      value: lastName(),
    });
    name.addEventListener("change", () => this.tell({ type: "name", name: name.value }));
    const isHost = table instanceof Hosting;
    this.dialog = openDialog(
      t("online.table"),
      !isHost && h("label", {}, t("online.name"), name),
      h(
        "p",
        { class: "code" },
        h("small", {}, t("online.code")),
        h("strong", {}, shownCode(table.code)),
      ),
      linkPanel(t("online.link"), onlineLink(`join=${table.code}`)),
      isHost && this.broker,
      this.seats,
      this.guests,
      this.fault,
      isHost &&
        h(
          "div",
          { class: "choices" },
          button(t("online.direct"), () => inviteDirectly(table)),
          button(t("online.close"), close),
        ),
    );
  }

  update(status: Status, room: Room): void {
    const { table } = this;
    const isListed = table instanceof Hosting && table.isListed;
    const words = table.fault?.message ?? t(isListed ? "online.listed" : "online.listing");
    if (this.broker.textContent !== words) this.broker.textContent = words;
    const shown = JSON.stringify([room, status.players]);
    if (shown === this.shown) return;
    this.shown = shown;
    fill(this.seats, ...status.players.map((_, seat) => this.seatRow(status, room, seat)));
    const rows = room.guests.map(({ isPresent }, guest) => {
      const name = deviceName(status, room, guest);
      const remove = button(t("online.remove"), () => this.tell({ type: "remove", guest }), {
        "aria-label": t("online.remove.name", { name }),
      });
      const isSeated = room.chairs.some(({ holder }) => holder === guest);
      return (
        (isPresent || isSeated) &&
        h(
          "li",
          {},
          h("bdi", {}, name),
          h("small", {}, t(isSeated ? "online.plays" : "online.watches")),
          room.device === hostDevice && remove,
        )
      );
    });
    fill(this.guests, ...rows);
  }

  private tell(message: RoomMessage): void {
    try {
      this.fault.textContent = "";
      this.table.tell(message);
    } catch (error) {
      this.fault.textContent = messageOf(error);
    }
  }

  private seatRow(status: Status, room: Room, seat: number): HTMLElement {
    const side = sideName(status.setup.game, seat);
    const row = h(
      "div",
      { class: "seat" },
      h("span", { class: "side" }, side),
      this.seatControl(status, room, seat, side),
    );
    row.style.setProperty("--seat", colourOf(status.setup.game, seat));
    return row;
  }

  private seatControl(status: Status, room: Room, seat: number, side: string): Child {
    const presence = presenceOf(status, room, seat);
    const { holder = hostDevice, standIn = null } = room.chairs[seat] ?? {};
    if (room.device !== hostDevice && presence === "open")
      return button(t("online.sit"), () => this.tell({ type: "sit", seat }));
    if (room.device !== hostDevice || (presence === "computer" && !standIn))
      return h("span", {}, t(`online.seat.${presence}`));
    const guests = [...room.guests.keys()].filter((guest) => !room.guests[guest]?.isRemoved);
    const useOf = (guest: number): string => (guest === holder ? "back" : String(guest));
    const choices: [string, string][] = [
      ...guests.map((guest): [string, string] => [useOf(guest), deviceName(status, room, guest)]),
      ["here", t("online.seat.here")],
      ["open", t("online.seat.open")],
      ["medium", t("online.stand-in")],
    ];
    if (holder === formerDevice) choices.unshift(["back", t("online.seat.kept")]);
    const isHeld = holder >= 0 || holder === formerDevice;
    const control = select(
      choices,
      standIn ?? (isHeld ? "back" : presence),
      t("seat.kind", { side }),
    );
    control.addEventListener("change", () => {
      const guest = Number(control.value);
      this.tell(
        Number.isNaN(guest)
          ? { type: "assign", seat, use: control.value }
          : { type: "give", seat, guest },
      );
    });
    return control;
  }
}
