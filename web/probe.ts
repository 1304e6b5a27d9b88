// `window.retro.probe()`: a read-only look at the page, for tests and for outside checks.
import { loadEngine } from "./engine/engine.ts";
import type { Spots, Written } from "./engine/messages.ts";
import { TableCanvas } from "./play/canvas.ts";
import type { Session } from "./play/session.ts";

export interface Probe {
  game: string | null;
  moves: number;
  finished: boolean;
  frames: number;
  /** The number of moves on show, which is lower while the player looks back. */
  shown: number;
  clocks: number[];
  /** By seat: the move that is being written, in a game with drafts. */
  drafts: string[];
  /** No frame is waiting to be drawn. */
  idle: boolean;
  /** Named rectangles in the page's coordinates, such as `4.0` and `button.undo`. */
  spots: Spots;
}

export function installProbe(openSession: () => Session | undefined): void {
  const probe = (): Probe => {
    const session = openSession();
    const canvas = TableCanvas.existing;
    return {
      game: session?.status.setup.game ?? null,
      moves: session?.status.moves ?? 0,
      finished: Boolean(session?.status.outcome),
      frames: canvas?.frames ?? 0,
      shown: session?.shownMoves ?? 0,
      clocks: [...(session?.status.clocks ?? [])],
      drafts: [...(session?.status.drafts ?? [])],
      idle: canvas?.isIdle ?? true,
      spots: canvas?.spots() ?? {},
    };
  };
  const lettering = (): Written[] => TableCanvas.existing?.lettering() ?? [];
  const heapInUse = async (): Promise<number> => (await loadEngine()).call("heapInUse", {});
  const value = Object.freeze({ probe, lettering, heapInUse });
  Object.defineProperty(window, "retro", { value });
}
