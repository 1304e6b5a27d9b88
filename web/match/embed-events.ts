// What the element's listeners hear of a match. Only a spectator's knowledge goes out.

import type { LogEntry } from "../engine/reports.ts";
import { report } from "../services/embed/posting.ts";
import { settings } from "../services/settings.ts";
import { say, sentences } from "../services/words.ts";
import type { Session } from "./session.ts";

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

export function reportNews(session: Session, news: LogEntry[]): void {
  if (!settings.parent || news.length === 0) return;
  const { id: match, setup, steps, outcome } = session.status;
  const { game } = setup;
  for (const { mover, moves, words } of session.publicLog(steps - news.length)) {
    const text = sentences(words.map((phrase) => say(phrase, { nameOf: session.nameOf })));
    if (mover !== null) report("move", { game, match, seat: mover, moves, text });
  }
  if (!outcome) return;
  const { winners, draw, scores, reason } = outcome;
  report("end", { game, match, winners, draw, scores, reason: session.say(reason) });
}
