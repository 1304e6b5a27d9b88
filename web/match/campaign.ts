// The campaign as the page sees it. The engine turns its attempts into a level and lives.

import type { Standing } from "../engine/calls.ts";
import type { Engine } from "../engine/engine.ts";
import type { Status } from "../engine/reports.ts";
import { h } from "../services/dom.ts";
import { untimed } from "../services/games.ts";
import { newMatchId } from "../services/random.ts";
import type { NewMatch } from "../services/shapes.ts";
import { findProgress, progressIn, writeProgress } from "../services/storage/progress.ts";
import { t } from "../services/words.ts";
import { createMatch } from "./importing.ts";

export function levelMatch(game: string, level: number, allowsHints: boolean): NewMatch {
  const options = { level: String(level), ...untimed(game), ...(allowsHints && { hints: "on" }) };
  return { game, players: [{ kind: "human", name: "" }], options, under: {} };
}

/** The id of the attempt that is under way, which is begun if there is none. */
export async function currentAttempt(
  engine: Engine,
  game: string,
  allowsHints: boolean,
): Promise<string> {
  const progress = progressIn(game);
  const campaign = progress.campaign ?? { id: newMatchId(), attempts: [], current: null };
  if (campaign.current) return campaign.current;
  const { level } = engine.call("campaign", campaign);
  const current = await createMatch(levelMatch(game, level, allowsHints));
  writeProgress(game, { ...progress, campaign: { ...campaign, current } });
  return current;
}

/** Where the campaign stood around a match. Undefined if the match is not one of its attempts. */
export function standingAround(
  engine: Engine,
  { id: match, setup, outcome }: Status,
): { before: Standing; after: Standing } | undefined {
  const { attempts = [], current } = findProgress(setup.game)?.campaign ?? {};
  const index =
    match === current ? attempts.length : attempts.findIndex((attempt) => attempt.match === match);
  // An attempt that was deleted, and then brought back, no longer counts.
  const isAsRecorded =
    attempts[index]?.isPassed === (outcome ? outcome.winners.length > 0 : undefined);
  if (index < 0 || !isAsRecorded) return undefined;
  const after = (count: number): Standing =>
    engine.call("campaign", { attempts: attempts.slice(0, count) });
  return { before: after(index), after: after(index + 1) };
}

/** What a finished attempt did to the campaign. */
export function aftermath(game: string, before: Standing, after: Standing): string {
  if (after.completed > before.completed) return t(`${game}.campaign.completed`);
  if (after.level > before.level) {
    return t(after.lives > before.lives ? "campaign.life-gained" : "campaign.onward", {
      level: after.level,
    });
  }
  return t(before.lives === 0 ? "campaign.restarted" : "campaign.life-lost", {
    count: after.lives,
  });
}

export function hearts(lives: number): HTMLElement {
  const label = t("campaign.lives", { count: lives });
  const shown = Array.from({ length: Math.max(lives, 1) }, () =>
    h("i", { class: lives > 0 ? "heart" : "heart spent" }),
  );
  return h("span", { class: "lives", role: "img", "aria-label": label, title: label }, ...shown);
}
