// The boundary of the wasm. Each call is a function from its question to the schema of its answer.
// Every answer is checked against that, and a test holds the module to this list of names.

import * as v from "valibot";
import {
  box,
  type NewMatch,
  numbers,
  outcome,
  phrase,
  phrases,
  ply,
  texts,
} from "../services/shapes.ts";
import { savedGuest } from "../services/storage/rooms.ts";
import {
  logEntry,
  type Mention,
  roomNote,
  type Setup,
  type Snapshot,
  snapshot,
  status,
} from "./reports.ts";

export type Action = "undo" | "redo" | "offer-draw" | "resign";
/** `screen` opens the game's own screen, and `skip` hurries a turn. They ask nothing of the host. */
export type Control = Action | "screen" | "skip";

export type Request =
  | { kind: "move" | "draft"; seat: number; decision: number; move: string; follows?: boolean }
  | {
      kind: Action | "accept" | "decline" | "start-timer" | "withdraw" | "hand-over";
      seat: number;
    };

export type RoomMessage =
  | { type: "react" | "point"; what: string }
  | { type: "rematch" }
  | { type: "sit"; seat: number }
  | { type: "name"; name: string }
  | { type: "assign"; seat: number; use: string }
  | { type: "give"; seat: number; guest: number }
  | { type: "remove"; guest: number };

export interface Scene extends Snapshot {
  time: number;
  actions: Control[];
  nearSeat: number;
  /** Several people play at this device. */
  isShared: boolean;
  /** The moves that the coach points at. */
  hint?: string[];
  isFresh: boolean;
}

export type PointerChange = "move" | "down" | "up" | "leave" | "cancel";

export interface FrameRequest {
  width: number;
  height: number;
  pixelWidth: number;
  pixelHeight: number;
  now: number;
  allowsMotion: boolean;
  hasHighContrast: boolean;
  palette?: number[] | undefined;
  keys: string[];
  /** Asks for the notes too. */
  askedAt?: { x: number; y: number };
  /** The line of the log to show. */
  pointed?: Mention;
  /** Draws their art in place of the table. */
  showsExhibits?: true;
}

/** For a computer or the coach. `pack` is the JSON of the game's share of a content pack. */
export interface Thought {
  setup: Setup;
  pack: string | undefined;
  view: unknown;
  seat: number;
  level: string;
  seed: string;
  ms: number;
  /** Of the level's budget of work. */
  percent: number;
  /** The seats that computers of the same level play. */
  partners: number[];
}

// Destructuring `v` would put the whole library into the bundle.
const [array, object] = [v.array, v.strictObject];
const [nothing, text, number, flag] = [v.null(), v.string(), v.number(), v.boolean()];
const examined = object({ record: text, status, isResumed: flag });
const advice = object({ moves: texts, words: phrase, reason: phrase });
const briefing = object({
  number,
  demands: phrases,
  notes: phrases,
  givesLife: flag,
  title: phrase,
});
const spots = v.record(text, box);
const intentKinds = [
  "move",
  "draft",
  "announce",
  "refuse",
  "sound",
  "pace",
  "screen",
  "skip",
  "undo",
  "redo",
  "offer-draw",
  "resign",
] as const;

export const calls = {
  facts: (_: object) => object({ calls: texts, hasCoach: flag, heapInUse: number }),

  // src/app/page/record_calls.cpp
  create: (
    _: NewMatch & {
      pack: string | undefined;
      content?: string | undefined;
      rules?: number | undefined;
      id: string;
      seed: string;
    },
  ) => examined,
  examine: (_: { record: string; id?: string; seed: string }) => examined,
  /** A seat's moves, each with the number made before it and what it was made in. */
  decisions: (_: { record: string; seat: number }) =>
    array(object({ moves: number, move: text, view: v.unknown(), position: text })),
  /** What seat 0 sees at the end of a record. */
  glimpse: (_: { record: string }) => snapshot,
  continues: (_: { ours: string; theirs: string; own: number[] }) => flag,
  /** How many lines theirs is ahead, or null if the two have parted. */
  lead: (_: { ours: string; theirs: string }) => v.nullable(number),
  readPack: (_: { text: string; english: Record<string, string>; otherGames: string[] }) =>
    object({
      faults: phrases,
      /** The file with its outer fields in small letters, and this game's share of it. */
      whole: text,
      share: text,
      /** Of the options whose choices are in the content. */
      choices: v.record(text, texts),
      /** Those that it adds or changes. */
      levels: numbers,
    }),
  packLevels: (_: { pack: string }) => array(briefing),
  campaign: (_: { attempts: { isPassed: boolean }[] }) =>
    object({
      level: number,
      lives: number,
      best: number,
      completed: number,
      levels: array(briefing),
    }),

  // src/app/page/match_calls.cpp. A guest gets null for what it has yet to be sent.
  open: (_: { record: string; followers?: number[] | undefined; now: number }) => status,
  /** Only a match on one device can be paused. */
  advance: (_: { now: number; isPaused?: boolean }) => v.nullable(status),
  request: (_: { message: Request & { type: "request" }; now: number }) => status,
  snapshot: (_: { viewer: number; moves: number; now: number }) => v.nullable(snapshot),
  log: (_: { viewer: number; first: number }) => array(logEntry),
  record: (_: object) => text,
  followers: (_: object) => numbers,
  openRoom: (_: { saved: object; updateAdvice: string }) => nothing,
  leaveRoom: (_: object) => nothing,
  closeRoom: (_: object) => nothing,
  savedRoom: (_: object) => v.looseObject({}),
  join: (_: { saved: object }) => nothing,
  received: (_: object) => object({ revision: number, pack: text, saved: savedGuest }),
  lastSeen: (_: object) => v.looseObject({}),
  recall: (_: { seen: object }) => nothing,
  /** A position that a guest can carry on from. */
  imagine: (_: { seat: number; seed: string; now: number }) => text,
  leave: (_: object) => nothing,
  connect: (_: { link: number; now: number }) => nothing,
  disconnect: (_: { link: number }) => nothing,
  receive: (_: { link: number; frame: string; now: number }) => nothing,
  tell: (_: { message: RoomMessage; now: number }) => nothing,
  flush: (_: { now: number; isCutOff: boolean; busy: number[] }) =>
    object({
      frames: array(object({ link: number, text })),
      closed: numbers,
      notes: array(roomNote),
    }),

  // src/app/page/analysis_calls.cpp. Each is about the end of a record, and tells its secrets.
  /** The record without its moves, clocks and computers, and then the set-up and each move. */
  unfold: (_: { record: string; seed: string }) => object({ start: text, plies: array(ply) }),
  /** The `view` is that of the first `actor`. */
  peek: (_: { record: string }) =>
    object({ ply, actor: number, view: v.unknown(), position: text, outcome: v.nullable(outcome) }),
  /** The last move's luck with the `wanted` results, and the seed's where those give out. */
  luck: (_: { record: string; wanted: string[]; seed: string }) =>
    array(object({ result: text, possible: array(object({ word: text, name: phrase })) })),
  /** In a puzzle: what the move can lead to. Without one it finds the best, if there is any. */
  solve: (_: { record: string; move?: string }) =>
    object({ reached: number, worth: number, move: text, luck: texts }),

  // src/app/page/computer_calls.cpp, which the Worker asks.
  choose: (_: Thought) => text,
  acceptsDraw: (_: Thought) => flag,
  hint: (_: Thought) => advice,
  review: (_: Thought & { played: string }) =>
    object({
      words: phrase,
      loss: number,
      standing: v.nullable(number),
      better: v.nullable(advice),
    }),

  // src/app/page/table_calls.cpp
  /** The font is attached. False where there is no WebGL 2. */
  openScreen: (_: object) => flag,
  setTable: (_: { setup: Setup }) => nothing,
  /** Sets the table aside for another, or takes it up again. */
  swapTable: (_: object) => nothing,
  forgetContext: (_: object) => nothing,
  point: (_: { kind: PointerChange; x: number; y: number; isTouch: boolean }) => nothing,
  /** The milliseconds that it takes to play out. */
  show: (_: Scene) => number,
  frame: (_: FrameRequest) =>
    object({
      intents: array(object({ kind: v.picklist(intentKinds), text })),
      spots,
      notes: array(object({ box, title: phrase, lines: phrases })),
      grips: array(box),
      takesRightClick: flag,
      nextFrame: v.nullable(number),
    }),
  spots: (_: object) => spots,
  lettering: (_: object) => array(object({ text, box, isCut: flag })),
  /** The cards and pieces, for the reference in the rules. */
  exhibits: (_: object) => array(object({ group: phrase, title: phrase, lines: phrases })),
};

export type CallName = keyof typeof calls;
export type Question<Name extends CallName> = Parameters<(typeof calls)[Name]>[0];
export type Answer<Name extends CallName> = v.InferOutput<ReturnType<(typeof calls)[Name]>>;

export type Examined = Answer<"examine">;
export type Standing = Answer<"campaign">;
/** A move that `follows` came of the same press as the one before. */
export type Intent = Answer<"frame">["intents"][number] & { follows?: boolean };
export type Note = Answer<"frame">["notes"][number];
export type Spots = Answer<"spots">;
export type Written = Answer<"lettering">[number];
