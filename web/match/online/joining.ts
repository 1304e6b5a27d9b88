import type { Engine } from "../../engine/engine.ts";
import type { RoomNote, Status } from "../../engine/reports.ts";
import { call } from "../../services/network/calling.ts";
import { laterCodes } from "../../services/network/codes.ts";
import type { Link } from "../../services/network/network.ts";
import { delayAfter, waitOrWake } from "../../services/network/waits.ts";
import { randomHex } from "../../services/random.ts";
import { findRoom, type JoinedRoom, lastName, writeRoom } from "../../services/storage/rooms.ts";
import { updateBadge } from "../../services/waiting.ts";
import { Problem } from "../../services/words.ts";
import { OnlineRoom } from "./room.ts";

/** A guest's end. It finds its way back to the host for as long as it is open. */
export class Joining extends OnlineRoom {
  /** The host has sent us away, and this is why. */
  farewell: Problem | undefined;
  isConnected = false;
  /** It said so, or the brokers no longer know it. */
  hasHostLeft = false;
  /** The code of a table that carries this one on. */
  successor: string | undefined;
  /** When the host was last with us. */
  seenAt: number;
  /** As it was stored when this visit began. */
  readonly remembered: JoinedRoom | undefined;
  private last: JoinedRoom["last"];
  private revision = 0;
  private failures = 0;
  private stored = "";

  /** `first` is a link that is open already. */
  constructor(
    engine: Engine,
    code: string,
    readonly watches: boolean,
    first?: Link,
  ) {
    const remembered = findRoom(code);
    engine.call("join", {
      saved: remembered?.guest ?? { token: randomHex(16), name: lastName(), watches },
    });
    super(engine, code);
    this.remembered = remembered;
    this.last = remembered?.last;
    this.seenAt = this.last?.time ?? Date.now();
    this.recall();
    if (first) this.attach(0, first);
    else void this.dial();
  }

  /** Null until the host has answered, unless it has on an earlier visit. */
  status(): Status | null {
    try {
      return this.engine.call("advance", { now: performance.now() });
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      this.farewell ??= new Problem("online.refused.malformed");
      return null;
    }
  }

  /** The JSON of the match's content pack. */
  pack(): string | undefined {
    return this.engine.call("received", {}).pack || undefined;
  }

  /** This table is done with, since play goes on at another. */
  giveWayTo(code: string): void {
    this.successor = code;
    this.store();
  }

  protected settle(): void {
    const { revision } = this.engine.call("received", {});
    if (revision !== this.revision) {
      this.isConnected = this.links.size > 0;
      this.hasHostLeft = false;
      this.fault = undefined;
      this.failures = 0;
      this.noteLast();
    }
    this.revision = revision;
    this.store();
    this.watcher?.refresh();
  }

  protected override hear(note: RoomNote): void {
    if (note.type === "left") this.hasHostLeft = true;
    if (note.type === "closed") {
      this.farewell = new Problem(note.reason.key, note.reason.args);
      this.store();
    }
    super.hear(note);
  }

  protected override drop(number: number, delay: number): void {
    if (!this.links.has(number)) return;
    super.drop(number, delay);
    if (this.isConnected) {
      this.seenAt = Date.now();
      this.noteLast();
      this.store();
    }
    this.isConnected = false;
    queueMicrotask(() => this.flush());
    void this.redial();
  }

  private recall(): void {
    try {
      if (this.last?.seen) this.engine.call("recall", { seen: this.last.seen });
    } catch (error) {
      // It is from another release, and the host will send it afresh.
      if (!(error instanceof Problem)) throw error;
    }
  }

  private noteLast(): void {
    const status = this.status();
    if (!status) return;
    const { id, players, actors, own = [], outcome } = status;
    const seen = outcome ? undefined : this.engine.call("lastSeen", {});
    this.last = { id, time: Date.now(), players, due: { actors, own }, seen };
  }

  private store(): void {
    const reason = this.farewell?.phrase.key ?? "";
    // The table is the other tab's to keep.
    if (reason === "online.refused.elsewhere") return;
    const status = this.status();
    if (!status && !this.remembered && this.links.size === 0) return;
    const guest = this.engine.call("received", {}).saved;
    // After an update, or once there is room, the seat is still ours.
    const isFinal = /closed|removed/.test(reason) || this.successor !== undefined;
    const isOver = isFinal || (status ? status.outcome !== null : this.remembered?.isOver === true);
    const gist = JSON.stringify([guest, isOver, this.last?.time, this.revision]);
    if (gist === this.stored) return;
    this.stored = gist;
    const last = this.last && {
      ...this.last,
      ...(status?.pending ? { due: { ...this.last.due, actors: [] } } : {}),
      ...(isOver && { seen: undefined }),
    };
    writeRoom(this.code, { guest, game: this.engine.game.id, isOver, last });
    updateBadge();
  }

  private async redial(): Promise<void> {
    if ((await waitOrWake(delayAfter(this.failures++), this.ended.signal)) === "woken")
      this.failures = 1;
    await this.dial();
  }

  private async dial(): Promise<void> {
    if (this.hasEnded || this.farewell || this.successor) return;
    try {
      const { code, link } = await call([this.code, ...(this.fault ? laterCodes(this.code) : [])]);
      if (code === this.code || this.hasEnded) return this.attach(0, link);
      link.close();
      this.giveWayTo(code);
    } catch (error) {
      this.fault = error instanceof Problem ? error : new Problem("online.step.link");
      if (this.fault.phrase.key === "online.step.table") this.hasHostLeft = true;
      if (/silent|link|relay/.test(this.fault.phrase.key)) this.hasHostLeft = false;
      void this.redial();
    }
    this.flush();
  }
}
