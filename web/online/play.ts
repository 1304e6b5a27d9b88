import type { Engine } from "../engine/engine.ts";
import type { Spots, TableNote } from "../engine/messages.ts";
import type { Navigation } from "../navigation.ts";
import { messageOf, notify } from "../notices.ts";
import { rematchOf } from "../play/ending.ts";
import type { Session } from "../play/session.ts";
import { createMatch, keepFinished } from "../share/importing.ts";
import type { Company } from "../storage/saves.ts";
import { t } from "../text.ts";
import { Hosting } from "./hosting.ts";
import { Joining } from "./joining.ts";
import { Strip } from "./strip.ts";
import type { OnlineTable } from "./table.ts";

/** Joins one match's screen to its online table, which may outlive it. */
export class OnlinePlay {
  private readonly strip: Strip;
  /** The table has closed, or gone on to a rematch. */
  private isOver = false;
  private hasKeptRecord = false;
  private isWaitingForGuests: boolean;

  constructor(
    private readonly engine: Engine,
    private readonly table: OnlineTable,
    private readonly session: Session,
    private readonly navigation: Navigation,
    private readonly screen: { spots(): Spots; save(): void },
  ) {
    this.strip = new Strip(table, session, screen.spots, () => this.goOffline());
    table.watcher = {
      refresh: () => this.refresh(),
      hear: (note: TableNote) => this.strip.hear(note),
    };
    this.isWaitingForGuests = table instanceof Hosting && session.status.room?.guests.length === 0;
    if (this.isWaitingForGuests) this.invite();
  }

  /** For the host's save. */
  company(): Company {
    return this.table instanceof Hosting && !this.isOver ? { table: this.table.saved() } : {};
  }

  /** Call after every save. Frames leave once the change has been shown. */
  send(): void {
    queueMicrotask(() => this.table.flush());
  }

  update(): void {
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
    if (table instanceof Joining && table.status()?.id !== session.status.id) {
      this.isOver = true;
      void this.navigation.carryTable();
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
      keepFinished(this.engine, session.record());
    } catch (error) {
      report(error);
    }
  }

  private async beginRematch(): Promise<void> {
    this.isOver = true;
    const id = await createMatch(rematchOf(this.session));
    this.screen.save();
    await this.navigation.carryTable(id);
  }

  private async goOffline(): Promise<void> {
    if (!(this.table instanceof Hosting)) return;
    this.isOver = true;
    this.screen.save();
    await this.table.close();
    await this.navigation.open(this.session.status.id);
  }
}
