// The daily: one try for each date of the player's own calendar.

import { publicAddress, siteAddress } from "../services/address.ts";
import { isDate, today } from "../services/calendar.ts";
import { untimed } from "../services/games.ts";
import type { NewMatch } from "../services/shapes.ts";
import { site } from "../services/site/identity.ts";
import { dailiesOf, firstDaily, streakOf } from "../services/storage/dailies.ts";
import { progressIn, writeProgress } from "../services/storage/progress.ts";
import { findSave } from "../services/storage/saves.ts";
import { Problem, t } from "../services/words.ts";
import { createMatch } from "./importing.ts";

/** Today, or a date in the archive. Any other is a Problem. */
export function dailyDate(asked: string | null): string {
  if (asked === null) return today();
  if (isDate(asked) && asked >= firstDaily && asked <= today()) return asked;
  throw new Problem("problem.daily.range", {
    text: asked.slice(0, 20),
    first: firstDaily,
    last: today(),
  });
}

export function dailyMatch(game: string, date: string): NewMatch {
  return {
    game,
    players: [{ kind: "human", name: "" }],
    options: { daily: date, ...untimed(game) },
  };
}

/** The id of that date's match, which is begun if need be. */
export async function matchOfDay(game: string, date: string): Promise<string> {
  const first = progressIn(game).daily[date];
  // The first try is remembered even when its match is deleted, since it has shown the cards.
  const key = first && !findSave(first) ? `${date} again` : date;
  const begun = progressIn(game).daily[key];
  if (begun && findSave(begun)) return begun;
  const id = await createMatch(dailyMatch(game, date));
  const progress = progressIn(game);
  progress.daily[key] = id;
  writeProgress(game, progress);
  return id;
}

export function dailyQuery(game: string, date: string): string {
  return `game=${game}&mode=daily${date === today() ? "" : `&date=${date}`}`;
}

/** The `lines` must tell no card and no move, so that it spoils nothing. */
export function resultToPaste(
  game: string,
  date: string,
  isFirstTry: boolean,
  lines: string[],
): string {
  const count = streakOf(dailiesOf(game));
  return [
    t(isFirstTry ? "daily.result" : "daily.result.replay", { game: t(`${game}.title`), date }),
    ...lines,
    ...(isFirstTry && date === today() && count > 1 ? [t("daily.streak", { count })] : []),
    publicAddress([], `${site.address?.split("?")[0] ?? siteAddress()}?${dailyQuery(game, date)}`),
  ].join("\n");
}
