import { exportSaved } from "../../match/files.ts";
import type { Navigation } from "../../match/navigation.ts";
import { ask } from "../../services/dialog.ts";
import { button, type Child, h, iconButton } from "../../services/dom.ts";
import { modeTitle, playerTitle, resultOf } from "../../services/games.ts";
import { findGame } from "../../services/listing.ts";
import { settings } from "../../services/settings.ts";
import { coverOf } from "../../services/site/art.ts";
import { attemptsUnderWay, settleProgress } from "../../services/storage/progress.ts";
import {
  allSaves,
  deleteSaves,
  keyOf,
  type Save,
  type Saved,
} from "../../services/storage/saves.ts";
import { isUnsaved } from "../../services/storage/store.ts";
import { waitOf, waitsForMe } from "../../services/waiting.ts";
import { dateInWords, t } from "../../services/words.ts";

export const timeInWords = (time: number): string =>
  dateInWords(time, { dateStyle: "medium", timeStyle: "short" });

function titleOf(id: string, { game, options, players }: Save): Child[] {
  const mode = modeTitle({ id, game, options });
  if (mode) return [mode];
  return players.flatMap((_, seat) => [
    seat > 0 && t("saves.between"),
    h("bdi", {}, playerTitle(game, players, seat)),
  ]);
}

/** Enough to tell a match from the others. */
export function lineAbout(id: string, save: Save): string {
  const title = h("span", {}, ...titleOf(id, save)).textContent;
  return [t(`${save.game}.title`), title, timeInWords(save.updated)].join(" · ");
}

function summary({ id, save }: Saved): Child[] {
  if (!save)
    return [h("strong", {}, t("saves.unreadable")), h("small", {}, t("saves.unreadable.about"))];
  if (!findGame(save.game))
    return [h("strong", {}, t("saves.absent")), h("small", {}, t("saves.absent.about"))];
  const facts = [
    t(`${save.game}.title`),
    resultOf({ id, ...save }),
    t("saves.moves", { count: save.moves }),
  ];
  const when = isUnsaved(keyOf(id)) ? t("saves.unsaved") : h("time", {}, timeInWords(save.updated));
  const wait = waitOf(save);
  return [
    h("strong", {}, ...titleOf(id, save)),
    wait && h("small", { class: waitsForMe(save) ? "wait mine" : "wait" }, wait),
    h("small", {}, facts.filter(Boolean).join(" · "), " · ", when),
  ];
}

/** The latest first, without those of a game that the publisher has left out. */
export function listedSaves(): Saved[] {
  return allSaves().filter(({ save }) => {
    const game = save && findGame(save.game);
    return !game || settings.games.includes(game);
  });
}

/** False if the player thought better of it. */
export async function deleteOnceSure(ids: string[]): Promise<boolean> {
  const attempts = attemptsUnderWay().filter((id) => ids.includes(id));
  const about = ids.length === 1 ? "saves.delete" : "saves.delete-several";
  const question = {
    title: t(`${about}.title`, { count: ids.length }),
    text: t(attempts.length > 0 ? `${about}.attempt` : `${about}.about`),
    yes: t("saves.delete"),
  };
  if (!(await ask(question))) return false;
  settleProgress();
  for (const id of attempts) settleProgress(id);
  deleteSaves(ids);
  return true;
}

/** `tickFor` gives a row the box that selects it. */
export function savedList(
  saves: Saved[],
  onDeleted: () => void,
  navigation?: Navigation,
  tickFor?: (id: string, labelledBy: string) => Child,
): HTMLElement {
  const rows = saves.map((saved) => {
    const { id, save } = saved;
    const remove = async (): Promise<unknown> => (await deleteOnceSure([id])) && onDeleted();
    const about = `about-${navigation ? "lobby" : "dialog"}-${id}`;
    const game = save && findGame(save.game);
    const cover = game && coverOf(game);
    const attributes = {
      class: save?.outcome ? "open" : "open primary",
      "aria-describedby": about,
    };
    return h(
      "li",
      {},
      tickFor?.(id, about),
      cover,
      h("div", { id: about }, ...summary(saved)),
      cover &&
        navigation &&
        button(
          t(save?.outcome ? "saves.review" : "saves.continue"),
          () => navigation.open(id),
          attributes,
        ),
      navigation && cover && save?.outcome
        ? iconButton("replay", t("replay"), () => navigation.replay(id))
        : false,
      iconButton("export", t("saves.export"), () => exportSaved(saved)),
      iconButton("delete", t("saves.delete"), remove),
    );
  });
  return h("ul", { class: "saves" }, ...rows);
}
