import type { Engine } from "../../engine/engine.ts";
import { currentAttempt, hearts, levelMatch } from "../../match/campaign.ts";
import type { Navigation } from "../../match/navigation.ts";
import { ask, openDialog } from "../../services/dialog.ts";
import { button, type Child, fill, h } from "../../services/dom.ts";
import { findProgress, forgetProgress } from "../../services/storage/progress.ts";
import { say, sentences, t } from "../../services/words.ts";
import { road, type Stop } from "./road.ts";

/** For a campaign with lives, which is played in order. */
export async function showLevelMap(
  engine: Engine,
  navigation: Navigation,
  extra: Child,
): Promise<void> {
  const game = engine.game.id;
  if (!findProgress(game)) {
    const question = { title: t("campaign"), text: t("problem.progress"), yes: t("campaign.anew") };
    if (!(await ask(question))) return;
    forgetProgress(game);
  }
  const campaign = findProgress(game)?.campaign;
  const standing = engine.call("campaign", { attempts: campaign?.attempts ?? [] });
  const details = h("section", { class: "level", "aria-live": "polite" });
  const choices = h("footer");
  const stops = standing.levels.map(({ givesLife }, at): Stop => {
    const state =
      (["passed", "current", "ahead"] as const)[Math.sign(at + 1 - standing.level) + 1] ?? "ahead";
    const badge = givesLife && h("i", { class: "heart" });
    return { state, label: t(`campaign.stop.${state}`, { level: at + 1 }), badge };
  });
  const hints = h("input", { type: "checkbox" });
  const play = async (): Promise<void> =>
    navigation.open(await currentAttempt(engine, game, hints.checked));

  function choose(level: number): void {
    const { demands = [], notes = [], givesLife } = standing.levels[level - 1] ?? {};
    fill(
      details,
      h("h3", {}, t("campaign.level", { level })),
      h("ul", {}, ...demands.map((demand) => h("li", {}, say(demand)))),
      h(
        "small",
        {},
        sentences([...notes.map((note) => say(note)), givesLife && t("campaign.gives-life")]),
      ),
    );
    fill(
      choices,
      level !== standing.level &&
        level <= standing.best &&
        button(t("campaign.practise", { level }), () =>
          navigation.start(levelMatch(game, level, hints.checked)),
        ),
      button(
        t(campaign?.current ? "campaign.resume" : "campaign.play", { level: standing.level }),
        play,
        { class: "primary", autofocus: true },
      ),
    );
  }

  const record =
    standing.completed > 0
      ? t("campaign.wins", { count: standing.completed })
      : t(`${game}.campaign`);
  openDialog(
    t("campaign"),
    h("div", { class: "standing" }, h("small", {}, record), hearts(standing.lives)),
    road(stops, standing.level, choose),
    details,
    h("label", { class: "tick" }, hints, t("campaign.hints")),
    extra,
    choices,
  );
}
