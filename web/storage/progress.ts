// What a player has done alone in a game: the campaign's attempts, and the daily puzzles.
import { games } from "../games.ts";
import { Problem } from "../text.ts";
import { findSave } from "./saves.ts";
import * as store from "./store.ts";

const progressFormat = 1;
const keyStart = "progress:";

export interface Attempt {
  match: string;
  isPassed: boolean;
}

/** The level and the lives follow from the attempts, by the game's rules. */
export interface Campaign {
  id: string;
  attempts: Attempt[];
  /** The match of the attempt that is under way. */
  current: string | null;
}

export interface Progress {
  format: number;
  campaign: Campaign | null;
  /** The match of each date. */
  daily: Record<string, string>;
}

function isCampaign({ id, attempts, current }: Campaign): boolean {
  return (
    typeof id === "string" &&
    (current === null || typeof current === "string") &&
    attempts.every(
      ({ match, isPassed }) => typeof match === "string" && typeof isPassed === "boolean",
    )
  );
}

export function parseProgress(raw: string): Progress | undefined {
  try {
    const progress: Progress = JSON.parse(raw);
    const isWhole =
      progress.format === progressFormat &&
      (progress.campaign === null || isCampaign(progress.campaign)) &&
      typeof progress.daily === "object" &&
      Object.values(progress.daily).every((id) => typeof id === "string");
    return isWhole ? progress : undefined;
  } catch {
    return undefined;
  }
}

export function writeProgress(game: string, progress: Progress): void {
  store.write(keyStart + game, JSON.stringify(progress));
}

/** An attempt counts once its match has ended. A match that storage has lost costs nothing. */
function settle(game: string, progress: Progress, givenUp?: string): void {
  const { campaign } = progress;
  if (!campaign?.current) return;
  const saved = findSave(campaign.current);
  const outcome = saved?.save?.outcome;
  const hasEnded = Boolean(outcome) || campaign.current === givenUp;
  if (saved && !hasEnded) return;
  if (hasEnded)
    campaign.attempts.push({ match: campaign.current, isPassed: Boolean(outcome?.winners.length) });
  campaign.current = null;
  writeProgress(game, progress);
}

/** Up to date with the saves. Undefined if what is stored is damaged or from a newer version. */
export function findProgress(game: string): Progress | undefined {
  const raw = store.read(keyStart + game);
  if (raw === undefined) return { format: progressFormat, campaign: null, daily: {} };
  const progress = parseProgress(raw);
  if (progress) settle(game, progress);
  return progress;
}

/** The same, for whoever means to change it. */
export function progressIn(game: string): Progress {
  const progress = findProgress(game);
  if (!progress) throw new Problem("problem.progress");
  return progress;
}

export function forgetProgress(game: string): void {
  store.remove(keyStart + game);
}

/** Call when a match has ended, and with its id before one is deleted. */
export function settleProgress(givenUp?: string): void {
  for (const { id } of games) {
    const progress = findProgress(id);
    if (progress) settle(id, progress, givenUp);
  }
}

export function isAttemptUnderWay(match: string): boolean {
  return games.some(({ id }) => findProgress(id)?.campaign?.current === match);
}

/** By game, exactly as stored. */
export function allProgress(): Record<string, string> {
  settleProgress();
  return Object.fromEntries(
    store.keysFrom(keyStart).map((key) => [key.slice(keyStart.length), store.read(key) ?? ""]),
  );
}
