// The daily puzzle: one deal and one try for each date of the player's own calendar.

import type { Setup } from "../engine/reports.ts";
import { publicAddress, siteAddress } from "../services/address.ts";
import type { Outcome } from "../services/shapes.ts";
import { site } from "../services/site/identity.ts";
import { findProgress, progressIn, writeProgress } from "../services/storage/progress.ts";
import { findSave } from "../services/storage/saves.ts";
import { say, t } from "../services/words.ts";
import { createMatch } from "./importing.ts";

function today(): string {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** The id of today's match, which is begun if need be. */
export async function todaysMatch(game: string): Promise<string> {
  const date = today();
  const first = progressIn(game).daily[date];
  // The first try is remembered even when its match is deleted, since it has shown the cards.
  const key = first && !findSave(first) ? `${date} again` : date;
  const begun = progressIn(game).daily[key];
  if (begun && findSave(begun)) return begun;
  const players = [{ kind: "human", name: "" }];
  const id = await createMatch({ game, players, options: { daily: date } });
  const progress = progressIn(game);
  progress.daily[key] = id;
  writeProgress(game, progress);
  return id;
}

/** It tells the score and none of the cards, so it spoils nothing. */
export function dailyResult(id: string, { game, options }: Setup, outcome: Outcome): string {
  const lines = (outcome.scorepad ?? []).filter(({ kind }) => kind === "points");
  const date = options.daily ?? "";
  const isFirstTry = findProgress(game)?.daily[date] === id;
  return [
    t(isFirstTry ? "daily.result" : "daily.result.replay", { game: t(`${game}.title`), date }),
    say(outcome.reason),
    ...lines.map(({ label, values }) =>
      t("daily.line", { label: [label], points: values[0] ?? 0 }),
    ),
    publicAddress([], `${site.address?.split("?")[0] ?? siteAddress()}?game=${game}&mode=daily`),
  ].join("\n");
}
