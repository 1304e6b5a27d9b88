import type { Engine } from "../../engine/engine.ts";
import { answerCalls } from "../../services/network/broker.ts";
import { answering } from "../../services/network/greeting.ts";
import type { Link } from "../../services/network/network.ts";
import type { HostedRoom } from "../../services/storage/saves.ts";
import { OnlineRoom } from "./room.ts";

/** The host's end. The engine must have the match open. */
export class Hosting extends OnlineRoom {
  /** The broker has our code. */
  isListed = false;
  private lastLink = 0;
  private readonly secret: string;

  constructor(engine: Engine, table: HostedRoom) {
    engine.call("openRoom", { saved: table.room });
    super(engine, table.code);
    this.secret = table.secret;
    const report = (fault?: typeof this.fault): void => {
      this.fault = fault;
      this.isListed = !fault;
      this.flush();
    };
    answerCalls(table, this.ended.signal, (link) => this.admit(link), report);
  }

  admit(link: Link): void {
    this.attach(++this.lastLink, answering(link, this.engine.game.id));
  }

  saved(): HostedRoom {
    return { code: this.code, secret: this.secret, room: this.engine.call("savedRoom", {}) };
  }

  /** Tells the guests, and waits for that to leave. */
  async close(): Promise<void> {
    this.engine.call("closeRoom", {});
    this.flush();
    await new Promise((done) => setTimeout(done, 300));
  }

  protected settle(): void {
    this.watcher?.refresh();
  }
}
