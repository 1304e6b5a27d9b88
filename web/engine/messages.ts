// The shapes that cross into and out of wasm. src/match/reports.cpp and src/app write them.
import type { Deck } from "../storage/decks.ts";
import type { Phrase } from "../text.ts";

export const spectator = -1;

export interface Player {
  /** `human`, or a computer's level. */
  kind: string;
  name: string;
}

export interface Setup {
  game: string;
  seats: number;
  options: Record<string, string>;
  /** The id of the content pack, if the match has one. */
  pack?: string;
}

export interface NewMatch {
  game: string;
  players: Player[];
  options: Record<string, string>;
  /** In place of the game's own set-up. */
  position?: string;
}

export interface ScoreLine {
  kind: "points" | "total" | "tie-break";
  label: Phrase;
  values: number[];
}

export interface Outcome {
  winners: number[];
  draw: boolean;
  reason: Phrase;
  scores: number[];
  scorepad?: ScoreLine[];
  notes?: Phrase[];
}

export interface Offer {
  kind: "draw" | "undo";
  from: number;
  waiting: number[];
}

/** Who is at an online table. A device is a guest's place in the list, or below 0 for the host or nobody. */
export interface Room {
  device: number;
  chairs: { holder: number; standIn: string | null; wantsRematch: boolean }[];
  guests: { name: string; isPresent: boolean }[];
  isRematchAgreed: boolean;
}

export type TableMessage =
  | { type: "react" | "point"; what: string }
  | { type: "rematch" }
  | { type: "sit"; seat: number }
  | { type: "name"; name: string }
  | { type: "assign"; seat: number; use: string }
  | { type: "remove"; guest: number };

export type TableNote =
  | { type: "refused"; reason: Phrase }
  | { type: "closed"; reason: Phrase }
  | { type: "react" | "point"; device: number; what: string };

export interface Status {
  id: string;
  setup: Setup;
  players: Player[];
  steps: number;
  moves: number;
  actors: number[];
  /** The actors, in the order that passes a shared device least. */
  queue: number[];
  decisions: number[];
  clocks: number[];
  /** Whose clocks run. */
  running: number[];
  /** The actors write their moves in the open, and may change them until they commit. */
  isDrafting: boolean;
  /** By seat, and empty where there is none. */
  drafts: string[];
  outcome: Outcome | null;
  offer: Offer | null;
  undoer: number | null;
  /** The humans who have a move that could be taken back. */
  undoers: number[];
  /** No clock runs. */
  isPaused: boolean;
  /** At an online table: the seats of this device, who else is there, and for a guest its unanswered requests. */
  own?: number[];
  room?: Room;
  pending?: number;
  /** For a guest, it rises when entries that the log had are replaced. */
  rewrites?: number;
  canRedo: boolean;
  canOfferDraw: boolean;
  haveOffered: number[];
}

export interface LegalMove {
  move: string;
  group: Phrase;
  label: Phrase;
}

export interface Snapshot {
  setup: Setup;
  viewer: number;
  moves: number;
  isPresent: boolean;
  actors: number[];
  clocks: number[];
  running: number[];
  outcome: Outcome | null;
  /** Only the game's own code looks inside. */
  view: unknown;
  events: Phrase[];
  description: { prompt: Phrase; sections: { title: Phrase; lines: Phrase[] }[] };
  legal: LegalMove[];
  /** The drafts that are one change away from the viewer's. */
  edits: LegalMove[];
}

export interface LogEntry {
  moves: number;
  mover: number | null;
  events: Phrase[];
}

export type Action = "undo" | "redo" | "offer-draw" | "resign";

export type Request =
  | { kind: "move" | "draft"; seat: number; decision: number; move: string }
  | { kind: Action | "accept" | "decline" | "start-timer"; seat: number };

/** `decks` opens the player's own decks, and asks nothing of the host. */
export type Control = Action | "decks";

export interface Scene extends Snapshot {
  time: number;
  actions: Control[];
  nearSeat: number;
  /** The moves that the coach points at. */
  hint?: string[];
  isFresh: boolean;
}

export interface Examined {
  record: string;
  status: Status;
  isResumed: boolean;
}

/** Where a campaign stands, and what its levels ask. */
export interface Standing {
  level: number;
  lives: number;
  best: number;
  completed: number;
  levels: { demands: Phrase[]; hasObjective: boolean; givesLife: boolean }[];
}

export interface CardFacts {
  id: string;
  name: string;
  kind: string;
  icon: string;
  type: Phrase;
  cost: number;
  lines: Phrase[];
}

export interface CardSet {
  cards: CardFacts[];
  samples: Deck[];
  deckSize: number;
  handSize: number;
}

export interface Intent {
  kind: "move" | "draft" | "announce" | "refuse" | "sound" | "pace" | Control;
  text: string;
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** What something on the table is. */
export interface Note {
  box: Box;
  title: Phrase;
  lines: Phrase[];
}

/** A card or a piece, for the reference in the rules. */
export interface Exhibit {
  group: Phrase;
  title: Phrase;
  lines: Phrase[];
}

/** A line of text on the canvas. */
export interface Written {
  text: string;
  box: Box;
  isCut: boolean;
}

export type Spots = Record<string, Box>;
export type PointerChange = "move" | "down" | "up" | "leave" | "cancel";

export interface FrameRequest {
  width: number;
  height: number;
  pixelWidth: number;
  pixelHeight: number;
  now: number;
  allowsMotion: boolean;
  hasHighContrast: boolean;
  keys: string[];
  /** Asks for the notes too. */
  askedAt?: { x: number; y: number };
  /** Draws their art in place of the table. */
  showsExhibits?: true;
}

/** The JSON of one game's share of a content pack. */
export interface UnderPack {
  pack: string | undefined;
}

/** Each call of the page's module, as its question and its answer. */
export interface Calls {
  create: [NewMatch & UnderPack & { id: string; seed: string }, Examined];
  examine: [{ record: string; id?: string; seed: string }, Examined];
  open: [{ record: string; now: number }, Status];
  advance: [{ now: number }, Status];
  request: [Request & { now: number }, Status];
  /** A guest gets null for one that it has yet to be sent. */
  snapshot: [{ viewer: number; moves: number; now: number }, Snapshot];
  /** What seat 0 sees at the end of a record. The open match is left alone. */
  glimpse: [{ record: string }, Snapshot];
  log: [{ viewer: number; first: number }, LogEntry[]];
  record: [object, string];
  decisions: [{ record: string; seat: number }, Decision[]];
  readPack: [
    { text: string; english: Record<string, string>; games: string[] },
    { faults: Phrase[] } | { wording: Record<string, string>; shares: Record<string, string> },
  ];
  cards: [UnderPack, CardSet];
  readDeck: [UnderPack & { text: string }, Deck];
  writeDeck: [UnderPack & Deck, { text: string; move: string; fault: Phrase | null }];
  campaign: [{ attempts: { isPassed: boolean }[] }, Standing];

  continues: [{ ours: string; theirs: string; own: number[] }, boolean];

  openRoom: [{ saved: object }, null];
  closeRoom: [object, null];
  join: [{ saved: object }, null];
  leaveTable: [object, null];
  savedTable: [object, { token: string; name: string }];
  received: [object, { revision: number; pack: string }];
  connect: [{ link: number; now: number }, null];
  disconnect: [{ link: number }, null];
  receive: [{ link: number; frame: string; now: number }, null];
  tell: [{ message: TableMessage; now: number }, null];
  flush: [
    { now: number },
    { frames: { link: number; text: string }[]; closed: number[]; notes: TableNote[] },
  ];

  openScreen: [{ font: number[] }, boolean];
  setTable: [{ setup: Setup; catalogue: string }, null];
  forgetContext: [object, null];
  point: [{ kind: PointerChange; x: number; y: number; isTouch: boolean }, null];
  show: [Scene, number];
  frame: [
    FrameRequest,
    { intents: Intent[]; spots: Spots; notes: Note[]; nextFrame: number | null },
  ];
  spots: [object, Spots];
  lettering: [object, Written[]];
  exhibits: [object, Exhibit[]];
  /** Sets the table aside for another, or takes it up again. */
  swapTable: [object, null];

  /** The bytes that are allocated now. */
  heapInUse: [object, number];
}

export interface ComputerQuestion extends UnderPack {
  about: "move" | "draw" | "hint" | "review";
  setup: Setup;
  view: unknown;
  seat: number;
  level: string;
  seed: string;
  ms: number;
  /** Of the level's budget of work. */
  percent: number;
  /** The seats that computers of the same level play. */
  partners: number[];
  /** The move to review. */
  played?: string;
}

export interface Advice {
  moves: string[];
  labels: Phrase[];
  reason: Phrase;
}

/** A move in a finished match, and what it was made in. */
export interface Decision {
  /** How many had been made before it. */
  moves: number;
  move: string;
  view: unknown;
  position: string;
}

export interface Verdict {
  label: Phrase;
  loss: number;
  standing: number | null;
  better: Advice | null;
}
