// What a finished match leads to.

import type { Status } from "../engine/reports.ts";
import { levels } from "../services/games.ts";
import type { NewMatch, Player } from "../services/shapes.ts";
import { addMarks } from "../services/storage/marks.ts";
import { findSave } from "../services/storage/saves.ts";
import type { Session } from "./session.ts";

/** It counts if one person played a whole match with computers alone, and goes under the strongest of them. */
export function noteResult(session: Session): void {
  const { id, setup, players, outcome } = session.status;
  // A position can be picked to be won from.
  if (/^position /m.test(session.record())) return;
  const [seat] = session.humans;
  const level = levels.findLast((name) => players.some(({ kind }) => kind === name));
  const people = players.filter(({ kind }) => kind === "human").length;
  if (!outcome || !level || seat === undefined || people !== 1) return;
  const isShared = outcome.draw && (outcome.winners.length === 0 || outcome.winners.includes(seat));
  const fate = isShared ? "drawn" : outcome.winners.includes(seat) ? "won" : "lost";
  addMarks(`results:${setup.game}`, [`${id} ${level} ${fate}`]);
}

/** A seat that a computer only stands in for is a person's. */
export function playersAt({ players, room }: Status): Player[] {
  return players.map(({ kind, name }, seat) => ({
    kind: room?.chairs[seat]?.standIn ? "human" : kind,
    name,
  }));
}

/** In a rematch everyone moves up a seat, so the first move goes round. */
export function rematchOf({ status, posted }: Session): NewMatch {
  const { id, setup } = status;
  const same = playersAt(status).map(({ kind, name }, seat) => {
    const isFriend = posted && kind === "human" && !posted.includes(seat);
    return { kind: isFriend ? "link" : kind, name };
  });
  const movedUp = <Item>(bySeat: Item[]): Item[] => [...bySeat.slice(1), ...bySeat.slice(0, 1)];
  const presets = findSave(id)?.save?.presets;
  return {
    game: setup.game,
    options: setup.options,
    players: movedUp(same),
    presets: presets && movedUp(presets),
  };
}
