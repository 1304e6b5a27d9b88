import { ask } from "../dialog.ts";
import { button, type Child, h, iconButton } from "../dom.ts";
import { findGame, isSet, modeName, playerName, playerTitle } from "../games.ts";
import type { Navigation } from "../navigation.ts";
import { exportSaved } from "../share/files.ts";
import { isAttemptUnderWay, settleProgress } from "../storage/progress.ts";
import { deleteSave, keyOf, type Save, type Saved } from "../storage/saves.ts";
import { isUnsaved } from "../storage/store.ts";
import { say, t } from "../text.ts";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

export function resultOf({
  game,
  players,
  outcome,
}: Pick<Save, "game" | "players" | "outcome">): string {
  if (!outcome) return "";
  if (players.length === 1 && outcome.scorepad) return say(outcome.reason);
  const names = outcome.winners.map((seat) => playerName(game, players, seat));
  if (names.length === 0) return t(outcome.draw ? "result.draw" : "result.lost");
  if (findGame(game)?.cooperative) return t("result.team");
  return t("result.won", { count: names.length, names: names.join(", ") });
}

function summary({ id, save }: Saved): Child[] {
  if (!save)
    return [h("strong", {}, t("saves.unreadable")), h("small", {}, t("saves.unreadable.about"))];
  const names = save.players.flatMap((_, seat) => [
    seat > 0 && t("saves.between"),
    h("bdi", {}, playerTitle(save.game, save.players, seat)),
  ]);
  const facts = [t(`${save.game}.title`), resultOf(save), t("saves.moves", { count: save.moves })];
  const when = isUnsaved(keyOf(id))
    ? t("saves.unsaved")
    : h("time", {}, dates.format(save.updated));
  const mode = modeName(save.options);
  if (isSet(save.options?.level) && !save.outcome && !isAttemptUnderWay(id))
    facts.unshift(t("campaign.practice"));
  return [
    h("strong", {}, ...(mode ? [mode] : names)),
    h("small", {}, facts.filter(Boolean).join(" · "), " · ", when),
  ];
}

export function savedList(
  saves: Saved[],
  onDeleted: () => void,
  navigation?: Navigation,
): HTMLElement {
  const rows = saves.map((saved) => {
    const { id, save } = saved;
    const remove = async (): Promise<void> => {
      const question = {
        title: t("saves.delete.title"),
        text: t(isAttemptUnderWay(id) ? "saves.delete.attempt" : "saves.delete.about"),
        yes: t("saves.delete"),
      };
      if (!(await ask(question))) return;
      settleProgress(id);
      deleteSave(id);
      onDeleted();
    };
    const about = `about-${navigation ? "lobby" : "dialog"}-${id}`;
    const cover = save && findGame(save.game)?.cover;
    const attributes = {
      class: save?.outcome ? "open" : "open primary",
      "aria-describedby": about,
    };
    return h(
      "li",
      {},
      cover && h("img", { src: cover, alt: "" }),
      h("div", { id: about }, ...summary(saved)),
      save &&
        navigation &&
        button(
          t(save.outcome ? "saves.review" : "saves.continue"),
          () => navigation.open(id),
          attributes,
        ),
      navigation && save?.outcome
        ? iconButton("replay", t("replay"), () => navigation.replay(id))
        : false,
      iconButton("export", t("saves.export"), () => exportSaved(saved)),
      iconButton("delete", t("saves.delete"), remove),
    );
  });
  return h("ul", { class: "saves" }, ...rows);
}
