import type { Standing } from "../../engine/calls.ts";
import { loadEngine } from "../../engine/engine.ts";
import { currentAttempt, hearts, levelMatch } from "../../match/campaign.ts";
import type { Navigation } from "../../match/navigation.ts";
import { ask, openDialog } from "../../services/dialog.ts";
import { button, fill, h } from "../../services/dom.ts";
import { messageOf, notify } from "../../services/notices.ts";
import { findProgress, forgetProgress } from "../../services/storage/progress.ts";
import { say, sentences, t } from "../../services/words.ts";

const stopsPerRow = 4;

/** The road winds, so every other row runs from right to left. */
function stopFor(level: number, standing: Standing, choose: () => void): HTMLElement {
  const state = ["passed", "current", "ahead"][Math.sign(level - standing.level) + 1] ?? "";
  const row = Math.floor((level - 1) / stopsPerRow);
  const step = (level - 1) % stopsPerRow;
  const isBackwards = row % 2 === 1;
  const along = isBackwards ? "left" : "right";
  const road = step === stopsPerRow - 1 ? "down" : along;
  const stop = h(
    "li",
    { class: `${state} ${level < standing.levels.length ? road : ""}` },
    button(String(level), choose, { "aria-label": t(`campaign.stop.${state}`, { level }) }),
    standing.levels[level - 1]?.givesLife && h("i", { class: "heart" }),
  );
  stop.style.gridArea = `${row + 1} / ${isBackwards ? stopsPerRow - step : step + 1}`;
  return stop;
}

async function showMap(game: string, navigation: Navigation): Promise<void> {
  const engine = await loadEngine(game);
  if (!findProgress(game)) {
    const question = { title: t("campaign"), text: t("problem.progress"), yes: t("campaign.anew") };
    if (!(await ask(question))) return;
    forgetProgress(game);
  }
  const campaign = findProgress(game)?.campaign;
  const standing = engine.call("campaign", { attempts: campaign?.attempts ?? [] });
  const details = h("section", { class: "level", "aria-live": "polite" });
  const choices = h("footer");
  const stops = standing.levels.map((_, at) => stopFor(at + 1, standing, () => choose(at + 1)));
  const hints = h("input", { type: "checkbox" });
  const play = async (): Promise<void> =>
    navigation.open(await currentAttempt(engine, game, hints.checked));

  function choose(level: number): void {
    const { demands = [], notes = [], givesLife } = standing.levels[level - 1] ?? {};
    for (const [at, stop] of stops.entries()) {
      stop.firstElementChild?.setAttribute("aria-pressed", String(at + 1 === level));
    }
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

  choose(standing.level);
  const record =
    standing.completed > 0
      ? t("campaign.wins", { count: standing.completed })
      : t(`${game}.campaign`);
  openDialog(
    t("campaign"),
    h("div", { class: "standing" }, h("small", {}, record), hearts(standing.lives)),
    h("ol", { class: "map" }, ...stops),
    details,
    h("label", { class: "tick" }, hints, t("campaign.hints")),
    choices,
  );
}

export function openLevelMap(game: string, navigation: Navigation): void {
  showMap(game, navigation).catch((error: unknown) => notify("visit", messageOf(error)));
}
