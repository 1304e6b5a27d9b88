import type { Spots } from "../../engine/calls.ts";
import type { RoomNote } from "../../engine/reports.ts";
import { createMatch, keepFinished } from "../../match/importing.ts";
import type { Navigation } from "../../match/navigation.ts";
import { Hosting } from "../../match/online/hosting.ts";
import { Joining } from "../../match/online/joining.ts";
import type { OnlineRoom } from "../../match/online/room.ts";
import { rematchOf } from "../../match/results.ts";
import type { Session } from "../../match/session.ts";
import { messageOf, notify } from "../../services/notices.ts";
import type { Sharing } from "../../services/storage/saves.ts";
import { t } from "../../services/words.ts";
import { Strip } from "./strip.ts";

/** Joins one match's screen to its online table, which may outlive it. */
export class OnlinePlay {
  private readonly strip: Strip;
  /** The table has closed, or gone on to a rematch. */
  private isOver = false;
  private hasKeptRecord = false;
  private isWaitingForGuests: boolean;

  constructor(
    private readonly table: OnlineRoom,
    private readonly session: Session,
    private readonly navigation: Navigation,
    private readonly screen: { spots(): Spots; save(): void },
  ) {
    this.strip = new Strip(table, session, screen.spots, () => this.goOffline());
    table.watcher = {
      refresh: () => this.refresh(),
      hear: (note: RoomNote) => this.strip.hear(note),
    };
    this.isWaitingForGuests = table instanceof Hosting && session.status.room?.guests.length === 0;
    if (this.isWaitingForGuests) this.invite();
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
    this.strip.update();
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
  }

  private refresh(): void {
    const { table, session } = this;
    if (this.isOver) return;
    const id = table instanceof Joining ? table.status()?.id : session.status.id;
    if (id === undefined) {
      this.strip.update();
      return;
    }
    if (id !== session.status.id) {
      this.isOver = true;
      void this.navigation.carryRoom();
      return;
    }
    session.refresh();
    this.strip.update();
    const { room, outcome, isPaused } = session.status;
    if (this.isWaitingForGuests && room?.guests.length && !isPaused) {
      this.isWaitingForGuests = false;
      this.strip.closePeople();
    }
    const report = (error: unknown): void => notify("online", messageOf(error));
    if (table instanceof Hosting && room?.isRematchAgreed) this.beginRematch().catch(report);
    if (table instanceof Hosting || !outcome || this.hasKeptRecord) return;
    this.hasKeptRecord = true;
    try {
      keepFinished(table.engine, session.record());
    } catch (error) {
      report(error);
    }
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
