import { askComputer, stopWorker } from "../computer/client.ts";
import type { ComputerQuestion, Request } from "../engine/messages.ts";
import { notify, withdraw } from "../notices.ts";
import { Problem, t } from "../text.ts";
import type { Session } from "./session.ts";

const mostThought = 1500;
/** Even a quick answer waits, so that the player sees one move end before the next begins. */
const beat = 250;
const timeTrouble = 30_000;
const attempts = 3;

interface Task {
  about: ComputerQuestion["about"];
  seat: number;
  decision: number;
}

/** Keeps a match's computer seats playing. */
export class Computers {
  private current: { key: string; cancel: AbortController } | undefined;

  constructor(private readonly session: Session) {}

  /** Call after every change. `busyFor` is how long the table needs to play out the last move. */
  sync(busyFor: number): void {
    const task = this.nextTask();
    const key = JSON.stringify(task ?? null);
    if (key === this.current?.key) return;
    this.stop();
    this.current = { key, cancel: new AbortController() };
    if (task) void this.carryOut(task, busyFor, this.current.cancel.signal);
  }

  stop(): void {
    this.current?.cancel.abort();
    this.current = undefined;
    withdraw("computer");
  }

  private nextTask(): Task | undefined {
    const { actors, offer, decisions } = this.session.status;
    const isComputer = (seat: number): boolean => !this.session.humans.includes(seat);
    const asked = offer?.kind === "draw" ? offer.waiting.find(isComputer) : undefined;
    const seat = asked ?? actors.find(isComputer);
    if (seat === undefined) return undefined;
    return { about: asked === undefined ? "move" : "draw", seat, decision: decisions[seat] ?? 0 };
  }

  private async carryOut(task: Task, busyFor: number, cancelled: AbortSignal): Promise<void> {
    const { about, seat } = task;
    const { id, setup, players, clocks } = this.session.status;
    const timeLeft = clocks[seat] ?? Number.POSITIVE_INFINITY;
    const pause = new Promise((done) =>
      setTimeout(done, timeLeft < timeTrouble ? 0 : busyFor + beat),
    );
    const question: ComputerQuestion = {
      about,
      setup,
      seat,
      view: this.session.snapshot(seat).view,
      level: players[seat]?.kind ?? "random",
      seed: id,
      ms: Math.ceil(Math.min(mostThought, timeLeft / 40)),
    };
    for (let attempt = 1; attempt <= attempts; attempt++) {
      const [answer] = await Promise.all([askComputer(question, cancelled, attempt), pause]);
      if (cancelled.aborted || this.submit(task, answer)) return;
      stopWorker();
    }
    const retry = (): void => {
      this.stop();
      this.sync(0);
    };
    notify("computer", t("problem.computer"), { label: t("retry"), act: retry, isOnlyWayOn: true });
  }

  /** The host checks a computer's answer as it does a human's. */
  private submit({ about, seat, decision }: Task, answer: unknown): boolean {
    if (answer === undefined) return false;
    const request: Request =
      about === "move"
        ? { kind: "move", seat, decision, move: String(answer) }
        : { kind: answer === true ? "accept" : "decline", seat };
    try {
      this.session.request(request);
      return true;
    } catch (error) {
      if (error instanceof Problem) return this.session.status.outcome !== null;
      throw error;
    }
  }
}
