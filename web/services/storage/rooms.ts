// The online tables at which this browser is a guest. The token in each is its claim to its seats.
import * as v from "valibot";
import { player, readJson } from "../shapes.ts";
import { due } from "./saves.ts";
import * as store from "./store.ts";

const roomFormat = 1;
const keyStart = "table:";

/** The engine's own. */
export const savedGuest = v.looseObject({ token: v.string(), name: v.string() });
const joinedRoom = v.object({
  format: v.literal(roomFormat),
  guest: savedGuest,
  game: v.optional(v.string()),
  isOver: v.boolean(),
  /** The match as this browser last saw it, and when. `seen` is the engine's own. */
  last: v.fallback(
    v.optional(
      v.object({
        id: v.string(),
        time: v.number(),
        players: v.array(player),
        due,
        seen: v.optional(v.looseObject({})),
      }),
    ),
    undefined,
  ),
});
export type JoinedRoom = Omit<v.InferOutput<typeof joinedRoom>, "format">;

export function findRoom(code: string): JoinedRoom | undefined {
  return readJson(joinedRoom, store.read(keyStart + code));
}

export function allRooms(): [code: string, table: JoinedRoom][] {
  return store.keysFrom(keyStart).flatMap((key) => {
    const code = key.slice(keyStart.length);
    const table = findRoom(code);
    return table ? [[code, table]] : [];
  });
}

export function writeRoom(code: string, table: JoinedRoom): void {
  const write = (room: JoinedRoom): store.WriteResult =>
    store.write(keyStart + code, JSON.stringify({ format: roomFormat, ...room }));
  // The claim to the seat matters more than the picture of the table.
  if (write(table) === "full" && table.last)
    write({ ...table, last: { ...table.last, seen: undefined } });
  if (table.guest.name) store.write("name", table.guest.name);
}

export function forgetRoom(code: string): void {
  store.remove(keyStart + code);
}

/** The name that this browser last played under. */
export function lastName(): string {
  return store.read("name") ?? "";
}
