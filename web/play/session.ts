import type { Engine } from "../engine/engine.ts";
import {
  type Action,
  type Control,
  type LogEntry,
  type Request,
  type Scene,
  type Snapshot,
  type Status,
  spectator,
} from "../engine/messages.ts";
import { findGame, playerName } from "../games.ts";
import type { Save } from "../storage/saves.ts";
import { type Phrase, Problem, say } from "../text.ts";

export interface Change {
  /** The steps that have just been added to the match. */
  news: LogEntry[];
  /** What happened that the log does not keep. Missing when the player only looks. */
  unlogged?: Phrase[];
  /** The move on show has just been made, or stepped onto. */
  isFresh: boolean;
  /** Only a draft or a timer has changed. */
  isQuiet?: boolean;
}

export interface SessionListener {
  /** Called before every change is shown. False means that this tab may no longer play. */
  save(): boolean;
  show(change: Change): void;
}

/** One open match: it passes requests to the host, and tracks what this device looks at. */
export class Session {
  status: Status;
  log: LogEntry[] = [];
  readonly humans: number[];
  /** The human to whom a shared device must go, in a game with secrets. */
  awaited: number | undefined;
  private readonly keepsSecrets: boolean;
  private viewer: number;
  /** Who has asked for a move back, and should be the next to play. */
  private undoer: number | undefined;
  /** The number of moves on show, while the player looks back. */
  private reviewed: number | undefined;
  private readAt = performance.now();
  private deadline: ReturnType<typeof setTimeout> | undefined;
  private isOpen = true;

  constructor(
    private readonly engine: Engine,
    { record, drafts }: Pick<Save, "record" | "drafts">,
    private readonly listener: SessionListener,
    startsUncovered: boolean,
  ) {
    this.status = engine.call("open", { record, now: this.readAt });
    this.restore(drafts);
    this.humans = this.status.players.flatMap(({ kind }, seat) => (kind === "human" ? [seat] : []));
    this.keepsSecrets =
      this.humans.length > 1 && findGame(this.status.setup.game)?.secrets === true;
    this.viewer = this.keepsSecrets && !startsUncovered ? spectator : (this.humans[0] ?? spectator);
    this.catchUp();
  }

  readonly nameOf = (seat: number): string =>
    playerName(this.status.setup.game, this.status.players, seat);
  readonly say = (phrase: Phrase): string => say(phrase, this.nameOf);

  get shownMoves(): number {
    return this.reviewed ?? this.status.moves;
  }

  /** Nobody's secrets are on show. */
  get isCovered(): boolean {
    return this.viewer === spectator;
  }

  cover(): void {
    this.look(spectator);
  }

  uncover(): void {
    this.undoer = undefined;
    this.look(this.awaited ?? this.viewer);
  }

  record(): string {
    return this.engine.call("record", {});
  }

  snapshot(viewer: number, moves = this.status.moves): Snapshot {
    return this.engine.call("snapshot", { viewer, moves });
  }

  publicLog(first: number): LogEntry[] {
    return this.engine.call("log", { viewer: spectator, first });
  }

  scene(isFresh: boolean): Scene {
    const snapshot = this.snapshot(this.viewer, this.shownMoves);
    const nearSeat = this.humans[0] ?? 0;
    const actions: Control[] = this.actions();
    if (snapshot.legal[0]?.move.startsWith("deck ")) actions.unshift("decks");
    const scene = { ...snapshot, time: this.readAt, actions, nearSeat, isFresh };
    return this.isOpen
      ? scene
      : { ...scene, legal: [], edits: [], actors: [], running: [], actions: [] };
  }

  /** A refusal is thrown as a Problem. */
  request(request: Request): void {
    this.tick();
    if (!this.isOpen) return;
    const { moves: before, offer } = this.status;
    this.status = this.engine.call("request", { ...request, now: this.readAt });
    const unlogged: Phrase[] = [];
    const isQuiet = request.kind === "draft" || request.kind === "start-timer";
    if (request.kind === "draft" && request.seat === this.viewer) {
      unlogged.push(
        ...this.snapshot(this.viewer)
          .legal.slice(0, 1)
          .map(({ label }) => label),
      );
    }
    if (this.humans.includes(request.seat) && !isQuiet) this.reviewed = undefined;
    // The device may have to go round for consent, and ends up with whoever moves again.
    if (this.keepsSecrets && (request.kind === "undo" || request.kind === "redo")) {
      this.viewer = spectator;
      this.undoer = request.kind === "undo" ? request.seat : undefined;
    }

    if (this.status.moves < before) {
      unlogged.push({ key: "event.taken-back", args: {} });
      if (!this.keepsSecrets) this.viewer = offer?.kind === "undo" ? offer.from : request.seat;
    }
    if (request.kind === "decline" && offer?.kind === "undo")
      unlogged.push({ key: "event.takeback-declined", args: {} });
    this.publish(before, unlogged, isQuiet);
  }

  play(move: string, kind: "move" | "draft" = "move"): void {
    const seat = this.viewer;
    this.request({ kind, seat, move, decision: this.status.decisions[seat] ?? 0 });
  }

  /** The seat at this device, if it sees the present and its timer is due to start. */
  untimedWriter(): number | undefined {
    const { isDrafting, clocks, actors, running } = this.status;
    const isDue = isDrafting && clocks.length > 0 && actors.includes(this.viewer);
    const isLooking = this.reviewed === undefined;
    return isDue && isLooking && !running.includes(this.viewer) ? this.viewer : undefined;
  }

  /** The seat for which this device would take an action. */
  seatFor(action: Action): number {
    return action === "undo" ? (this.status.undoer ?? this.viewer) : this.viewer;
  }

  review(moves: number): void {
    const wanted = Math.max(0, Math.min(moves, this.status.moves));
    if (wanted === this.shownMoves) return;
    const isFresh = wanted === this.shownMoves + 1;
    this.tick();
    this.reviewed = wanted === this.status.moves ? undefined : wanted;
    this.listener.show({ news: [], isFresh });
  }

  /** Tells the host the time. */
  tick(): void {
    if (!this.isOpen) return;
    const { steps, moves } = this.status;
    this.readAt = performance.now();
    this.status = this.engine.call("advance", { now: this.readAt });
    if (this.status.steps === steps) this.watchClocks();
    else this.publish(moves);
  }

  close(): void {
    this.isOpen = false;
    clearTimeout(this.deadline);
  }

  private actions(): Action[] {
    if (this.viewer === spectator) return [];
    const { undoer, canRedo, canOfferDraw, haveOffered, outcome } = this.status;
    const allowed = {
      undo: undoer !== null,
      redo: canRedo,
      "offer-draw": canOfferDraw && !haveOffered.includes(this.viewer),
      resign: !outcome,
    };
    return (Object.keys(allowed) as Action[]).filter((action) => allowed[action]);
  }

  private restore(drafts: unknown): void {
    if (!this.status.isDrafting || !Array.isArray(drafts)) return;
    for (const seat of this.status.actors) {
      const draft = { kind: "draft", seat, decision: 0, move: drafts[seat] } as const;
      try {
        if (draft.move) this.status = this.engine.call("request", { ...draft, now: this.readAt });
      } catch (error) {
        // A draft that no longer fits is no reason to keep the match shut.
        if (!(error instanceof Problem)) throw error;
      }
    }
  }

  private publish(movesBefore: number, unlogged: Phrase[] = [], isQuiet = false): void {
    const isFresh = this.reviewed === undefined && this.status.moves === movesBefore + 1;
    if (!this.listener.save()) return;
    this.listener.show({ news: this.catchUp(), unlogged, isFresh, isQuiet });
  }

  private look(viewer: number): void {
    this.viewer = viewer;
    this.reviewed = undefined;
    this.passDevice();
    this.listener.show({ news: [], isFresh: false });
  }

  /** Whoever has the device keeps it for as long as they have a move to make. */
  private passDevice(): void {
    const { queue, outcome } = this.status;
    const due = queue.filter((seat) => this.humans.includes(seat));
    const next =
      [this.viewer, this.undoer].find((seat) => due.some((one) => one === seat)) ?? due[0];
    this.awaited = this.keepsSecrets && next !== this.viewer ? next : undefined;
    if (!this.keepsSecrets) this.viewer = next ?? this.viewer;
    else if (outcome && this.isCovered) this.viewer = this.humans[0] ?? spectator;
  }

  private catchUp(): LogEntry[] {
    const { steps, moves } = this.status;
    this.passDevice();
    if (this.reviewed !== undefined && this.reviewed >= moves) this.reviewed = undefined;
    this.watchClocks();
    // A log that several people read holds only what is public.
    const reader = this.humans.length === 1 ? this.viewer : spectator;
    this.log.length = Math.min(this.log.length, steps);
    const news = this.engine.call("log", { viewer: reader, first: this.log.length });
    this.log = this.log.concat(news);
    return news;
  }

  private watchClocks(): void {
    clearTimeout(this.deadline);
    const running = this.status.clocks.filter((_, seat) => this.status.running.includes(seat));
    // A timer cannot be set for more than about 24 days.
    if (running.length > 0)
      this.deadline = setTimeout(() => this.tick(), Math.min(...running, 1e9) + 1);
  }
}
