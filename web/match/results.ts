// What a finished match leads to.

import type { Status } from "../engine/reports.ts";
import { isSet, levels } from "../services/games.ts";
import type { NewMatch, Outcome, Player } from "../services/shapes.ts";
import { settleDailies } from "../services/storage/dailies.ts";
import { packIn } from "../services/storage/packs.ts";
import { addResult, addStars } from "../services/storage/results.ts";
import { findSave } from "../services/storage/saves.ts";
import type { Session } from "./session.ts";

/** It counts if one person played a whole match with computers alone, and goes under the strongest of them. */
function noteMatch({ status, humans }: Session, outcome: Outcome): boolean {
  const { id, setup, players, room } = status;
  const [seat] = humans;
  const level = levels.findLast((name) => players.some(({ kind }) => kind === name));
  const people = players.filter(({ kind }) => kind === "human").length;
  if (!level || seat === undefined || people !== 1) return false;
  const isShared = outcome.draw && (outcome.winners.length === 0 || outcome.winners.includes(seat));
  const fate = isShared ? "drawn" : outcome.winners.includes(seat) ? "won" : "lost";
  const isRated = !room && findSave(id)?.save?.isRated === true;
  addResult(setup.game, {
    id,
    level,
    fate,
    time: Date.now(),
    isRated,
    score: outcome.scores[seat],
  });
  return true;
}

/** Returns whether it counts among the results against the computers. */
export function noteResult(session: Session): boolean {
  const { setup, outcome } = session.status;
  const { game, options } = setup;
  if (isSet(options.daily)) settleDailies(game);
  // A position can be picked to be won from.
  if (!outcome || /^position /m.test(session.record())) return false;
  if (isSet(options.level) && session.engine.game.stars && !setup.pack && session.humans.length > 0)
    addStars(game, options.level, outcome.scores[0] ?? 0);
  return noteMatch(session, outcome);
}

/** A seat that a computer only stands in for is a person's. */
export function playersAt({ players, room }: Status): Player[] {
  return players.map(({ kind, name }, seat) => ({
    kind: room?.chairs[seat]?.standIn ? "human" : kind,
    name,
  }));
}

/** In a rematch everyone moves up a seat, so the first move goes round. */
export function rematchOf(session: Session): NewMatch {
  const { status, posted } = session;
  const { id, setup } = status;
  const same = playersAt(status).map(({ kind, name }, seat) => {
    const isFriend = posted && kind === "human" && !posted.includes(seat);
    return { kind: isFriend ? "link" : kind, name };
  });
  const movedUp = <Item>(bySeat: Item[]): Item[] => [...bySeat.slice(1), ...bySeat.slice(0, 1)];
  const { presets, kept } = findSave(id)?.save ?? {};
  const share = packIn(session.record()) ?? "";
  return {
    game: setup.game,
    options: setup.options,
    players: movedUp(same),
    presets: presets && movedUp(presets),
    under: kept || share || isSet(setup.options.level) ? { kept, share } : undefined,
  };
}
