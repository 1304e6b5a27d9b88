// The games that this site has. index.html lists them, so that a site can be copied with only some.

export interface GameOption {
  key: string;
  choices: string[];
  /** A mode sets it, and the player is not asked. */
  hidden?: boolean;
  /** The list in the content whose ids are the choices, if a pack changes it. */
  list?: string;
}

/** The addresses of a game's own files. */
export interface GameFiles {
  cover: string;
  wasm: string;
  /** Emscripten's script for that wasm. */
  glue: string;
  lesson?: string;
  figures?: string;
  puzzles?: string;
  /** The puzzles that take turns as the daily one. */
  dailies?: string;
  /** The script of its own editor of positions. */
  editor?: string;
  screen?: string;
  style?: string;
  /** With a star for the name of a picture. */
  art?: string;
  /** The same for the pictures that every game shares. */
  icons: string;
}

/** Its game.json, and what the build adds. */
export interface Game {
  id: string;
  seats: { fewest: number; most: number; usual: number };
  secrets?: boolean;
  cooperative?: boolean;
  /** The coach measures it in points, and not by the chance of winning. */
  points?: boolean;
  /** The least loss, in the coach's measure, that a review calls costly. */
  costlyLoss?: number;
  /** Its campaign's levels earn stars, which are their score, and cost no lives. */
  stars?: boolean;
  /** Of each level of computer, if its matches are rated. */
  ratings?: Record<string, number>;
  /** The name of its own screen, in web/games/ID. */
  screen?: string;
  /** That screen lists first moves, of which the player may choose one for a computer. */
  presets?: boolean;
  /** A pattern for the spots that a player may point at. Any other's name might tell a secret. */
  places?: string;
  keys?: string[];
  colours: string[];
  options: GameOption[];
  files: GameFiles;
  wasmBytes: number;
}

export const games: Game[] = JSON.parse(document.getElementById("games")?.textContent ?? "[]");

export function findGame(id: string): Game | undefined {
  return games.find((game) => game.id === id.toLowerCase());
}

export function pictureAddress({ files }: Game, name: string): string {
  return (name.startsWith("icon-") ? files.icons : files.art)?.replace("*", name) ?? "";
}
