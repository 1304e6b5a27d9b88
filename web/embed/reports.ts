// What a frame tells the element around it. Only a spectator's knowledge goes out.
import type { LogEntry } from "../engine/messages.ts";
import type { Session } from "../play/session.ts";
import { settings } from "../settings.ts";
import type { RetroEventDetails } from "./api.ts";
import { type Report, tag } from "./protocol.ts";

export function post(report: Report): void {
  if (!settings.parent) return;
  try {
    // A page from a file has no origin that could be named.
    parent.postMessage(
      { ...report, tag },
      /^(null|file:)/.test(settings.parent) ? "*" : settings.parent,
    );
  } catch {
    // The address names no real origin, so nobody is listening.
  }
}

export function report<Name extends keyof RetroEventDetails>(
  event: Name,
  detail: RetroEventDetails[Name],
): void {
  post({ event, detail });
}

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
  for (const { mover, moves, events } of session.publicLog(steps - news.length)) {
    const text = events.map(session.say).filter(Boolean).join(" ");
    if (mover !== null) report("move", { game, match, seat: mover, moves, text });
  }
  if (!outcome) return;
  const { winners, draw, scores, reason } = outcome;
  report("end", { game, match, winners, draw, scores, reason: session.say(reason) });
}
