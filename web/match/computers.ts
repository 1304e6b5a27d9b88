import { allowanceAfter } from "../engine/allowance.ts";
import type { Request, Thought } from "../engine/calls.ts";
import { stopWorker, think } from "../engine/thinking.ts";
import { messageOf, notify, withdraw } from "../services/notices.ts";
import { Problem, t } from "../services/words.ts";
import type { Pace } from "./pace.ts";
import { packInForce } from "./packs.ts";
import type { Session } from "./session.ts";

/** Even a quick answer waits, so that the player sees one move end before the next begins. */
const beat = 250;
const timeTrouble = 30_000;
const attempts = 3;

interface Task {
  about: "move" | "draw";
  seat: number;
  decision: number;
  /** For a draft: what the humans had written when it was asked for. */
  basis?: string;
}

/** Keeps a match's computer seats playing. */
export class Computers {
  private current: { key: string; cancel: AbortController } | undefined;

  /** The thought that has gone into the turn of the seat that acts alone. */
  private turn = { seat: -1, spent: 0 };

  /** By seat: the basis of its latest draft. */
  private readonly drafted = new Map<number, string>();

  constructor(
    private readonly session: Session,
    private readonly pace: Pace,
  ) {}

  /** Call after every change. */
  sync(): void {
    const { actors, players } = this.session.status;
    const loneActor = actors.length === 1 && players.length > 1 ? (actors[0] ?? -1) : -1;
    if (loneActor < 0 || loneActor !== this.turn.seat) this.turn = { seat: loneActor, spent: 0 };
    const task = this.nextTask();
    const key = JSON.stringify(task ?? null);
    if (key === this.current?.key) return;
    this.stop();
    this.current = { key, cancel: new AbortController() };
    if (task) void this.carryOut(task, this.current.cancel.signal);
  }

  stop(): void {
    this.current?.cancel.abort();
    this.current = undefined;
    withdraw("computer");
  }

  private nextTask(): Task | undefined {
    const { actors, offer, decisions, isDrafting, players, pending } = this.session.status;
    // They play on the host's device.
    if (pending !== undefined) return undefined;
    const isComputer = (seat: number): boolean => players[seat]?.kind !== "human";
    if (isDrafting && !actors.every(isComputer)) return this.nextDraft(actors.filter(isComputer));
    const asked = offer?.kind === "draw" ? offer.waiting.find(isComputer) : undefined;
    const seat = asked ?? actors.find(isComputer);
    if (seat === undefined) return undefined;
    return { about: asked === undefined ? "move" : "draw", seat, decision: decisions[seat] ?? 0 };
  }

  /** Until every human has committed, computers only draft, so that they can still give way. */
  private nextDraft(writers: number[]): Task | undefined {
    const { status } = this.session;
    const humans = status.players.flatMap(({ kind }, seat) => (kind === "human" ? [seat] : []));
    const basis = JSON.stringify([status.decisions, humans.map((seat) => status.drafts[seat])]);
    const seat = writers.find((writer) => this.drafted.get(writer) !== basis);
    if (seat === undefined) return undefined;
    return { about: "move", seat, decision: status.decisions[seat] ?? 0, basis };
  }

  private async carryOut(task: Task, cancelled: AbortSignal): Promise<void> {
    const { about, seat } = task;
    const { id, setup, players, clocks, running } = this.session.status;
    const timeLeft =
      (running.includes(seat) ? clocks[seat] : undefined) ?? Number.POSITIVE_INFINITY;
    const isHurried = timeLeft < timeTrouble;
    const pause = new Promise<void>((done) =>
      isHurried ? setTimeout(done) : this.pace.after(beat, cancelled, done),
    );
    // The Worker finishes every question, so a human who is still tapping must not pile them up.
    if (task.basis) await pause;
    const { turn } = this;
    const level = players[seat]?.kind ?? "random";

    const question: Thought = {
      setup,
      pack: packInForce(setup.game),
      seat,
      view: this.session.snapshot(seat).view,
      level,
      seed: id,
      ms: Math.ceil(Math.min(allowanceAfter(turn.spent), timeLeft / 40)),
      percent: 100,
      partners: players.flatMap(({ kind }, other) => (kind === level ? [other] : [])),
    };
    let message = t("problem.computer");
    for (let attempt = 1; attempt <= attempts; attempt++) {
      const asked = performance.now();
      const name = about === "move" ? "choose" : "acceptsDraw";
      const answer = await think(this.session.engine, name, question, cancelled, attempt).catch(
        (error: unknown) => {
          message = t("problem.computer.cause", { cause: messageOf(error) });
        },
      );
      turn.spent += performance.now() - asked;
      await pause;
      if (cancelled.aborted || this.submit(task, answer)) return;
      stopWorker();
    }
    const retry = (): void => {
      this.stop();
      this.sync();
    };
    notify("computer", message, { label: t("retry"), act: retry, isOnlyWayOn: true });
  }

  /** The host checks a computer's answer as it does a human's. */
  private submit({ about, seat, decision, basis }: Task, answer: unknown): boolean {
    if (answer === undefined) return false;
    const request: Request =
      about === "move"
        ? { kind: basis ? "draft" : "move", seat, decision, move: String(answer) }
        : { kind: answer === true ? "accept" : "decline", seat };
    if (basis) this.drafted.set(seat, basis);
    try {
      this.session.request(request);
      return true;
    } catch (error) {
      if (error instanceof Problem) return this.session.status.outcome !== null;
      throw error;
    }
  }
}
