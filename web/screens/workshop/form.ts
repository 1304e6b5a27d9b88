// How a game describes its content to the workshop. It does so in web/games/ID/workshop.ts, whose
// `form` is a Form. Every label is the key of a message.

import type { Exchange } from "../../engine/module.ts";
import type { Pen } from "./print/pen.ts";

/** A part of a game's content, as its JSON has it. */
export type Entry = Record<string, unknown>;
export type Choice = [value: string, label: string];

export interface Context {
  /** As it is being edited, so it may have faults. */
  content: Entry;
  /** The game's own calls, under the last version of the pack that had no faults. */
  exchange: Exchange;
  /** The same without the pack. */
  stockExchange: Exchange;
}

/** A printed thing. All lengths are millimetres. */
export interface Piece {
  width: number;
  height: number;
  copies?: number;
  draw(pen: Pen): void;
  back?: ((pen: Pen) => void) | undefined;
  /** The colour that is printed a little beyond its edges. */
  bleed?: string;
}

/** Pieces that are printed or left out together. */
export interface PrintSet {
  name: string;
  pieces: Piece[];
  isOptional?: boolean;
}

export interface Brush {
  id: string;
  name: string;
  /** In a square of 10. */
  draw(pen: Pen): void;
  /** It paints with the number that stands beside the brushes, which this names. */
  number?: string;
  /** It paints one side of a square. */
  isSided?: boolean;
}

export interface Dab {
  x: number;
  y: number;
  brush: string;
  number: number;
  /** Quarter turns clockwise from the top. */
  side: number;
  /** The stroke began where it would have changed nothing, so it rubs out or turns what is there. */
  isAgain: boolean;
}

/** Squares that the content writes as lines of text. */
export interface Painting {
  /** If they are not simply the field's value. */
  linesOf?(entry: Entry, context: Context): string[];
  brushes(context: Context): Brush[];
  size(lines: string[]): { columns: number; rows: number };
  /** The picture, where its first square begins, and how large each is. */
  piece(
    lines: string[],
    context: Context,
    entry: Entry,
  ): Piece & { left: number; top: number; square: number };
  /** Its name, as faults quote it, and what is on it. */
  square(lines: string[], x: number, y: number, context: Context): { name: string; words: string };
  paint(lines: string[], dab: Dab): string[];
  resizing?: {
    columns: number[];
    rows: number[];
    resize(lines: string[], columns: number, rows: number): string[];
  };
}

export type Control =
  | { type: "text" | "number" | "flag" }
  | { type: "choice" | "choices"; choices(context: Context): Choice[] }
  /** A list of numbers, or of choices. */
  | { type: "sequence"; choices?(context: Context): Choice[]; isFixed?: boolean }
  | { type: "list"; fields: Field[] }
  | { type: "painting"; painting: Painting }
  /** These two are kept beside the content, under a key of the wording or a picture's name. */
  | { type: "words"; keyOf(entry: Entry): string; isLong?: boolean }
  | { type: "picture"; nameOf(entry: Entry): string };

export type Field = Control & {
  /** In the entry, with a full stop before each inner key. */
  key: string;
  label: string;
  /** Where this is false the entry does not have the field. */
  when?(entry: Entry): boolean;
  /** Its value when an entry comes to need it. */
  usual?: unknown;
  /** It may be left empty. */
  isOptional?: boolean;
  /** It is a column of the section's table too. */
  isColumn?: boolean;
  /** The keys of faults that belong to it, though they do not quote its key. */
  faults?: string[];
};

export interface Section {
  id: string;
  label: string;
  fields: Field[];
  /** Without this its fields are those of the content itself. */
  list?: {
    path: string[];
    /** The field that an entry is known by. */
    naming: string;
    /** The content has an object there. Each key is an entry's `id`, and each value is this field. */
    keyed?: string;
    titleOf(entry: Entry, context: Context): string;
    /** How new ids begin. Without it the entries are neither added nor removed. */
    stem?: string;
    /** Brings the rest of the content into line with an entry's new name. */
    rename?(content: Entry, from: string, to: string): void;
    hasSpreadsheet?: boolean;
  };
  pieceOf?(entry: Entry, context: Context): Piece | undefined;
  /** The options of a match that shows off the entry, whose place counts from 1. */
  optionsFor?(entry: Entry, place: number): Record<string, string>;
  /** Something to know about an entry that is no fault. */
  noteOn?(entry: Entry, context: Context): string | undefined;
}

export interface Form {
  sections: Section[];
  /** Puts sound content into the one shape that the fields expect. */
  tidy?(context: Context): void;
  printSets(context: Context): PrintSet[];
  fairness?: {
    level?: string;
    /** Each as `KEY=VALUE`, so that `retro balance` does not vary it. */
    fixed?: string[];
    /** For a table with `pairs`. */
    nameOf?(kind: "deck" | "card", id: string, context: Context): string;
    notes?(context: Context): string[];
  };
}
