import type { NewMatch } from "../services/shapes.ts";
import type { Imported } from "./importing.ts";

/** How a screen leaves for another. */
export interface Navigation {
  lobby(): void;
  history(): void;
  profile(): void;
  open(id: string): Promise<void>;
  /** Opens it, and says so if it had gone on since the record. */
  openImported(imported: Imported): Promise<void>;
  /** What follows the page's own address in a link: a query, or a fragment. */
  visit(place: string): Promise<void>;
  /** Opens a match, and plays it out from its start. */
  replay(id: string): Promise<void>;
  lesson(game: string): Promise<void>;
  /** The lobby, with the level map open. */
  campaign(game: string): void;
  /** Today's, unless a date is given. */
  daily(game: string, date?: string): Promise<void>;
  /** `source` is what the address says of it, such as `match=ID`. Without one it is the set-up. */
  analyse(game: string, source?: string): Promise<void>;
  /** A saved analysis. */
  openAnalysis(id: string): Promise<void>;
  /** They count from 1. */
  puzzle(game: string, number: number): Promise<void>;
  start(match: NewMatch): Promise<void>;
  /** An invitation or a turn, as in the fragment of its link. */
  follow(fragment: string): Promise<void>;
  /** Moves the online table on to its next match: the host's has this id. */
  carryRoom(id?: string): Promise<void>;
}
