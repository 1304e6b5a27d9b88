import { levelMatch } from "../../match/campaign.ts";
import type { Navigation } from "../../match/navigation.ts";
import type { Session } from "../../match/session.ts";
import { button, type Child, h } from "../../services/dom.ts";
import type { Outcome } from "../../services/shapes.ts";
import { t } from "../../services/words.ts";
import { stars } from "../stars.ts";

/** The stars that a mission earned, what the next would take, and the way on. */
export function missionEnding(
  session: Session,
  outcome: Outcome,
  navigation: Navigation,
): [Child, Child] {
  const { game, options } = session.status.setup;
  const level = Number(options.level);
  const earned = outcome.scores[0] ?? 0;
  const missed = session.engine.call("campaign", { attempts: [] }).levels[level - 1]?.demands[
    earned
  ];
  const again = (): unknown => navigation.start(levelMatch(game, level, options.hints === "on"));
  return [
    h(
      "p",
      { class: "aftermath" },
      stars(earned),
      earned > 0 && missed && t("mission.next-star", { demand: [missed] }),
    ),
    earned > 0
      ? button(t("campaign.map"), () => navigation.campaign(game), { class: "primary" })
      : button(t("ending.again"), again, { class: "primary" }),
  ];
}
