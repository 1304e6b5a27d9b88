import type { Engine } from "../../engine/engine.ts";
import { levelMatch } from "../../match/campaign.ts";
import type { Navigation } from "../../match/navigation.ts";
import { openDialog } from "../../services/dialog.ts";
import { button, type Child, fill, h } from "../../services/dom.ts";
import { starsAt } from "../../services/storage/results.ts";
import { allSaves } from "../../services/storage/saves.ts";
import { say, t } from "../../services/words.ts";
import { stars } from "../stars.ts";
import { road, type Stop } from "./road.ts";

function attemptAt(game: string, level: number): string | undefined {
  return allSaves().find(
    ({ save }) =>
      save?.game === game &&
      !save.outcome &&
      save.options?.level === String(level) &&
      !/^(position|pack) /m.test(save.record),
  )?.id;
}

/** For a campaign with stars. Each mission opens the next, and can be played again at no cost. */
export function showMissionMap(engine: Engine, navigation: Navigation, extra: Child): void {
  const game = engine.game.id;
  const { levels } = engine.call("campaign", { attempts: [] });
  const earned = levels.map((_, at) => starsAt(game, at + 1));
  const next = earned.indexOf(0) + 1 || levels.length;
  const stops = earned.map((count, at): Stop => {
    const state = count > 0 ? "passed" : at + 1 === next ? "current" : "ahead";
    const label = t(`mission.stop.${state}`, { level: at + 1 });
    return { state, label, badge: count > 0 && stars(count) };
  });
  const details = h("section", { class: "level mission", "aria-live": "polite" });
  const choices = h("footer");
  const hints = h("input", { type: "checkbox" });

  function choose(level: number): void {
    const { demands = [], notes = [], title } = levels[level - 1] ?? {};
    fill(
      details,
      title && h("h3", {}, t("mission.title", { level, title: [title] })),
      ...notes.map((note) => h("p", {}, say(note))),
      h("ul", {}, ...demands.map((demand, at) => h("li", {}, stars(at + 1), say(demand)))),
    );
    const open = stops[level - 1]?.state === "ahead" ? next : level;
    const attempt = attemptAt(game, open);
    const play = (): unknown =>
      attempt ? navigation.open(attempt) : navigation.start(levelMatch(game, open, hints.checked));
    fill(
      choices,
      button(t(attempt ? "mission.resume" : "mission.play", { level: open }), play, {
        class: "primary",
        autofocus: true,
      }),
    );
  }

  const count = earned.reduce((sum, one) => sum + one, 0);
  openDialog(
    t("campaign"),
    h(
      "small",
      {},
      t(`${game}.campaign`),
      t("language.sentence-gap"),
      t("mission.total", { count, all: 3 * levels.length }),
    ),
    road(stops, next, choose),
    details,
    h("label", { class: "tick" }, hints, t("campaign.hints")),
    extra,
    choices,
  );
}
