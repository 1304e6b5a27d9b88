import { button, fill, h, iconButton, part } from "../dom.ts";
import { colourOf } from "../games.ts";
import { resultOf } from "../lobby/saved-list.ts";
import type { Navigation } from "../navigation.ts";
import { t } from "../text.ts";
import type { Session } from "./session.ts";

export function hideEnding(): void {
  part("ending").hidden = true;
}

/** The end screen. It is not modal, so that the last position can still be studied. */
export function showEnding(session: Session, navigation: Navigation): void {
  const { setup, players, outcome, moves } = session.status;
  if (!outcome) return;
  const { game, options } = setup;
  // In a rematch everyone moves up a seat, so the first move goes round.
  const rematch = (): Promise<void> =>
    navigation.start({ game, options, players: [...players.slice(1), ...players.slice(0, 1)] });
  const title = h(
    "h2",
    { id: "ending-title", tabindex: "-1" },
    resultOf({ game, players, outcome }),
  );
  const panel = part("ending");
  fill(
    panel,
    iconButton("close", t("ending.close"), hideEnding),
    title,
    h("p", {}, session.say(outcome.reason)),
    h("small", {}, t("saves.moves", { count: moves })),
    h(
      "footer",
      {},
      button(t("menu"), navigation.lobby),
      button(t("ending.rematch"), rematch, { class: "primary" }),
    ),
  );
  panel.style.setProperty("--seat", colourOf(game, outcome.winners[0] ?? -1));
  panel.hidden = false;
  title.focus({ preventScroll: true });
}
