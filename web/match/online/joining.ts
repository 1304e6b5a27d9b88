import type { Engine } from "../../engine/engine.ts";
import type { RoomNote, Status } from "../../engine/reports.ts";
import { call } from "../../services/network/broker.ts";
import type { Link } from "../../services/network/network.ts";
import { randomHex } from "../../services/random.ts";
import { findRoom, lastName, writeRoom } from "../../services/storage/rooms.ts";
import { Problem } from "../../services/words.ts";
import { OnlineRoom } from "./room.ts";

export const timeToRetry = 1500;
/** A fault is not worth a word until it has lasted this long, once the table has been reached. */
const patience = 20_000;

/** A guest's end. It finds its way back to the host for as long as it is open. */
export class Joining extends OnlineRoom {
  /** The host has sent us away, and this is why. */
  farewell: Problem | undefined;
  isConnected = false;
  private revision = 0;
  private lostAt = Number.NEGATIVE_INFINITY;
  private stored = "";

  /** `first` is a link that is open already. */
  constructor(engine: Engine, code: string, watches: boolean, first?: Link) {
    const saved = findRoom(code)?.guest ?? { token: randomHex(16), name: lastName(), watches };
    engine.call("join", { saved });
    super(engine, code);
    if (first) this.attach(0, first);
    else void this.dial();
  }

  /** Null until the host has answered. */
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

  protected settle(): void {
    const { revision } = this.engine.call("received", {});
    if (revision !== this.revision && this.links.size > 0) {
      this.isConnected = true;
      this.fault = undefined;
    }
    this.revision = revision;
    this.store();
    this.watcher?.refresh();
  }

  protected override hear(note: RoomNote): void {
    if (note.type === "closed") this.farewell = new Problem(note.reason.key, note.reason.args);
    super.hear(note);
  }

  protected override drop(number: number, delay: number): void {
    if (!this.links.has(number)) return;
    super.drop(number, delay);
    if (this.isConnected) this.lostAt = performance.now();
    this.isConnected = false;
    setTimeout(() => this.dial(), timeToRetry);
  }

  private store(): void {
    // The table is the other tab's to keep.
    if (this.farewell?.phrase.key === "online.refused.elsewhere") return;
    const status = this.status();
    const table = {
      guest: this.engine.call("received", {}).saved,
      game: this.engine.game.id,
      isOver: Boolean(status?.outcome) || this.farewell !== undefined,
    };
    const text = JSON.stringify(table);
    if (text !== this.stored && (status || this.links.size > 0)) {
      this.stored = text;
      writeRoom(this.code, table);
    }
  }

  private async dial(): Promise<void> {
    if (this.hasEnded || this.farewell) return;
    try {
      this.attach(0, await call(this.code));
    } catch (error) {
      if (performance.now() - this.lostAt > patience) {
        this.fault = error instanceof Problem ? error : new Problem("online.step.link");
      }
      this.flush();
      setTimeout(() => this.dial(), timeToRetry);
    }
  }
}
