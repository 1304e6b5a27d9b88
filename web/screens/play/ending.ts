import { aftermath, hearts, standingAround } from "../../match/campaign.ts";
import type { Navigation } from "../../match/navigation.ts";
import { rematchOf } from "../../match/results.ts";
import type { Session } from "../../match/session.ts";
import { buyLink } from "../../services/branding.ts";
import {
  button,
  type Child,
  fill,
  h,
  iconButton,
  iconOf,
  moveFocusTo,
  part,
} from "../../services/dom.ts";
import { colourOf, isSet, reasonOf, resultOf } from "../../services/games.ts";
import { findGame } from "../../services/listing.ts";
import type { Outcome } from "../../services/shapes.ts";
import { t } from "../../services/words.ts";
import { dailyEnding } from "../daily/par.ts";
import { fortuneOf } from "./celebration.ts";
import { missionEnding } from "./mission-ending.ts";
import { ratingLine } from "./rating-line.ts";
import { scorepad } from "./scorepad.ts";

export function hideEnding(): void {
  part("ending").hidden = true;
}

/** What the match leads to: a line about it, and a button. */
function sequel(
  session: Session,
  outcome: Outcome,
  navigation: Navigation,
  askRematch: (() => void) | undefined,
): [Child, Child] {
  const { setup, players, moves, room } = session.status;
  const { game, options } = setup;
  const primary = (key: string, act: () => unknown): Child =>
    button(t(key), act, { class: "primary" });
  const around = standingAround(session.engine, session.status);
  if (around) {
    const line = h(
      "p",
      { class: "aftermath" },
      hearts(around.after.lives),
      aftermath(game, around.before, around.after),
    );
    return [line, primary("campaign.map", () => navigation.campaign(game))];
  }
  if (isSet(options.daily)) return dailyEnding(session, outcome, navigation);
  if (isSet(options.level) && findGame(game)?.stars)
    return missionEnding(session, outcome, navigation);
  const rematch = askRematch ?? (() => navigation.start(rematchOf(session)));
  return [
    ratingLine(session, navigation) ??
      (!outcome.scorepad && h("small", {}, t("saves.moves", { count: moves }))),
    (!room || session.humans.length > 0) &&
      primary(
        players.length > 1 && !findGame(game)?.cooperative ? "ending.rematch" : "ending.again",
        rematch,
      ),
  ];
}

/** The end screen. It is not modal, so that the last position can still be studied. */
export function showEnding(
  session: Session,
  navigation: Navigation,
  askRematch?: () => void,
): void {
  const { id, setup, outcome } = session.status;
  if (!outcome) return;
  const result = resultOf(session.summary);
  const reason = reasonOf(session.summary);
  const title = h("h2", { id: "ending-title", tabindex: "-1" }, result);
  const [line, onward] = sequel(session, outcome, navigation, askRematch);
  const canReview =
    session.hasCoach &&
    session.status.moves > 0 &&
    (!session.status.room || session.humans.length > 0);
  const seat = session.humans.length === 1 ? `&seat=${session.humans[0]}` : "";
  const panel = part("ending");
  fill(
    panel,
    iconButton("close", t("ending.close"), hideEnding),
    fortuneOf(session) === "win" && h("div", { class: "trophy" }, iconOf("result")),
    title,
    reason !== result && h("p", {}, reason),
    outcome.scorepad && scorepad(session, outcome.scorepad),
    outcome.notes &&
      h("ul", { class: "notes" }, ...outcome.notes.map((note) => h("li", {}, session.say(note)))),
    line,
    buyLink(session.status.setup.game),
    h(
      "footer",
      {},
      button(t("menu"), navigation.lobby),
      canReview &&
        button(t("review"), () =>
          navigation.analyse(setup.game, `match=${encodeURIComponent(id)}${seat}`),
        ),
      onward,
    ),
  );
  panel.style.setProperty("--seat", colourOf(setup.game, outcome.winners[0] ?? -1));
  panel.classList.toggle("scored", outcome.scorepad !== undefined);
  panel.hidden = false;
  moveFocusTo(title);
}
