// Lists of what the player has done, such as the puzzles solved. They only ever grow.
import * as v from "valibot";
import { readJson, texts } from "../shapes.ts";
import * as store from "./store.ts";

const marksFormat = 1;
const keyStart = "marks:";

const storedMarks = v.object({ format: v.literal(marksFormat), items: texts });
const parseMarks = (raw: string): string[] | undefined => readJson(storedMarks, raw)?.items;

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

export function restoreMarks(topic: string, raw: string): store.Restored {
  const theirs = parseMarks(raw);
  const ours = parseMarks(store.read(keyStart + topic) ?? raw);
  if (!theirs || !ours) return "faulty";
  if (theirs.every((item) => ours.includes(item))) return store.restoreKey(keyStart + topic, raw);
  addMarks(topic, theirs);
  return "kept";
}
