// The `<retro-tabletop>` element, which embed.js defines. docs/embedding.md lists its attributes.

export interface RetroMatchSettings {
  game: string;
  /** `human`, or a computer's level. One human and easy computers if it is left out. */
  seats?: string[];
  options?: Record<string, string>;
}

/** The `detail` of each event. None holds anything that a spectator could not see. */
export interface RetroEventDetails {
  ready: { version: string };
  /** A match has been opened. `moves` is above 0 if it was begun earlier. */
  start: {
    game: string;
    match: string;
    seats: string[];
    options: Record<string, string>;
    moves: number;
  };
  /** `moves` counts those made so far, and `text` tells this one in words. */
  move: { game: string; match: string; seat: number; moves: number; text: string };
  end: {
    game: string;
    match: string;
    winners: number[];
    draw: boolean;
    scores: number[];
    reason: string;
  };
  /** Moves have been taken back, and `moves` are left. An `end` that came before no longer stands. */
  undo: { game: string; match: string; moves: number };
  /** The player has finished a game's lesson. */
  lesson: { game: string };
  /** The player has followed the link to the shop. `game` is null in the lobby's header. */
  buy: { game: string | null; href: string };
  error: { message: string };
}

export type RetroEvent<Name extends keyof RetroEventDetails> = CustomEvent<RetroEventDetails[Name]>;

/** Each method loads the game if need be, and is rejected with the cause if it cannot be done. */
export interface RetroTabletopElement extends Omit<HTMLElement, "addEventListener"> {
  /** Without settings, it uses the attributes. */
  start(settings?: RetroMatchSettings): Promise<void>;
  /** The open match's record. If that would show secrets, the player is asked first. */
  export(): Promise<string>;
  /** Opens a record, or a shared link. */
  load(record: string): Promise<void>;
  addEventListener: (<Name extends keyof RetroEventDetails>(
    name: Name,
    listener: (event: RetroEvent<Name>) => void,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement["addEventListener"];
}

declare global {
  interface HTMLElementTagNameMap {
    "retro-tabletop": RetroTabletopElement;
  }
}
