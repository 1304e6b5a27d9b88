// `window.retro.probe()`: a read-only look at the page, for tests and for outside checks.

import type { Spots, Written } from "../engine/calls.ts";
import type { PlayScreen } from "../screens/play/screen.ts";

interface Probe {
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

/** The probe answers from the page's first script on, and the app fills this in when it arrives. */
export const probed = {
  openScreen: (): PlayScreen | undefined => undefined,
  heapInUse: async (): Promise<number> => 0,
};

export function installProbe(): void {
  const openScreen = (): PlayScreen | undefined => probed.openScreen();
  const probe = (): Probe => {
    const session = openScreen()?.session;
    const canvas = openScreen()?.views.canvas;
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
  const lettering = (): Written[] => openScreen()?.views.canvas?.lettering() ?? [];
  const value = Object.freeze({ probe, lettering, heapInUse: () => probed.heapInUse() });
  Object.defineProperty(window, "retro", { value });
}
