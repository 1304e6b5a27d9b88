import { exportSaved } from "../../match/files.ts";
import type { Navigation } from "../../match/navigation.ts";
import { ask } from "../../services/dialog.ts";
import { button, type Child, h, iconButton } from "../../services/dom.ts";
import { isSet, modeName, playerTitle, resultOf } from "../../services/games.ts";
import { findGame } from "../../services/listing.ts";
import { isAttemptUnderWay, settleProgress } from "../../services/storage/progress.ts";
import { deleteSave, keyOf, type Saved } from "../../services/storage/saves.ts";
import { isUnsaved } from "../../services/storage/store.ts";
import { t } from "../../services/words.ts";

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function summary({ id, save }: Saved): Child[] {
  if (!save)
    return [h("strong", {}, t("saves.unreadable")), h("small", {}, t("saves.unreadable.about"))];
  if (!findGame(save.game))
    return [h("strong", {}, t("saves.absent")), h("small", {}, t("saves.absent.about"))];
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
    const cover = save && findGame(save.game)?.files.cover;
    const attributes = {
      class: save?.outcome ? "open" : "open primary",
      "aria-describedby": about,
    };
    return h(
      "li",
      {},
      cover && h("img", { src: cover, alt: "" }),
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
