// Whom a match that is shared with other devices waits for.

import { playerName } from "./games.ts";
import type { Player } from "./shapes.ts";
import { allRooms } from "./storage/rooms.ts";
import { allSaves, type Due, type Save } from "./storage/saves.ts";
import { allOf, t } from "./words.ts";

export const isMine = (due: Due | undefined): boolean =>
  due?.actors.some((seat) => due.own.includes(seat)) ?? false;

export function waitsForMe({ due, post, outcome }: Save): boolean {
  return post?.unsent !== undefined || (!outcome && isMine(due));
}

export function whoseTurn(game: string, players: Player[], due: Due): string {
  if (isMine(due)) return t("waiting.mine");
  if (due.actors.length === 0) return t("waiting.kept");
  return t("waiting.theirs", {
    players: allOf(due.actors.map((seat) => playerName(game, players, seat))),
  });
}

/** Undefined for a match that waits for nobody, or is played at this device alone. */
export function waitOf({ game, players, due, post, table, outcome }: Save): string | undefined {
  const nameOf = (seat: number): string => playerName(game, players, seat);
  if (post?.unsent !== undefined) return t("waiting.link", { player: nameOf(post.unsent) });
  const owed = table?.room.owed ?? [];
  if (owed.length > 0) return t("waiting.result", { players: allOf(owed.map(nameOf)) });
  return due && !outcome ? whoseTurn(game, players, due) : undefined;
}

/** On the installed app's icon. */
export function updateBadge(): void {
  if (!("setAppBadge" in navigator)) return;
  const saves = allSaves().filter(({ save }) => save && waitsForMe(save));
  const rooms = allRooms().filter(([, { isOver, last }]) => !isOver && isMine(last?.due));
  // Some systems allow a badge only with leave to notify.
  navigator.setAppBadge(saves.length + rooms.length).catch(() => undefined);
}
