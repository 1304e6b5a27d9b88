// What a player has done alone in a game: the campaign's attempts, and the daily puzzles.
import * as v from "valibot";
import { games } from "../listing.ts";
import { readJson, textsByName } from "../shapes.ts";
import { Problem } from "../words.ts";
import { findSave } from "./saves.ts";
import * as store from "./store.ts";

const progressFormat = 1;
const keyStart = "progress:";

/** The level and the lives follow from the attempts, by the game's rules. */
const storedCampaign = v.object({
  id: v.string(),
  attempts: v.array(v.object({ match: v.string(), isPassed: v.boolean() })),
  /** The match of the attempt that is under way. */
  current: v.nullable(v.string()),
});
export type Campaign = v.InferOutput<typeof storedCampaign>;

const storedProgress = v.looseObject({
  format: v.literal(progressFormat),
  campaign: v.nullable(storedCampaign),
  /** The match of each date. */
  daily: textsByName,
});
export type Progress = v.InferOutput<typeof storedProgress>;

export const parseProgress = (raw: string): Progress | undefined => readJson(storedProgress, raw);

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

export function attemptsUnderWay(): string[] {
  return games.flatMap(({ id }) => findProgress(id)?.campaign?.current ?? []);
}

/** A level that is played outside the campaign, for which it counts nothing. */
export function isPractice(game: string, match: string): boolean {
  const { current, attempts = [] } = findProgress(game)?.campaign ?? {};
  return match !== current && !attempts.some((attempt) => attempt.match === match);
}
