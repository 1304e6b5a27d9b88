// A table that outlives its host goes on as a new match, under a code that follows from the old one.

import type { Status } from "../../engine/reports.ts";
import { isTaken } from "../../services/network/answering.ts";
import { nextCode } from "../../services/network/codes.ts";
import { newSeed, randomHex } from "../../services/random.ts";
import { findRoom, lastName, writeRoom } from "../../services/storage/rooms.ts";
import { keepNew } from "../importing.ts";
import { playersAt } from "../results.ts";
import type { Joining } from "./joining.ts";
import { formerDevice, hostDevice, noDevice } from "./seats.ts";

const standIn = "medium";

/** Readies this browser to ask the later table for the seats that it had at this one. */
export function prepareToFollow(code: string, { setup, room }: Status): void {
  if (findRoom(code) || !room) return;
  const claims = room.chairs.flatMap(({ holder }, seat) => (holder === room.device ? [seat] : []));
  const guest = { token: randomHex(16), name: lastName(), watches: claims.length === 0, claims };
  writeRoom(code, { guest, game: setup.game, isOver: false });
}

/** Returns the new match, or nothing if another guest has made one first or the host is back. */
export async function carryOn(table: Joining): Promise<string | undefined> {
  const claim = { code: nextCode(table.code), secret: randomHex(12) };
  const wasTaken = await isTaken(claim);
  const status = table.status();
  const [seat] = status?.own ?? [];
  if (table.hasEnded || table.isConnected || table.successor || !status?.room || seat === undefined)
    return undefined;
  if (wasTaken) {
    table.giveWayTo(claim.code);
    return undefined;
  }
  const { engine } = table;
  const { setup, room, clocks } = status;
  const chairs = room.chairs.map(({ holder, standIn: level }) => {
    if (holder === room.device) return { holder: hostDevice };
    if (holder === noDevice) return { holder, standIn: level };
    return { holder: formerDevice, standIn: level ?? (holder === hostDevice ? standIn : null) };
  });
  const match = {
    ...setup,
    players: playersAt(status),
    position: engine.call("imagine", { seat, seed: newSeed(), now: performance.now() }),
    ...(clocks.length > 0 && !status.isDrafting && { clocks: clocks.join(" ") }),
  };
  const id = keepNew(engine, match, table.pack(), {
    table: { ...claim, room: { members: [], chairs } },
  });
  table.giveWayTo(claim.code);
  return id;
}
