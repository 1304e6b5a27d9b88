// Games, their players and their results in words. None of it needs the wasm.

import { briefly } from "./calendar.ts";
import { findGame, type Game, games } from "./listing.ts";
import type { Outcome, Player } from "./shapes.ts";
import { isPractice } from "./storage/progress.ts";
import { allOf, Problem, say, t, wordsOr } from "./words.ts";

export const levels = ["random", "easy", "medium", "hard", "expert"];

/** A game that this site does not have is a Problem. */
export function gameNamed(id: string): Game {
  const game = findGame(id);
  if (game) return game;
  throw new Problem("problem.game", {
    text: id.slice(0, 48),
    known: games.map(({ id }) => id).join(", "),
  });
}

function hasOption(game: Game | undefined, key: string): boolean {
  return game?.options.some((option) => option.key === key) ?? false;
}

/** A game has a mode if it has the option that the mode sets, or puzzles for its days. */
export function modesOf(game: Game | undefined): ("campaign" | "daily")[] {
  const has = {
    campaign: hasOption(game, "level"),
    daily: hasOption(game, "daily") || game?.files.dailies !== undefined,
  };
  return (["campaign", "daily"] as const).filter((mode) => has[mode]);
}

/** The options that leave a lone player all the time that they want. */
export function untimed(game: string): Record<string, string> {
  return hasOption(findGame(game), "timer") ? { timer: "off" } : {};
}

export function isSet(choice: unknown): choice is string {
  return typeof choice === "string" && choice !== "off";
}

/** The level or the daily puzzle that a match is, or nothing. */
export function modeName(options: Record<string, string> | undefined): string {
  if (isSet(options?.level)) return t("campaign.level", { level: options.level });
  return isSet(options?.daily) ? t("daily.name", { date: briefly(options.daily) }) : "";
}

/** The same, and whether the level is only practice. */
export function modeTitle({ id, game, options }: Omit<Summary, "players" | "outcome">): string {
  const { level } = options ?? {};
  if (isSet(level) && findGame(game)?.stars) return t("mission.name", { level });
  return isSet(level) && isPractice(game, id)
    ? t("campaign.level.practice", { level })
    : modeName(options);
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
  if (key === "first") return sideName(game, Number(value));
  const [minutes = "", seconds = ""] = value.split("+");
  if (key === "clock" && seconds) return t("option.clock.timed", { minutes, seconds });
  return wordsOr(`${optionStem(game, key)}.${key === "clock" ? "off" : value}`, value);
}

/** Where an option's words are in the catalogue. Some options are every game's. */
export function optionStem(game: string, key: string): string {
  return ["clock", "hints", "first"].includes(key) ? `option.${key}` : `${game}.option.${key}`;
}

/** What a save and a match in play both tell. */
export interface Summary {
  id: string;
  game: string;
  options?: Record<string, string> | undefined;
  players: Player[];
  outcome: Outcome | null;
}

/** Why it ended. Practice neither passes a level nor fails it. */
export function reasonOf({ id, game, options, players, outcome }: Summary): string {
  if (!outcome) return "";
  if (isSet(options?.level) && outcome.scorepad && isPractice(game, id))
    return t(outcome.winners.length > 0 ? "campaign.practice.met" : "campaign.practice.missed");
  return say(outcome.reason, { nameOf: (seat) => playerName(game, players, seat) });
}

export function resultOf(match: Summary): string {
  const { game, players, outcome } = match;
  if (!outcome) return "";
  if (players.length === 1 && outcome.scorepad) return reasonOf(match);
  const names = outcome.winners.map((seat) => playerName(game, players, seat));
  if (names.length === 0) return t(outcome.draw ? "result.draw" : "result.lost");
  if (findGame(game)?.cooperative) return t("result.team");
  return t("result.won", { count: names.length, names: allOf(names) });
}
