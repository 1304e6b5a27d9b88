// Reading and writing content that may have any fault.

import { t } from "../../services/words.ts";
import type { Choice, Entry, Field, Section } from "./form.ts";

export const isEntry = (value: unknown): value is Entry =>
  typeof value === "object" && value !== null && !Array.isArray(value);
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
export const entriesOf = (value: unknown): Entry[] => listOf(value).filter(isEntry);
export const textsOf = (value: unknown): string[] => listOf(value).map(String);
const inOrder = (_: string, value: unknown): unknown =>
  value && typeof value === "object" && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
/** The order of an entry's fields makes no difference. */
export const isSame = (a: unknown, b: unknown): boolean =>
  JSON.stringify(a, inOrder) === JSON.stringify(b, inOrder);
export const range = (first: number, last: number, step = 1): number[] =>
  Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, at) => first + at * step);

/** Names are compared as the rules compare them. */
export const lettersOf = (name: unknown): string =>
  String(name)
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");

/** For a field whose choices are named by `STEM.ID`. */
export const choicesOf = (stem: string, ids: string[]) => (): Choice[] =>
  ids.map((id) => [id, t(`${stem}.${id}`)]);

export function valueAt(entry: Entry, path: string[]): unknown {
  return path.reduce<unknown>((value, key) => (isEntry(value) ? value[key] : undefined), entry);
}

/** Undefined takes the field away. */
export function setAt(entry: Entry, path: string[], value: unknown): void {
  const owner = valueAt(entry, path.slice(0, -1));
  const key = path.at(-1) ?? "";
  if (!isEntry(owner)) return;
  if (value === undefined) delete owner[key];
  else owner[key] = value;
}

export const isInContent = ({ type }: Field): boolean => type !== "words" && type !== "picture";
export const fieldsFor = (fields: Field[], entry: Entry): Field[] =>
  fields.filter((field) => field.when?.(entry) ?? true);

/** Gives an entry the fields that it now needs, and takes away those that it cannot have. */
export function settle(fields: Field[], entry: Entry): void {
  for (const field of fields.filter(isInContent)) {
    const path = field.key.split(".");
    if (field.when?.(entry) === false) setAt(entry, path, undefined);
    else if (valueAt(entry, path) === undefined && !field.isOptional)
      setAt(entry, path, structuredClone(field.usual));
  }
}

export function entriesIn({ list }: Section, content: Entry): Entry[] {
  return list ? entriesOf(valueAt(content, list.path)) : [content];
}

/** From the content's own shape to that of the form, in which every section is a list. */
export function withListsOnly(sections: Section[], content: Entry): Entry {
  const listed = structuredClone(content);
  for (const { list } of sections) {
    const keyed = list && valueAt(listed, list.path);
    if (!list?.keyed || !isEntry(keyed)) continue;
    const { keyed: key, path } = list;
    setAt(
      listed,
      path,
      Object.entries(keyed).map(([id, value]) => ({ id: id.toLowerCase(), [key]: value })),
    );
  }
  return listed;
}

/** And back. */
export function inOwnShape(sections: Section[], listed: Entry): Entry {
  const content = structuredClone(listed);
  for (const section of sections) {
    const { keyed, path = [] } = section.list ?? {};
    if (keyed)
      setAt(
        content,
        path,
        Object.fromEntries(entriesIn(section, content).map((entry) => [entry.id, entry[keyed]])),
      );
  }
  return content;
}
