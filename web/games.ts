// What the lobby knows of each game before any wasm has loaded.
import dragonsCover from "../assets/games/dragons/cover.svg";
import dragons from "../assets/games/dragons/game.json";
import fleetsCover from "../assets/games/fleets/cover.svg";
import fleets from "../assets/games/fleets/game.json";
import roguesCover from "../assets/games/rogues/cover.svg";
import rogues from "../assets/games/rogues/game.json";
import tetroCover from "../assets/games/tetro/cover.svg";
import tetro from "../assets/games/tetro/game.json";
import type { Puzzle } from "./coach/puzzles.ts";
import type { Player } from "./engine/messages.ts";
import { t } from "./text.ts";

export interface GameOption {
  key: string;
  choices: string[];
  /** A mode sets it, and the player is not asked. */
  hidden?: boolean;
  /** The list in the content whose ids are the choices, if a pack replaces it. */
  list?: string;
}

export interface Game {
  id: string;
  seats: { fewest: number; most: number; usual: number };
  secrets?: boolean;
  decks?: boolean;
  cooperative?: boolean;
  /** The coach measures it in points, and not by the chance of winning. */
  points?: boolean;
  puzzles?: () => Promise<Puzzle[]>;
  keys?: string[];
  /** For each sound, the events that call for it, by how their keys begin. */
  sounds?: Record<string, string[]>;
  colours: string[];
  options: GameOption[];
  cover: string;
}

export const games: Game[] = [
  {
    ...dragons,
    cover: dragonsCover,
    puzzles: async () => (await import("../assets/games/dragons/puzzles.json")).default,
  },
  { ...tetro, cover: tetroCover },
  { ...fleets, cover: fleetsCover },
  { ...rogues, cover: roguesCover },
];

export const levels = ["random", "easy", "medium", "hard", "expert"];

export function findGame(id: string): Game | undefined {
  return games.find((game) => game.id === id.toLowerCase());
}

export type Mode = "campaign" | "daily";

/** A game has a mode if it has the option that the mode sets. */
export function modesOf(game: Game | undefined): Mode[] {
  const has = (key: string): boolean => game?.options.some((option) => option.key === key) ?? false;
  return (["campaign", "daily"] as const).filter((mode) =>
    has(mode === "campaign" ? "level" : mode),
  );
}

export function isSet(choice: unknown): choice is string {
  return typeof choice === "string" && choice !== "off";
}

/** The level or the daily puzzle that a match is, or nothing. */
export function modeName(options: Record<string, string> | undefined): string {
  if (isSet(options?.level)) return t("campaign.level", { level: options.level });
  return isSet(options?.daily) ? t("daily.name", { date: options.daily }) : "";
}

export function colourOf(game: string, seat: number): string {
  return findGame(game)?.colours[seat] ?? "";
}

export function sideName(game: string, seat: number): string {
  return t(`${game}.side.${seat}`);
}

/** What sentences call a player. */
export function playerName(game: string, players: Player[], seat: number): string {
  const player = players[seat];
  const computers = players.filter(({ kind }) => kind !== "human");
  if (player?.name) return player.name;
  return computers.length === 1 && computers[0] === player ? t("computer") : sideName(game, seat);
}

/** The name, and a computer's level. */
export function playerTitle(game: string, players: Player[], seat: number): string {
  const name = playerName(game, players, seat);
  const kind = players[seat]?.kind ?? "human";
  return kind === "human" ? name : t("player.with-level", { name, level: t(`level.${kind}`) });
}

export function choiceName(game: string, key: string, value: string): string {
  const [minutes = "", seconds = ""] = value.split("+");
  if (key === "clock" && seconds) return t("option.clock.timed", { minutes, seconds });
  return t(`${optionStem(game, key)}.${key === "clock" ? "off" : value}`);
}

/** Where an option's words are in the catalogue. Some options are every game's. */
export function optionStem(game: string, key: string): string {
  return key === "clock" || key === "hints" ? `option.${key}` : `${game}.option.${key}`;
}
