import type { LogEntry } from "../engine/reports.ts";

/** The moves that the log lists and steps through: a match's, or those of a line of analysis. */
export interface Timeline {
  readonly log: LogEntry[];
  readonly length: number;
  readonly shownMoves: number;
  review(moves: number): void;
}
