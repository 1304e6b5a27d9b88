// Taking a backup's campaign and dailies in beside this browser's own.

import { ask } from "../../services/dialog.ts";
import {
  type Campaign,
  findProgress,
  parseProgress,
  writeProgress,
} from "../../services/storage/progress.ts";
import { findSave } from "../../services/storage/saves.ts";
import type { Restored } from "../../services/storage/store.ts";
import { t } from "../../services/words.ts";
import type { Arrival } from "./matches.ts";

function isStartOf(shorter: Campaign, longer: Campaign): boolean {
  return shorter.attempts.every(({ match, isPassed }, at) => {
    const other = longer.attempts[at];
    return other?.match === match && other.isPassed === isPassed;
  });
}

/** An earlier copy of the same campaign never wins, or it would give lost lives back. */
async function isPreferred(
  theirs: Campaign,
  ours: Campaign | null,
  theirMoves: number,
): Promise<boolean> {
  if (!ours) return true;
  if (theirs.id === ours.id && (isStartOf(theirs, ours) || isStartOf(ours, theirs))) {
    const lead = theirs.attempts.length - ours.attempts.length;
    return (
      lead > 0 || (lead === 0 && theirMoves > (findSave(ours.current ?? "")?.save?.moves ?? -1))
    );
  }
  return ask({
    title: t("campaign.replace.title"),
    text: t("campaign.replace.about", {
      theirs: theirs.attempts.length,
      ours: ours.attempts.length,
    }),
    yes: t("campaign.replace"),
    no: t("campaign.keep"),
  });
}

/** Asks what must be asked, and returns what then writes it. `arrivals` is by the backup's ids. */
export async function planProgress(
  game: string,
  raw: string,
  arrivals: Map<string, Arrival>,
): Promise<() => Restored> {
  const theirs = parseProgress(raw);
  const before = findProgress(game);
  if (!theirs || !before) return () => "faulty";
  const current = arrivals.get(theirs.campaign?.current ?? "");
  const campaign = theirs.campaign && { ...theirs.campaign, current: current?.id ?? null };
  const isTaken =
    campaign !== null && (await isPreferred(campaign, before.campaign, current?.moves ?? -1));
  return () => {
    const ours = findProgress(game) ?? before;
    const merged = { ...theirs, ...ours, daily: { ...ours.daily }, ...(isTaken && { campaign }) };
    for (const [date, id] of Object.entries(theirs.daily))
      merged.daily[date] ??= arrivals.get(id)?.id ?? id;
    if (JSON.stringify(merged) === JSON.stringify(ours)) return "known";
    writeProgress(game, merged);
    return "kept";
  };
}
