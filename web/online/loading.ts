import { later } from "../text.ts";

type Tables = typeof import("./online-tables.ts");

/** Set once `loadTables` has finished, which it has wherever there is a table. */
export let tables: Tables | undefined;

export async function loadTables(): Promise<Tables> {
  tables = await later(import("./online-tables.ts"));
  return tables;
}
