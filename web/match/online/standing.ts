// Every state that a device can be in at an online table, with its sentence and what can be done next.

import type { Status } from "../../engine/reports.ts";
import { allOf, t } from "../../services/words.ts";
import type { Hosting } from "./hosting.ts";
import type { Joining } from "./joining.ts";

/** A fault is not worth a word until it has lasted this long. */
const patience = 20_000;
/** After this, a guest may carry on without the host. */
const longestAbsence = 60_000;

export interface Standing {
  /** Empty while all is well. */
  sentence: string;
  /** Stands in place of the seats, whose presence we no longer know. */
  badge?: string;
  way?: "carry-on" | "take-seat" | "lobby" | undefined;
  /** Nothing more can be played here. */
  isFinal?: boolean;
}

/** The seats whose guests have no link. */
export function absentIn({ room, players }: Status): number[] {
  return (room?.chairs ?? []).flatMap(({ holder }, seat) =>
    players[seat]?.kind === "human" && room?.guests[holder]?.isPresent === false ? [seat] : [],
  );
}

/** What everyone who is connected is told. */
function ofTheTable(status: Status, nameOf: (seat: number) => string): Standing {
  const absent = absentIn(status);
  if (status.outcome || status.clocks.length === 0 || absent.length === 0) return { sentence: "" };
  const key = status.isPaused ? "online.state.awaited" : "online.state.overdue";
  return { sentence: t(key, { players: allOf(absent.map(nameOf)), count: absent.length }) };
}

export function standingOfHost(
  table: Hosting,
  status: Status,
  nameOf: (seat: number) => string,
): Standing {
  if (table.successor) return { sentence: t("online.state.carried-on"), way: "take-seat" };
  const owed = absentIn(status).filter((seat) => status.room?.owed.includes(seat));
  if (owed.length > 0)
    return {
      sentence: t("online.state.owing", { players: allOf(owed.map(nameOf)), count: owed.length }),
    };
  return ofTheTable(status, nameOf);
}

function withoutHost(
  { hasHostLeft, fault, seenAt }: Joining,
  { outcome, own, clocks }: Status,
): Standing {
  const badge = t(hasHostLeft ? "online.state.left.badge" : "online.reconnecting");
  if (outcome) return { sentence: "", badge };
  const absence = Date.now() - seenAt;
  // If the fault may be at this end, the others are still playing.
  const isHostGone = hasHostLeft || /silent|no-broker/.test(fault?.phrase.key ?? "");
  const way = own?.length && isHostGone && absence >= longestAbsence ? "carry-on" : undefined;
  const left = !own?.length ? "left.watching" : clocks.length > 0 ? "left" : "left.untimed";
  if (hasHostLeft) return { sentence: t(`online.state.${left}`), badge, way };
  return { sentence: absence > patience ? (fault?.message ?? "") : "", badge, way };
}

export function standingOfGuest(
  table: Joining,
  status: Status,
  nameOf: (seat: number) => string,
): Standing {
  if (table.farewell)
    return {
      sentence: table.farewell.message,
      badge: t("online.gone"),
      way: "lobby",
      isFinal: true,
    };
  if (!table.isConnected) return withoutHost(table, status);
  const isUnseated = status.own?.length === 0 && !table.watches && !status.outcome;
  return isUnseated ? { sentence: t("online.state.watching") } : ofTheTable(status, nameOf);
}
