// Taking a backup's progress in beside this browser's own.

import { ask } from "../services/dialog.ts";
import { findGame } from "../services/listing.ts";
import { notify } from "../services/notices.ts";
import {
  type Campaign,
  findProgress,
  parseProgress,
  writeProgress,
} from "../services/storage/progress.ts";
import { findSave } from "../services/storage/saves.ts";
import { t } from "../services/words.ts";

function isStartOf(shorter: Campaign, longer: Campaign): boolean {
  return shorter.attempts.every(({ match, isPassed }, at) => {
    const other = longer.attempts[at];
    return other?.match === match && other.isPassed === isPassed;
  });
}

function movesInto({ current }: Campaign): number {
  return findSave(current ?? "")?.save?.moves ?? -1;
}

/** An earlier copy of the same campaign never wins, or it would give lost lives back. */
async function isPreferred(theirs: Campaign, ours: Campaign | null): Promise<boolean> {
  if (!ours) return true;
  if (theirs.id === ours.id && (isStartOf(theirs, ours) || isStartOf(ours, theirs))) {
    const lead = theirs.attempts.length - ours.attempts.length;
    return lead > 0 || (lead === 0 && movesInto(theirs) > movesInto(ours));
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

/** `ids` has the id that each of the backup's matches was given here. */
export async function restoreProgress(
  stored: Record<string, string>,
  ids: Map<string, string>,
): Promise<void> {
  for (const [game, raw] of Object.entries(stored)) {
    const theirs = parseProgress(raw);
    const before = findProgress(game);
    if (!theirs || !before || !findGame(game)) {
      notify("progress", t("notice.progress-skipped"));
      continue;
    }
    const campaign = theirs.campaign && {
      ...theirs.campaign,
      current: ids.get(theirs.campaign.current ?? "") ?? null,
    };
    const isTaken = campaign !== null && (await isPreferred(campaign, before.campaign));
    const ours = findProgress(game) ?? before;
    if (isTaken) ours.campaign = campaign;
    for (const [date, id] of Object.entries(theirs.daily)) ours.daily[date] ??= ids.get(id) ?? id;
    writeProgress(game, ours);
  }
}
