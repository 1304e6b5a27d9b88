import type { Action, Control, Request, Scene } from "../engine/calls.ts";
import type { Engine } from "../engine/engine.ts";
import { type LogEntry, type Snapshot, type Status, spectator } from "../engine/reports.ts";
import { playerName, type Summary } from "../services/games.ts";
import type { Phrase } from "../services/shapes.ts";
import { Problem, say } from "../services/words.ts";
import type { Timeline } from "./timeline.ts";

export interface Change {
  /** The steps that have just been added to the match. */
  news: LogEntry[];
  /** What happened that the log does not keep. Missing when the player only looks. */
  unlogged?: Phrase[];
  /** The move on show has just been made, or stepped onto. */
  isFresh: boolean;
  /** Moves have been taken back. */
  hasGoneBack?: boolean;
  /** Only a draft or a timer has changed. */
  isQuiet?: boolean;
}

export interface SessionListener {
  /** Called before every change is shown, and when a guest has something to send. False means that this tab may no longer play. */
  save(): boolean;
  show(change: Change): void;
  /** Whether the player may make a move that the rules may yet refuse. */
  allows(move: string, follows: boolean): boolean;
  /** Nothing is kept from the people at this device. */
  isOpenHanded: boolean;
}

function gistOf(status: Status): string {
  return JSON.stringify({ ...status, clocks: [] });
}

/** One open match: it passes requests to the host, and tracks what this device looks at. */
export class Session implements Timeline {
  status: Status;
  readonly hasCoach: boolean;
  log: LogEntry[] = [];
  /** The seats that people play at this device. */
  humans: number[] = [];
  /** The human to whom a shared device must go, in a game with secrets. */
  awaited: number | undefined;
  /** The table is in view, and not the text view. */
  isPictured = false;
  /** Whose view is on show. */
  viewer = spectator;
  private keepsSecrets = false;
  /** Who has asked for a move back, and should be the next to play. */
  private undoer: number | undefined;
  /** The number of moves on show, while the player looks back. */
  private reviewed: number | undefined;
  /** A guest has asked the host for this one. */
  private wanted: number | undefined;
  private rewrites: number | undefined;
  private readAt = performance.now();
  private deadline: ReturnType<typeof setTimeout> | undefined;
  private isOpen = true;
  private isPaused = false;

  /** The engine must have a match open. `posted` is this device's seats, in one passed by link. */
  constructor(
    readonly engine: Engine,
    private readonly listener: SessionListener,
    startsUncovered: boolean,
    readonly posted?: number[],
  ) {
    this.hasCoach = engine.call("facts", {}).hasCoach;
    this.status = this.statusNow();
    this.takeSeats();
    if (startsUncovered) this.viewer = this.humans[0] ?? spectator;
    this.catchUp();
  }

  readonly nameOf = (seat: number): string =>
    playerName(this.status.setup.game, this.status.players, seat);
  readonly say = (phrase: Phrase): string => say(phrase, this);

  get summary(): Summary {
    const { id, setup, players, outcome } = this.status;
    return { id, ...setup, players, outcome };
  }

  /** The person at this device who has an offer to answer. */
  get asked(): number | undefined {
    return this.status.offer?.waiting.find((seat) => this.humans.includes(seat));
  }

  get length(): number {
    return this.status.moves;
  }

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

  /** Stops or frees the clocks of a match that is played at this device alone. */
  pause(isPaused: boolean): void {
    if (isPaused === this.isPaused) return;
    this.isPaused = isPaused;
    this.tick();
  }

  record(): string {
    return this.engine.call("record", {});
  }

  /** Of the present, which a guest always has for its own seats. */
  snapshot(viewer: number): Snapshot {
    const snapshot = this.heldSnapshot(viewer, this.status.moves);
    if (!snapshot) throw new Problem("online.refused.malformed");
    return snapshot;
  }

  publicLog(first: number): LogEntry[] {
    const log = this.engine.call("log", { viewer: spectator, first });
    // A guest is sent only its own log.
    const isPrivate = this.status.pending !== undefined && this.engine.game.secrets;
    return isPrivate ? log.map((entry) => ({ ...entry, words: [], mentions: [] })) : log;
  }

  /** What only the viewer was told of the last move, which a log that several read leaves out. */
  privateNews({ words, moves }: Scene): string[] {
    if (!this.keepsSecrets) return [];
    const logged = this.log.flatMap((entry) =>
      entry.moves === moves ? entry.words.map(this.say) : [],
    );
    return words.map(this.say).filter((line) => !logged.includes(line));
  }

  scene(isFresh: boolean): Scene {
    // A guest may have had to forget the position that it was looking back at.
    let snapshot = this.heldSnapshot(this.viewer, this.shownMoves);
    if (!snapshot) {
      this.reviewed = undefined;
      snapshot = this.snapshot(this.viewer);
    }
    const nearSeat = this.humans[0] ?? 0;
    const actions: Control[] = this.actions();
    if (snapshot.description.offersScreen && snapshot.legal.length > 0) actions.unshift("screen");
    const scene = {
      ...snapshot,
      time: this.readAt,
      actions,
      nearSeat,
      isShared: this.humans.length > 1,
      isFresh,
    };
    return this.isOpen
      ? scene
      : { ...scene, legal: [], edits: [], actors: [], running: [], actions: [] };
  }

  /** A refusal is thrown as a Problem. */
  request(request: Request): void {
    this.tick();
    if (!this.isOpen) return;
    const before = this.status;
    this.status = this.engine.call("request", {
      message: { ...request, type: "request" },
      now: this.readAt,
    });
    const isQuiet = request.kind === "draft" || request.kind === "start-timer";
    if (this.humans.includes(request.seat) && !isQuiet) this.reviewed = undefined;
    if (request.kind === "undo" || request.kind === "redo") {
      this.undoer = request.kind === "undo" ? request.seat : undefined;
    }
    // Until the host has a guest's draft, its snapshot would wipe what the player has just written.
    if (isQuiet && this.status.pending) {
      this.listener.save();
      return;
    }
    const isOwnDraft = request.kind === "draft" && request.seat === this.viewer;
    const drafted = isOwnDraft ? this.snapshot(this.viewer).legal.slice(0, 1) : [];
    this.publish(
      before,
      drafted.map(({ label }) => label),
    );
  }

  /** False if a guide does not allow it. */
  play(move: string, kind: "move" | "draft" = "move", follows = false): boolean {
    const seat = this.viewer;
    if (kind === "move" && !this.listener.allows(move, follows)) return false;
    this.request({ kind, seat, move, follows, decision: this.status.decisions[seat] ?? 0 });
    return true;
  }

  /** For a guide: puts another record in the match's place. They share their first `keptSteps`. */
  reopen(record: string, keptSteps: number, viewer = this.viewer): void {
    this.status = this.engine.call("open", { record, now: this.readAt });
    this.viewer = viewer;
    this.reviewed = undefined;
    this.log = this.log.slice(0, keptSteps);
    this.catchUp();
  }

  /** For a guide: writes these drafts, and shows nothing yet. */
  pencil(drafts: { seat: number; move: string }[]): void {
    for (const { seat, move } of drafts) {
      const message = { type: "request", kind: "draft", seat, move, decision: 0 } as const;
      this.status = this.engine.call("request", { message, now: this.readAt });
    }
  }

  /** For a guide: settles the results of chance that come next. */
  script(luck: string[]): void {
    if (luck.length > 0) this.reopen(`${this.record()}\nchance ${luck.join(" ")}`, this.log.length);
  }

  /** The seat at this device, if it sees the present and its timer is due to start. */
  untimedWriter(): number | undefined {
    const { isDrafting, clocks, actors, running, isPaused, pending } = this.status;
    if (isPaused || pending) return undefined;
    const isDue = isDrafting && clocks.length > 0 && actors.includes(this.viewer);
    const isLooking = this.reviewed === undefined;
    return isDue && isLooking && !running.includes(this.viewer) ? this.viewer : undefined;
  }

  /** The seat for which this device would take an action. */
  seatFor(action: Action): number {
    return action === "undo" && !this.status.room
      ? (this.status.undoer ?? this.viewer)
      : this.viewer;
  }

  review(moves: number): void {
    const wanted = Math.max(0, Math.min(moves, this.status.moves));
    const isNewWish = this.wanted !== wanted;
    this.wanted = undefined;
    if (wanted === this.shownMoves) return;
    if (!this.heldSnapshot(this.viewer, wanted)) {
      this.wanted = wanted;
      if (isNewWish) this.listener.save();
      return;
    }
    const isFresh = wanted === this.shownMoves + 1;
    this.tick();
    this.reviewed = wanted === this.status.moves ? undefined : wanted;
    this.listener.show({ news: [], isFresh });
  }

  /** Tells the host the time. */
  tick(): void {
    if (!this.isOpen) return;
    const before = this.status;
    this.readAt = performance.now();
    this.status = this.statusNow();
    const isAwaitingAnswer = this.status.pending && this.status.steps === before.steps;
    if (gistOf(this.status) === gistOf(before) || isAwaitingAnswer) this.watchClocks();
    else this.publish(before);
  }

  /** Call when another device may have changed something. */
  refresh(): void {
    this.tick();
    if (this.wanted !== undefined) this.review(this.wanted);
  }

  close(): void {
    this.isOpen = false;
    clearTimeout(this.deadline);
  }

  private statusNow(): Status {
    const status = this.engine.call("advance", { now: this.readAt, isPaused: this.isPaused });
    if (!status) throw new Problem("problem.embed.no-match");
    return status;
  }

  private heldSnapshot(viewer: number, moves: number): Snapshot | null {
    return this.engine.call("snapshot", { viewer, moves, now: this.readAt });
  }

  private actions(): Action[] {
    if (this.viewer === spectator) return [];
    const { undoer, undoers, canRedo, canOfferDraw, haveOffered, outcome, room, actors } =
      this.status;
    // Anything done to a match that has been sent on would part it from the other copy.
    if (this.posted && !actors.includes(this.viewer)) return [];
    const allowed = {
      undo: room ? undoers.includes(this.viewer) && !outcome : undoer !== null && !this.posted,
      redo: canRedo && !room,
      "offer-draw":
        canOfferDraw &&
        (this.keepsSecrets ? [this.viewer] : this.humans).some(
          (seat) => !haveOffered.includes(seat),
        ),
      resign: !outcome,
    };
    return (Object.keys(allowed) as Action[]).filter((action) => allowed[action]);
  }

  /** Returns whether this device's seats have changed. */
  private takeSeats(): boolean {
    const { own, players } = this.status;
    const seats = (own ?? this.posted ?? [...players.keys()]).filter(
      (seat) => players[seat]?.kind === "human",
    );
    if (seats.join() === this.humans.join()) return false;
    this.humans = seats;
    this.keepsSecrets =
      seats.length > 1 && this.engine.game.secrets === true && !this.listener.isOpenHanded;
    this.viewer = this.keepsSecrets ? spectator : (seats[0] ?? spectator);
    this.reviewed = undefined;
    return true;
  }

  private publish(before: Status, unlogged: Phrase[] = []): void {
    const { steps, moves, offer, decisions } = this.status;
    const isFresh = this.reviewed === undefined && moves === before.moves + 1;
    const isQuiet =
      JSON.stringify([steps, offer, decisions, this.status.own, this.status.players]) ===
      JSON.stringify([before.steps, before.offer, before.decisions, before.own, before.players]);
    if (moves < before.moves) {
      unlogged.push({ key: "event.taken-back", args: {} });
      const asker = before.offer?.from ?? this.undoer ?? this.viewer;
      if (!this.keepsSecrets && this.humans.includes(asker)) this.viewer = asker;
    } else if (before.offer?.kind === "undo" && !offer && steps === before.steps) {
      unlogged.push({ key: "event.takeback-declined", args: {} });
      this.undoer = undefined;
    }
    if (!this.keepsSecrets) this.undoer = undefined;
    if (!this.listener.save()) return;
    const hasGoneBack = moves < before.moves;
    this.listener.show({
      news: this.catchUp(hasGoneBack),
      hasGoneBack,
      unlogged,
      isFresh,
      isQuiet,
    });
  }

  private look(viewer: number): void {
    this.viewer = viewer;
    this.reviewed = undefined;
    this.passDevice();
    this.listener.show({ news: [], isFresh: false });
  }

  /**
   * The one rule of the cover: a seat's table shows only while the device is that player's alone.
   * They keep it for as long as they have a move to make. An offer is a matter between two, and so
   * is a move that has been taken back for somebody else.
   */
  private passDevice(hasGoneBack = false): void {
    const { queue, outcome } = this.status;
    const due = queue.filter((seat) => this.humans.includes(seat));
    const next =
      [this.undoer, this.viewer].find((seat) => due.some((one) => one === seat)) ?? due[0];
    if (!this.keepsSecrets) {
      this.viewer = next ?? this.viewer;
      this.awaited = undefined;
      return;
    }
    if (this.asked !== undefined || (hasGoneBack && next !== this.viewer)) this.viewer = spectator;
    if (next === this.viewer) this.undoer = undefined;
    this.awaited = this.asked ?? (next === this.viewer ? undefined : next);
    if (outcome && this.isCovered) this.viewer = this.humans[0] ?? spectator;
  }

  private catchUp(hasGoneBack = false): LogEntry[] {
    const { steps, moves } = this.status;
    const isAfresh = this.takeSeats() || this.rewrites !== this.status.rewrites;
    this.rewrites = this.status.rewrites;
    this.passDevice(hasGoneBack);
    if (this.reviewed !== undefined && this.reviewed >= moves) this.reviewed = undefined;
    this.watchClocks();
    // A log that several people read holds only what is public.
    const reader = this.humans.length === 1 ? this.viewer : spectator;
    this.log.length = isAfresh ? 0 : Math.min(this.log.length, steps);
    const news = this.engine.call("log", { viewer: reader, first: this.log.length });
    this.log = this.log.concat(news);
    return isAfresh ? [] : news;
  }

  private watchClocks(): void {
    clearTimeout(this.deadline);
    const running = this.status.clocks.filter((_, seat) => this.status.running.includes(seat));
    // Only the host calls time.
    if (this.status.pending !== undefined) return;
    // A timer cannot be set for more than about 24 days.
    if (running.length > 0)
      this.deadline = setTimeout(() => this.tick(), Math.min(...running, 1e9) + 1);
  }
}
