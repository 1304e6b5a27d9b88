// What the element's listeners hear of a match. Only a spectator's knowledge goes out.

import { report } from "../services/embed/posting.ts";
import { settings } from "../services/settings.ts";
import { say, sentences, t } from "../services/words.ts";
import type { Change, Session } from "./session.ts";

export function reportStart({ status }: Session): void {
  const { game, options } = status.setup;
  report("start", {
    game,
    match: status.id,
    seats: status.players.map(({ kind }) => kind),
    options,
    moves: status.moves,
  });
}

export function reportNews(session: Session, { news, hasGoneBack }: Change): void {
  if (!settings.parent) return;
  const { id: match, setup, steps, outcome } = session.status;
  const { game } = setup;
  if (hasGoneBack) report("undo", { game, match, moves: session.status.moves });
  if (news.length === 0) return;
  for (const { mover, moves, words } of session.publicLog(steps - news.length)) {
    if (mover === null) continue;
    // The end of a phase has no words of its own, and a guest has none that are public.
    const text =
      sentences(words.map((phrase) => say(phrase, { nameOf: session.nameOf }))) ||
      t("event.moved", { player: session.nameOf(mover) });
    report("move", { game, match, seat: mover, moves, text });
  }
  if (!outcome) return;
  const { winners, draw, scores, reason } = outcome;
  report("end", { game, match, winners, draw, scores, reason: session.say(reason) });
}
