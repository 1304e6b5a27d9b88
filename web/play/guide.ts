import type { Pace } from "./pace.ts";
import type { Session } from "./session.ts";

export interface GuidedTable {
  session: Session;
  pace: Pace;
  repaint(): void;
  /** Aborts when the screen closes. */
  signal: AbortSignal;
}

/** Leads the player through a match that is not saved, and plays the other seats itself. */
export interface Guide {
  readonly title: string;
  /** The part of the address that leads back here. */
  readonly query: string;
  /** The moves that the table should point at. It is emptied when one is made. */
  readonly hint: string[];
  begin(table: GuidedTable): void;
  /** Whether the player may make this move. If not, the guide says why. */
  allows(move: string): boolean;
  /** Called after each change. */
  sync(): void;
}
