import type { Navigation } from "../../match/navigation.ts";
import { today } from "../../services/calendar.ts";
import { button, type Child, h, iconOf } from "../../services/dom.ts";
import { modesOf } from "../../services/games.ts";
import type { Game } from "../../services/listing.ts";
import { settings } from "../../services/settings.ts";
import { coverOf } from "../../services/site/art.ts";
import { dailiesOf, settleDailies, streakOf } from "../../services/storage/dailies.ts";
import { findProgress } from "../../services/storage/progress.ts";
import { later, t } from "../../services/words.ts";
import { onceFetched } from "../fetching.ts";
import { scoreOf } from "./score.ts";

function tile(game: Game, navigation: Navigation): HTMLElement {
  settleDailies(game.id);
  const dailies = dailiesOf(game.id);
  const daily = dailies.get(today());
  const isDone = daily?.score !== undefined;
  const isBegun = Boolean(daily?.slips || findProgress(game.id)?.daily[today()]);
  const count = streakOf(dailies);
  const control = button(coverOf(game), () => navigation.daily(game.id), {
    class: isDone && "done",
  });
  control.append(
    h(
      "span",
      {},
      t(`${game.id}.title`),
      h("small", {}, isDone ? scoreOf(game, daily) : t(isBegun ? "daily.begun" : "daily.new")),
    ),
    count > 0
      ? h(
          "b",
          { role: "img", "aria-label": t("daily.streak", { count }) },
          iconOf("streak"),
          String(count),
        )
      : "",
  );
  return control;
}

/** Each game's daily, and how it stands. */
export function todayRow(navigation: Navigation): Child {
  const games = settings.games.filter((game) => modesOf(game).includes("daily"));
  const archive = (): unknown =>
    onceFetched(later(import("./archive.ts")), ({ openArchive }) => openArchive(games, navigation));
  return (
    games.length > 0 &&
    h(
      "section",
      { class: "today", "aria-labelledby": "today" },
      h("h2", { id: "today" }, t("daily.today")),
      button(t("daily.archive"), archive, { class: "quiet link" }),
      h("div", {}, ...games.map((game) => tile(game, navigation))),
    )
  );
}
