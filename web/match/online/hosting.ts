import type { Engine } from "../../engine/engine.ts";
import { answerCalls } from "../../services/network/answering.ts";
import { call } from "../../services/network/calling.ts";
import { laterCodes } from "../../services/network/codes.ts";
import { answering } from "../../services/network/greeting.ts";
import type { Link } from "../../services/network/network.ts";
import { delayAfter, keepAwake, waitOrWake } from "../../services/network/waits.ts";
import type { HostedRoom } from "../../services/storage/saves.ts";
import { t } from "../../services/words.ts";
import { OnlineRoom } from "./room.ts";

/** The host's end. The engine must have the match open. */
export class Hosting extends OnlineRoom {
  /** A broker has our code. */
  isListed = false;
  /** The code of a table at which the guests have carried on without us. */
  successor: string | undefined;
  private lastLink = 0;
  private readonly secret: string;

  constructor(engine: Engine, table: HostedRoom) {
    engine.call("openRoom", { saved: table.room, updateAdvice: t("online.refused.update") });
    super(engine, table.code);
    this.secret = table.secret;
    const report = (fault?: typeof this.fault): void => {
      this.fault = fault;
      this.isListed = !fault;
      this.flush();
    };
    void answerCalls(table, this.ended.signal, (link) => this.admit(link), report);
  }

  /** For as long as a match is in play: stays awake, and asks after guests who do not come. */
  async attend(isAnyoneAway: () => boolean): Promise<void> {
    const { signal } = this.ended;
    keepAwake(signal);
    for (let tries = 0; !signal.aborted && !this.successor; ) {
      tries = isAnyoneAway() ? tries + 1 : 0;
      const found =
        tries > 0 ? await call(laterCodes(this.code)).catch(() => undefined) : undefined;
      found?.link.close();
      this.successor = found?.code;
      await waitOrWake(found ? 0 : 3 * delayAfter(tries), signal);
    }
    this.flush();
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

  protected override get isCutOff(): boolean {
    return super.isCutOff || this.fault?.phrase.key === "online.step.broker";
  }

  protected override hangUp(): void {
    this.engine.call("leaveRoom", {});
    this.flush();
    super.hangUp();
  }

  protected settle(): void {
    this.watcher?.refresh();
  }
}
