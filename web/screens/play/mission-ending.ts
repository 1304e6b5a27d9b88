import type { Navigation } from "../../match/navigation.ts";
import { rematchOf } from "../../match/results.ts";
import type { Session } from "../../match/session.ts";
import { button, type Child, h } from "../../services/dom.ts";
import type { Outcome } from "../../services/shapes.ts";
import { packIn } from "../../services/storage/packs.ts";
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
  const pack = packIn(session.record());
  const { call } = session.engine;
  const levels = pack ? call("packLevels", { pack }) : call("campaign", { attempts: [] }).levels;
  const missed = levels.find(({ number }) => number === level)?.demands[earned];
  const again = (): unknown => navigation.start(rematchOf(session));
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
