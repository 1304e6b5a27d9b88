// Which seats of a match are played at other devices.

import { findGame } from "../../services/listing.ts";
import { newCode } from "../../services/network/codes.ts";
import { randomHex } from "../../services/random.ts";
import { settings } from "../../services/settings.ts";
import type { NewMatch } from "../../services/shapes.ts";
import type { HostedRoom, Sharing } from "../../services/storage/saves.ts";
import { Problem } from "../../services/words.ts";

// A device is a guest's place in the room's list, or one of these.
export const hostDevice = -1;
export const noDevice = -2;
/** Whoever had the seat at the table that this one carries on. */
export const formerDevice = -3;

export function newRoom(seats: number, open: number[]): HostedRoom {
  const chairs = Array.from({ length: seats }, (_, seat) => ({
    holder: open.includes(seat) ? noDevice : hostDevice,
  }));
  return { code: newCode(), secret: randomHex(12), room: { members: [], chairs } };
}

/** A new match's seats may be `online` or `link`. To the engine, those are humans. */
export function withSharing(asked: NewMatch): { match: NewMatch; sharing: Sharing } {
  const seatsOf = (kind: string): number[] =>
    asked.players.flatMap((player, seat) => (player.kind === kind ? [seat] : []));
  const [online, byLink] = [seatsOf("online"), seatsOf("link")];
  const players = asked.players.map(({ kind, name }) => ({
    kind: /^(online|link)$/.test(kind) ? "human" : kind,
    name,
  }));
  const match = { ...asked, players, options: { ...asked.options } };
  if (online.length > 0 && !settings.isOnline) throw new Problem("online.problem.off");
  if (online.length > 0 && byLink.length > 0) throw new Problem("online.problem.mixed");
  if (online.length > 0) return { match, sharing: { table: newRoom(players.length, online) } };
  if (byLink.length === 0) return { match, sharing: {} };
  for (const { key } of findGame(match.game)?.options ?? []) {
    if (key === "clock" || key === "timer") match.options[key] = "off";
  }
  return { match, sharing: { post: { seats: seatsOf("human") } } };
}
