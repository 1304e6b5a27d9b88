import type { Navigation } from "../../match/navigation.ts";
import { rematchOf } from "../../match/results.ts";
import type { Session } from "../../match/session.ts";
import { button, h } from "../../services/dom.ts";
import { fittingLevel, ratingsOver } from "../../services/ratings.ts";
import { findSave } from "../../services/storage/saves.ts";
import { t } from "../../services/words.ts";

/** What a finished match did to the rating, and another level if that would now fit better. */
export function ratingLine(session: Session, navigation: Navigation): HTMLElement | undefined {
  const { id, players } = session.status;
  const history = ratingsOver(session.engine.game);
  const at = history.findIndex((point) => point.id === id);
  const [before, after, now] = [history[at - 1], history[at], history.at(-1)];
  if (!before || !after || !now)
    return findSave(id)?.save?.isRated === false ? h("small", {}, t("rating.aided")) : undefined;
  const rating = Math.round(after.rating);
  const level = fittingLevel(session.engine.game, now);
  const play = (): unknown => {
    const match = rematchOf(session);
    const fitted = match.players.map((one) =>
      one.kind === "human" ? one : { ...one, kind: level },
    );
    return navigation.start({ ...match, players: fitted });
  };
  return h(
    "p",
    { class: "aftermath" },
    t("rating.change", { rating, change: rating - Math.round(before.rating) }),
    !players.some(({ kind }) => kind === level) &&
      button(t("rating.play", { level: t(`level.${level}`) }), play),
  );
}
