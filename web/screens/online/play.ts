import type { Spots } from "../../engine/calls.ts";
import type { RoomNote } from "../../engine/reports.ts";
import { createMatch, keepFinished } from "../../match/importing.ts";
import type { Navigation } from "../../match/navigation.ts";
import { Hosting } from "../../match/online/hosting.ts";
import { Joining } from "../../match/online/joining.ts";
import { formerDevice, hostDevice } from "../../match/online/seats.ts";
import { absentIn, standingOfGuest, standingOfHost } from "../../match/online/standing.ts";
import { carryOn, prepareToFollow } from "../../match/online/succession.ts";
import { rematchOf } from "../../match/results.ts";
import type { Session } from "../../match/session.ts";
import { ask } from "../../services/dialog.ts";
import { messageOf, notify } from "../../services/notices.ts";
import type { Sharing } from "../../services/storage/saves.ts";
import { sentences, t } from "../../services/words.ts";
import { deviceName } from "./people.ts";
import { afreshIn, StandingNotice } from "./standing-notice.ts";
import { Strip } from "./strip.ts";

const report = (error: unknown): void => notify("visit", messageOf(error));

/** Joins one match's screen to its online table, which may outlive it. */
export class OnlinePlay {
  private readonly strip: Strip;
  /** The table has closed, or gone on to a rematch. */
  private isOver = false;
  private readonly notice: StandingNotice;
  private badge: string | undefined;
  private hasKeptRecord = false;
  private isWaitingForGuests: boolean;

  constructor(
    private readonly table: Hosting | Joining,
    private readonly session: Session,
    private readonly navigation: Navigation,
    private readonly screen: { spots(): Spots; save(): void; repaint(): void },
  ) {
    this.strip = new Strip(table, session, screen.spots, () => this.goOffline());
    const { id, room, own = [] } = session.status;
    const before = table instanceof Joining ? table.remembered : undefined;
    const ways = {
      "carry-on": () => this.carryOn().catch(report),
      "take-seat": () => this.follow(),
      lobby: navigation.lobby,
    };
    this.notice = new StandingNotice(
      session,
      ways,
      before?.last?.id === id ? before.last.due.own : own,
    );
    table.watcher = {
      refresh: () => this.refresh(),
      hear: (note: RoomNote) => this.strip.hear(note),
    };
    if (table instanceof Hosting) void table.attend(() => this.isAnyoneAway());
    if (room && before?.guest.claims && !before.last)
      this.tellOfSuccession(deviceName(session.status, room, hostDevice));
    const expectsNobody = room?.chairs.every(({ holder }) => holder !== formerDevice);
    this.isWaitingForGuests =
      table instanceof Hosting && room?.guests.length === 0 && expectsNobody === true;
    if (this.isWaitingForGuests) this.invite();
  }

  /** A host is asked, since its guests cannot play without it. */
  async mayLeave(): Promise<boolean> {
    const { room, outcome } = this.session.status;
    const hasPlayers = room?.chairs.some(({ holder }) => room.guests[holder]?.isPresent);
    if (this.table instanceof Joining || outcome || !hasPlayers) return true;
    return ask({
      title: t("online.leave.title"),
      text: t("online.leave.about"),
      yes: t("online.leave"),
    });
  }

  /** For the host's save. */
  sharing(): Sharing {
    return this.table instanceof Hosting && !this.isOver ? { table: this.table.saved() } : {};
  }

  /** Call after every save. Frames leave once the change has been shown. */
  send(): void {
    queueMicrotask(() => this.table.flush());
  }

  sync(): void {
    const { table, session } = this;
    const { status, nameOf } = session;
    const standing =
      table instanceof Joining
        ? standingOfGuest(table, status, nameOf)
        : standingOfHost(table, status, nameOf);
    this.notice.show(standing);
    this.strip.update(standing.badge);
    if (standing.badge === this.badge) return;
    this.badge = standing.badge;
    if (standing.isFinal) session.close();
    // The clocks have stopped or started, and a kept move may show.
    this.screen.repaint();
  }

  invite(): void {
    this.strip.openPeople();
  }

  askRematch(): void {
    if (this.strip.tell({ type: "rematch" }) && !this.isOver)
      notify("refused", t("online.rematch.asked"));
  }

  stop(): void {
    this.table.watcher = undefined;
    this.strip.stop();
    this.notice.stop();
  }

  private refresh(): void {
    const { table, session } = this;
    if (this.isOver) return;
    const id = table instanceof Joining ? table.status()?.id : session.status.id;
    if (table instanceof Joining && table.successor) void this.follow();
    else if (id === undefined) this.sync();
    if (this.isOver || id === undefined) return;
    if (id !== session.status.id) {
      this.isOver = true;
      void this.navigation.carryRoom();
      return;
    }
    session.refresh();
    this.sync();
    const { room, outcome, isPaused } = session.status;
    if (this.isWaitingForGuests && room?.guests.length && !isPaused) {
      this.isWaitingForGuests = false;
      this.strip.closePeople();
    }
    if (table instanceof Hosting && room?.isRematchAgreed) this.beginRematch().catch(report);
    if (table instanceof Hosting || !outcome || this.hasKeptRecord) return;
    this.hasKeptRecord = true;
    try {
      keepFinished(table.engine, session.record());
    } catch (error) {
      report(error);
    }
  }

  private isAnyoneAway(): boolean {
    const { status } = this.session;
    return !this.isOver && !status.outcome && absentIn(status).length > 0;
  }

  private tellOfSuccession(player: string): void {
    notify(
      "imported",
      sentences([t("online.carried-on", { player }), afreshIn(this.session, player)]),
    );
  }

  private async carryOn(): Promise<void> {
    const { table, session } = this;
    const player = session.nameOf(session.humans[0] ?? 0);
    const text = sentences([t("online.carry-on.about"), afreshIn(session, player)]);
    if (
      !(table instanceof Joining) ||
      !(await ask({ title: t("online.carry-on.title"), text, yes: t("online.way.carry-on") }))
    )
      return;
    const id = await carryOn(table);
    if (!id) return table.flush();
    this.isOver = true;
    await this.navigation.open(id);
    this.tellOfSuccession(player);
  }

  /** Goes to the table that has carried this one on. */
  private async follow(): Promise<void> {
    const { successor } = this.table;
    if (!successor) return;
    this.isOver = true;
    prepareToFollow(successor, this.session.status);
    this.screen.save();
    await this.navigation.follow(`join=${successor}`);
  }

  private async beginRematch(): Promise<void> {
    this.isOver = true;
    const id = await createMatch(rematchOf(this.session));
    this.screen.save();
    await this.navigation.carryRoom(id);
  }

  private async goOffline(): Promise<void> {
    if (!(this.table instanceof Hosting)) return;
    this.isOver = true;
    this.screen.save();
    await this.table.close();
    await this.navigation.open(this.session.status.id);
  }
}
