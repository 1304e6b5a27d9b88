// Taking a backup's progress in beside this browser's own.
import { ask } from "../dialog.ts";
import { findGame } from "../games.ts";
import { notify } from "../notices.ts";
import { type Campaign, findProgress, parseProgress, writeProgress } from "../storage/progress.ts";
import { t } from "../text.ts";

/** An older copy of the same campaign never wins, or it would give lost lives back. */
async function isPreferred(theirs: Campaign, ours: Campaign | null): Promise<boolean> {
  const reach = ({ attempts, current }: Campaign): number =>
    2 * attempts.length + (current ? 1 : 0);
  if (!ours) return true;
  if (theirs.id === ours.id) return reach(theirs) > reach(ours);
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
    const { campaign } = theirs;
    const isTaken = campaign !== null && (await isPreferred(campaign, before.campaign));
    const ours = findProgress(game) ?? before;
    // A match that did not come through costs no life.
    if (isTaken) ours.campaign = { ...campaign, current: ids.get(campaign.current ?? "") ?? null };
    for (const [date, id] of Object.entries(theirs.daily)) ours.daily[date] ??= ids.get(id) ?? id;
    writeProgress(game, ours);
  }
}
