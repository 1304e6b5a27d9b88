import type { Line } from "../../match/analysis/lines.ts";
import type { Notebook } from "../../match/analysis/notebook.ts";
import type { GuidedPlay } from "../../match/guide.ts";
import type { Navigation } from "../../match/navigation.ts";

/** Has the say over the player's moves for a while. The coach's answers are hidden meanwhile. */
export interface Exercise {
  allows(move: string, follows: boolean): boolean;
  stop(): void;
}

/** What each part of the analysis board is handed. */
export interface Desk extends GuidedPlay {
  readonly notebook: Notebook;
  navigation: Navigation;
  /** Shows the end of a path, which becomes a variation if it is new. */
  go(path: Line, viewer?: number): void;
  /** Shows the notebook as it now is. */
  refresh(viewer?: number): void;
  /** Marks these moves on the table. */
  point(moves: string[]): void;
  /** Begins anew from a position of the same game. A faulty one is a Problem. */
  startFrom(position: string): Promise<void>;
  /** Any step through the lines ends it. */
  setExercise(exercise: Exercise | undefined): void;
}

export interface Tab {
  readonly body: HTMLElement;
  /** Beside its name. */
  count?(): number;
  /** Called while it is open, after every change. */
  sync(): void;
  close?(): void;
}
