import type { Navigation } from "../../match/navigation.ts";
import { ask } from "../../services/dialog.ts";
import { button, type Child, h, iconButton } from "../../services/dom.ts";
import { settings } from "../../services/settings.ts";
import { coverOf } from "../../services/site/art.ts";
import { allAnalyses, deleteAnalysis } from "../../services/storage/analyses.ts";
import { t } from "../../services/words.ts";
import { timeInWords } from "./saved-list.ts";

/** The latest saved analyses, or all of them. */
export function analysisList(navigation: Navigation, onDeleted: () => void, most?: number): Child {
  const rows = allAnalyses().flatMap(({ id, analysis }) => {
    const game = settings.games.find((one) => one.id === analysis.game);
    if (!game) return [];
    const remove = async (): Promise<void> => {
      if (!(await ask({ title: t("analysis.delete"), yes: t("saves.delete") }))) return;
      deleteAnalysis(id);
      onDeleted();
    };
    const about = `about-analysis-${id}`;
    return h(
      "li",
      {},
      coverOf(game),
      h(
        "div",
        { id: about },
        h("strong", {}, t(`${game.id}.title`)),
        h(
          "small",
          {},
          t("analysis.lines", { count: analysis.lines.length }),
          " · ",
          h("time", {}, timeInWords(analysis.updated)),
        ),
      ),
      button(t("analysis.resume"), () => navigation.openAnalysis(id), {
        class: "open",
        "aria-describedby": about,
      }),
      iconButton("delete", t("saves.delete"), remove),
    );
  });
  const others = rows.length - (most ?? rows.length);
  return (
    rows.length > 0 &&
    h(
      "section",
      { class: "analyses" },
      h("h2", {}, t("analysis.saved")),
      h("ul", { class: "saves" }, ...rows.slice(0, most)),
      others > 0 &&
        button(t("lobby.others", { count: others }), navigation.history, { class: "quiet others" }),
    )
  );
}
