// The online tables at which this browser is a guest. The token in each is its claim to its seats.
import * as store from "./store.ts";

const tableFormat = 1;
const keyStart = "table:";

export interface JoinedTable {
  /** The engine's own. */
  guest: { token: string; name: string };
  game: string | undefined;
  isOver: boolean;
}

export function findTable(code: string): JoinedTable | undefined {
  try {
    const table: JoinedTable & { format: number } = JSON.parse(store.read(keyStart + code) ?? "");
    return table.format === tableFormat && typeof table.guest.token === "string"
      ? table
      : undefined;
  } catch {
    return undefined;
  }
}

export function allTables(): [code: string, table: JoinedTable][] {
  return store.keysFrom(keyStart).flatMap((key) => {
    const code = key.slice(keyStart.length);
    const table = findTable(code);
    return table ? [[code, table]] : [];
  });
}

export function writeTable(code: string, table: JoinedTable): void {
  store.write(keyStart + code, JSON.stringify({ format: tableFormat, ...table }));
  if (table.guest.name) store.write("name", table.guest.name);
}

export function forgetTable(code: string): void {
  store.remove(keyStart + code);
}

/** The name that this browser last played under. */
export function lastName(): string {
  return store.read("name") ?? "";
}
