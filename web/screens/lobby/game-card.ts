import type { Navigation } from "../../match/navigation.ts";
import { buyLink, hasShopForEachGame } from "../../services/branding.ts";
import { button, type Child, h } from "../../services/dom.ts";
import { modesOf } from "../../services/games.ts";
import type { Game } from "../../services/listing.ts";
import { fittingLevel, ratingIn, shownRating } from "../../services/ratings.ts";
import { settings } from "../../services/settings.ts";
import { coverOf } from "../../services/site/art.ts";
import { marksOf } from "../../services/storage/marks.ts";
import { resultsOf, tallyOf } from "../../services/storage/results.ts";
import { later, t } from "../../services/words.ts";
import { onceFetched } from "../fetching.ts";
import { openGameScreen } from "../game-screen.ts";
import { openRules } from "../rules/opening.ts";

/** The player's rating, or else their results. */
function standing(game: Game, navigation: Navigation): Child {
  const results = resultsOf(game.id);
  const rating = ratingIn(game);
  if (results.length === 0) return false;
  const summary = rating
    ? t("rating.summary", {
        rating: shownRating(rating),
        level: t(`level.${fittingLevel(game, rating)}`),
      })
    : t("results.summary", { count: results.length, won: tallyOf(results).won });
  return button(summary, navigation.profile, { class: "standing-line" });
}

export function gameCard(game: Game, navigation: Navigation): HTMLElement {
  const setUp = (opponent: string) => () =>
    onceFetched(later(import("./new-match.ts")), ({ openNewMatchDialog }) =>
      openNewMatchDialog(game, opponent, navigation.start),
    );
  const isNew =
    game.files.lesson !== undefined &&
    !marksOf("lessons").includes(game.id) &&
    resultsOf(game.id).length === 0;
  const link = (key: string, act: () => unknown): Child => button(t(key), act, { class: "quiet" });
  const puzzles = (): unknown =>
    onceFetched(later(import("../puzzles/list.ts")), ({ openPuzzles }) =>
      openPuzzles(game.id, navigation),
    );
  const card = h(
    "article",
    { class: "game", "aria-label": t(`${game.id}.title`) },
    coverOf(game, t(`${game.id}.cover`)),
    h(
      "div",
      {},
      h("h2", {}, t(`${game.id}.title`)),
      hasShopForEachGame() && buyLink(game.id),
      h("p", { class: "facts" }, t(`${game.id}.facts`)),
      h("p", { class: "blurb" }, t(`${game.id}.blurb`)),
      standing(game, navigation),
      h(
        "div",
        { class: "ways" },
        game.files.lesson &&
          button(t("lobby.learn"), () => navigation.lesson(game.id), { class: isNew && "primary" }),
        button(t("lobby.play-computer"), setUp("easy"), { class: !isNew && "primary" }),
        button(t("lobby.play-friend"), setUp("human")),
        settings.isOnline && button(t("online.go"), setUp("online")),
      ),
      h(
        "div",
        { class: "links" },
        link("help", () => openRules(game.id)),
        modesOf(game).includes("campaign") && link("campaign", () => navigation.campaign(game.id)),
        game.files.puzzles && link("puzzles", puzzles),
        link("analysis", () => navigation.analyse(game.id)),
        game.screen && link(`${game.id}.${game.screen}`, () => openGameScreen(game)),
      ),
    ),
  );
  card.style.setProperty("--seat", game.colours[0] ?? "");
  return card;
}

/** Every game in little room, for a screen that cannot show all their cards at once. */
export function gameIndex(games: Game[], cards: HTMLElement[]): HTMLElement {
  const entries = games.map((game, at) => {
    const cover = coverOf(game);
    const entry = h("button", { type: "button" }, cover, t(`${game.id}.title`));
    entry.addEventListener("click", () => {
      cards[at]?.scrollIntoView({ block: "center" });
      cards[at]?.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
    });
    return entry;
  });
  return h("nav", { class: "game-index", "aria-label": t("lobby.games") }, ...entries);
}
