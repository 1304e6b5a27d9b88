// How the player has done in each game.

import type { Navigation } from "../../match/navigation.ts";
import { button, type Child, fill, h, iconButton, part } from "../../services/dom.ts";
import { levels } from "../../services/games.ts";
import type { Game } from "../../services/listing.ts";
import { fittingLevel, ratingsOver, shownRating } from "../../services/ratings.ts";
import { settings } from "../../services/settings.ts";
import { coverOf } from "../../services/site/art.ts";
import {
  fates,
  presetsPlayed,
  type Result,
  resultsOf,
  tallyOf,
} from "../../services/storage/results.ts";
import { t } from "../../services/words.ts";
import { bestsIn } from "./bests.ts";
import { ratingGraph } from "./rating-graph.ts";

function resultsTable(
  game: Game,
  heading: string,
  groups: [name: string, results: Result[]][],
): Child {
  const shown = fates.filter((fate) => !game.cooperative || fate !== "drawn");
  const rows = groups
    .filter(([, results]) => results.length > 0)
    .map(([name, results]) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, h("bdi", {}, name)),
        ...shown.map((fate) => h("td", {}, String(tallyOf(results)[fate]))),
      ),
    );
  const headings = [heading, ...shown.map((fate) => t(`results.${fate}`))].map((name) =>
    h("th", { scope: "col" }, name),
  );
  return (
    rows.length > 0 &&
    h(
      "table",
      { class: "results", "aria-label": t("results") },
      h("thead", {}, h("tr", {}, ...headings)),
      h("tbody", {}, ...rows),
    )
  );
}

function tablesOf(game: Game): Child[] {
  const results = resultsOf(game.id);
  const presets = presetsPlayed(game.id);
  const presetOf = ({ id }: Result): string => {
    // One of ours is stored as its key, so that it has one row in every language.
    const name = presets.get(id) ?? `${game.id}.preset.other`;
    return name.startsWith(`${game.id}.`) ? t(name) : name;
  };
  const levelName = (level: string): string => {
    const rating = game.ratings?.[level];
    return rating === undefined
      ? t(`level.${level}`)
      : t("profile.level", { level: t(`level.${level}`), rating });
  };
  return [
    resultsTable(
      game,
      t(game.cooperative ? "results.with" : "results.against"),
      levels.map((level) => [levelName(level), results.filter((one) => one.level === level)]),
    ),
    game.presets &&
      resultsTable(
        game,
        t(`${game.id}.preset.played`),
        [...new Set(results.map(presetOf))].map((name) => [
          name,
          results.filter((one) => presetOf(one) === name),
        ]),
      ),
  ];
}

function gameSection(game: Game, navigation: Navigation): HTMLElement {
  const history = ratingsOver(game);
  const now = history.at(-1);
  const isRated = history.length > 1;
  const level = game.ratings && now && fittingLevel(game, now);
  const play = (kind: string): unknown =>
    navigation.start({
      game: game.id,
      players: ["human", kind].map((one) => ({ kind: one, name: "" })),
      options: {},
    });
  const [bests, tables] = [bestsIn(game), tablesOf(game)];
  const section = h(
    "article",
    { "aria-label": t(`${game.id}.title`) },
    h(
      "header",
      {},
      coverOf(game),
      h("h2", {}, t(`${game.id}.title`)),
      isRated && now && h("p", {}, h("small", {}, t("rating")), h("strong", {}, shownRating(now))),
    ),
    isRated && ratingGraph(game, history),
    bests.length > 0 && h("dl", {}, ...bests),
    ...tables,
    bests.length === 0 && !tables[0] && h("p", { class: "nothing" }, t("profile.nothing")),
    level &&
      button(t("profile.play", { level: t(`level.${level}`) }), () => play(level), {
        class: "primary",
      }),
  );
  section.style.setProperty("--seat", game.colours[0] ?? "");
  return section;
}

/** Returns what brings it up to date. */
export function showProfile(navigation: Navigation): () => void {
  fill(
    part("lobby"),
    h(
      "section",
      { class: "history profile" },
      h("header", {}, iconButton("menu", t("menu"), navigation.lobby), h("h1", {}, t("profile"))),
      settings.games.some(({ ratings }) => ratings) &&
        h("p", { class: "nothing" }, t("profile.scale")),
      h("div", { class: "sheets" }, ...settings.games.map((game) => gameSection(game, navigation))),
    ),
  );
  return () => void showProfile(navigation);
}
