import type { RoomMessage } from "../../engine/calls.ts";
import type { Engine } from "../../engine/engine.ts";
import type { RoomNote } from "../../engine/reports.ts";
import type { Link } from "../../services/network/network.ts";
import type { Problem } from "../../services/words.ts";

const heartbeat = 1000;
/** In bytes. A sign of life or two is no backlog. */
const mostBacklog = 500;
/** For a link's last frames to leave. */
const timeToClose = 500;

/** What shows an online table. */
export interface RoomWatcher {
  /** Something may have changed. It is saved before this returns. */
  refresh(): void;
  hear(note: RoomNote): void;
}

/** This device's end of an online table: it carries frames between links and the engine. */
export abstract class OnlineRoom {
  /** What keeps this device from being reached, or from reaching the host. */
  fault: Problem | undefined;
  watcher: RoomWatcher | undefined;
  protected readonly ended = new AbortController();
  protected readonly links = new Map<number, Link>();
  private isFlushing = false;

  constructor(
    readonly engine: Engine,
    readonly code: string,
  ) {
    const { signal } = this.ended;
    const beat = setInterval(() => this.flush(), heartbeat);
    signal.addEventListener("abort", () => clearInterval(beat));
    // Otherwise the other end would take many seconds to miss us.
    addEventListener("pagehide", () => this.hangUp(), { signal });
  }

  get hasEnded(): boolean {
    return this.ended.signal.aborted;
  }

  /** A refusal is thrown as a Problem, or for a guest comes later as a note. */
  tell(message: RoomMessage): void {
    this.engine.call("tell", { message, now: performance.now() });
    this.flush();
  }

  /** Call after every change. */
  flush(): void {
    if (this.hasEnded || this.isFlushing) return;
    this.isFlushing = true;
    try {
      const busy = [...this.links].flatMap(([number, link]) =>
        link.backlog() > mostBacklog ? [number] : [],
      );
      const { frames, closed, notes } = this.engine.call("flush", {
        now: performance.now(),
        isCutOff: this.isCutOff,
        busy,
      });
      this.settle();
      if (this.hasEnded) return;
      for (const { link, text } of frames) this.links.get(link)?.send(text);
      for (const note of notes) this.hear(note);
      for (const number of closed) this.drop(number, timeToClose);
    } finally {
      this.isFlushing = false;
    }
  }

  leave(): void {
    if (this.hasEnded) return;
    this.hangUp();
    this.ended.abort();
    this.engine.call("leave", {});
  }

  /** This device's own network is down. */
  protected get isCutOff(): boolean {
    return !navigator.onLine;
  }

  /** Saves and shows what has changed. Nothing is sent until it has. */
  protected abstract settle(): void;

  protected hear(note: RoomNote): void {
    this.watcher?.hear(note);
  }

  protected attach(number: number, link: Link): void {
    if (this.hasEnded) {
      link.close();
      return;
    }
    this.links.set(number, link);
    this.engine.call("connect", { link: number, now: performance.now() });
    const isCurrent = (): boolean => this.links.get(number) === link;
    link.listen(
      (frame) => {
        if (!isCurrent()) return;
        this.engine.call("receive", { link: number, frame, now: performance.now() });
        this.flush();
      },
      () => {
        if (!isCurrent()) return;
        this.drop(number, 0);
        this.flush();
      },
    );
    this.flush();
  }

  protected drop(number: number, delay: number): void {
    const link = this.links.get(number);
    if (!this.links.delete(number)) return;
    this.engine.call("disconnect", { link: number });
    if (delay > 0) setTimeout(() => link?.close(), delay);
    else link?.close();
  }

  protected hangUp(): void {
    for (const number of this.links.keys()) this.drop(number, 0);
  }
}
