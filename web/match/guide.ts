import type { Spots } from "../engine/calls.ts";
import type { Pace } from "./pace.ts";
import type { Session } from "./session.ts";
import type { Timeline } from "./timeline.ts";

export interface GuidedPlay {
  session: Session;
  pace: Pace;
  repaint(): void;
  /** Shows a match that the guide has reopened. A fresh one plays its last move out. */
  show(isFresh: boolean): void;
  spots(): Spots;
  /** Aborts when the screen closes. */
  signal: AbortSignal;
}

interface Study {
  timeline: Timeline;
  /** Whose side of the table is nearest. */
  nearSeat: number;
  /** Called before each change is shown. */
  keep(): void;
  share(): unknown;
}

/** Leads the player through a match that is not saved, and plays the other seats itself. */
export interface Guide {
  readonly game: string;
  readonly title: string;
  /** The part of the address that leads back here. */
  readonly query: string;
  /** The moves that the table should point at. It is emptied when one is made. */
  readonly hint: string[];
  /** A lesson also points at each control in turn. */
  readonly isLesson?: boolean;
  /** Moves are going by too quickly to be heard. */
  readonly hurries?: boolean;
  /** The match as it begins. */
  readonly record: string;
  /** It is called again with a new screen of the same match, when the language changes. */
  begin(table: GuidedPlay): void;
  /** Whether the player may make this move. If not, the guide says why. */
  allows(move: string, follows: boolean): boolean;
  /** For an analysis, in which the player moves for every seat and sees all their secrets. */
  readonly study?: Study;
  /** Called after each change. */
  sync(): void;
}
