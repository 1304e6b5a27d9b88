// Lists of what the player has done, such as the puzzles solved. They only ever grow.
import * as store from "./store.ts";

const marksFormat = 1;
const keyStart = "marks:";

function parseMarks(raw: string): string[] | undefined {
  try {
    const { format, items } = JSON.parse(raw);
    const isWhole =
      format === marksFormat && items.every((item: unknown) => typeof item === "string");
    return isWhole ? items : undefined;
  } catch {
    return undefined;
  }
}

export function marksOf(topic: string): string[] {
  return parseMarks(store.read(keyStart + topic) ?? "") ?? [];
}

/** A list that is damaged, or from a newer version, is left as it is. */
export function addMarks(topic: string, more: string[]): void {
  const raw = store.read(keyStart + topic);
  const had = raw === undefined ? [] : parseMarks(raw);
  if (!had) return;
  const items = [...new Set([...had, ...more])];
  store.write(keyStart + topic, JSON.stringify({ format: marksFormat, items }));
}

/** By topic, exactly as stored. */
export function allMarks(): Record<string, string> {
  return Object.fromEntries(
    store.keysFrom(keyStart).map((key) => [key.slice(keyStart.length), store.read(key) ?? ""]),
  );
}

/** Returns whether all could be read. */
export function restoreMarks(stored: Record<string, string>): boolean {
  const lists = Object.entries(stored).map(([topic, raw]) => ({ topic, items: parseMarks(raw) }));
  for (const { topic, items } of lists) if (items) addMarks(topic, items);
  return lists.every(({ items }) => items);
}
