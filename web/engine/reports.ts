// What the host reports of a match, as src/match/reports.cpp writes it. A guest's come from another device.

import * as v from "valibot";
import {
  numbers,
  outcome,
  phrase,
  phrases,
  player,
  texts,
  textsByName,
} from "../services/shapes.ts";

export const spectator = -1;

const setup = v.strictObject({
  game: v.string(),
  seats: v.number(),
  options: textsByName,
  /** The hash of the game's own content, and the id of the pack, if the match has them. */
  content: v.optional(v.string()),
  pack: v.optional(v.string()),
  /** The version of the rules, if it is not today's. */
  rules: v.optional(v.number()),
});
export type Setup = v.InferOutput<typeof setup>;

/** Who is at an online table. A device is a guest's place in the list, or below 0 for the host or nobody. */
const room = v.strictObject({
  device: v.number(),
  chairs: v.array(
    v.strictObject({
      holder: v.number(),
      standIn: v.nullable(v.string()),
      wantsRematch: v.boolean(),
    }),
  ),
  guests: v.array(
    v.strictObject({ name: v.string(), isPresent: v.boolean(), isRemoved: v.boolean() }),
  ),
  /** The seats whose guests have not been given the result. */
  owed: numbers,
  isRematchAgreed: v.boolean(),
});
export type Room = v.InferOutput<typeof room>;

export const roomNote = v.variant("type", [
  v.strictObject({ type: v.picklist(["refused", "closed"]), reason: phrase }),
  v.strictObject({ type: v.literal("left") }),
  v.strictObject({ type: v.picklist(["react", "point"]), device: v.number(), what: v.string() }),
]);
export type RoomNote = v.InferOutput<typeof roomNote>;

const present = {
  setup,
  moves: v.number(),
  actors: numbers,
  clocks: numbers,
  /** Whose clocks run. */
  running: numbers,
  outcome: v.nullable(outcome),
};

export const status = v.strictObject({
  ...present,
  id: v.string(),
  players: v.array(player),
  steps: v.number(),
  /** The actors, in the order that passes a shared device least. */
  queue: numbers,
  decisions: numbers,
  /** The actors write their moves in the open, and may change them until they commit. */
  isDrafting: v.boolean(),
  /** By seat, and empty where there is none. */
  drafts: texts,
  offer: v.nullable(
    v.strictObject({ kind: v.picklist(["draw", "undo"]), from: v.number(), waiting: numbers }),
  ),
  undoer: v.nullable(v.number()),
  /** The humans who have a move that could be taken back. */
  undoers: numbers,
  isPaused: v.boolean(),
  canRedo: v.boolean(),
  canOfferDraw: v.boolean(),
  haveOffered: numbers,
  /** At an online table: the seats of this device, and who else is there. */
  own: v.optional(numbers),
  room: v.optional(room),
  /** For a guest: its unanswered requests, and how often entries that the log had were replaced. */
  pending: v.optional(v.number()),
  rewrites: v.optional(v.number()),
});
export type Status = v.InferOutput<typeof status>;

const legalMove = v.strictObject({ move: v.string(), group: phrase, label: phrase });
export type LegalMove = v.InferOutput<typeof legalMove>;

export const snapshot = v.strictObject({
  ...present,
  viewer: v.number(),
  isPresent: v.boolean(),
  /** Only the game's own code looks inside these two. The events are the last move's. */
  view: v.unknown(),
  events: v.array(v.unknown()),
  words: phrases,
  sound: v.string(),
  description: v.strictObject({
    prompt: phrase,
    sections: v.array(v.strictObject({ title: phrase, lines: phrases })),
    offersScreen: v.boolean(),
  }),
  legal: v.array(legalMove),
  /** The drafts that are one change away from the viewer's. */
  edits: v.array(legalMove),
});
export type Snapshot = v.InferOutput<typeof snapshot>;

/** A phrase's part in the log's story, as src/core/events.hpp explains. */
const mention = v.strictObject({
  role: v.picklist(["line", "heading", "aside"]),
  seat: v.number(),
  picture: v.pipe(v.string(), v.regex(/^([^|]*\|)?[\w-]*$/)),
  places: texts,
  origin: v.string(),
});
export type Mention = v.InferOutput<typeof mention>;

export const logEntry = v.strictObject({
  moves: v.number(),
  mover: v.nullable(v.number()),
  /** Who moved, offered, answered or resigned. */
  seat: v.number(),
  declinesDraw: v.boolean(),
  words: phrases,
  /** One for each of the words, or none. */
  mentions: v.array(mention),
});
export type LogEntry = v.InferOutput<typeof logEntry>;
