// What every part of the workshop's screen is handed, and the edits that they share.

import { messages } from "../../services/words.ts";
import type { Draft, Work } from "./draft.ts";
import { entriesIn, fieldsFor, listOf, setAt, settle, valueAt } from "./entries.ts";
import type { Context, Entry, Field, Section } from "./form.ts";
import type { Rules } from "./rules.ts";

export interface Desk {
  draft: Draft;
  rules: Rules;
  context: Context;
}

/** One of ours with gaps in it is no text to edit. */
const stockWords = (key: string): string | undefined =>
  messages[key]?.includes("{") ? "" : messages[key];

export const wordsAt = ({ text }: Work, key: string): string =>
  text[key.toLowerCase()] ?? stockWords(key) ?? "";

export function setWords({ text }: Work, key: string, words: string): void {
  if (words === (stockWords(key) ?? undefined)) delete text[key.toLowerCase()];
  else text[key.toLowerCase()] = words;
}

/** Where the things are that an entry has beside the content. */
function belongings(fields: Field[], entry: Entry, game: string): ["text" | "art", string][] {
  return fieldsFor(fields, entry).flatMap((field): ["text" | "art", string][] => {
    if (field.type === "words") return [["text", field.keyOf(entry).toLowerCase()]];
    return field.type === "picture" ? [["art", `${game}.${field.nameOf(entry)}`]] : [];
  });
}

/** Its words, its picture and the mentions of it follow a new name, unless another entry has the old one. */
export function setField(game: string, section: Section, at: number, key: string, value: unknown) {
  return (content: Entry, work: Work): void => {
    const { fields, list } = section;
    const entries = entriesIn(section, content);
    const entry = entries[at];
    if (!entry) return;
    const before = structuredClone(entry);
    setAt(entry, key.split("."), value);
    settle(fields, entry);
    if (key !== list?.naming) return;
    const isShared = (name: unknown): boolean =>
      entries.some((other) => other !== entry && other[key] === name);
    if (isShared(before[key]) || isShared(value)) return;
    list.rename?.(content, String(before[key]), String(value));
    const now = belongings(fields, entry, game);
    for (const [index, [part, name]] of belongings(fields, before, game).entries()) {
      const kept = work[part][name];
      delete work[part][name];
      if (kept !== undefined) work[part][now[index]?.[1] ?? name] = kept;
    }
  };
}

function unusedName(isTaken: (name: string) => boolean, nameOf: (count: number) => string): string {
  let count = 1;
  while (isTaken(nameOf(count))) count++;
  return nameOf(count);
}

/** Some games allow no digits in an id, so it counts a, b, … z, aa. */
const inLetters = (count: number): string =>
  count > 0
    ? inLetters(Math.floor((count - 1) / 26)) + String.fromCharCode(97 + ((count - 1) % 26))
    : "";

/** A new entry begins as a copy of another, so that it has no faults. `nameOf` words its name. */
export function addCopy(section: Section, at: number, nameOf: (count: number) => string) {
  return (content: Entry, work: Work): void => {
    const { list, fields } = section;
    const model = entriesIn(section, content)[at];
    if (!list || !model) return;
    const written = JSON.stringify([content, work.text]);
    const isTaken = (name: string): boolean => written.includes(JSON.stringify(name));
    const title = unusedName(isTaken, nameOf);
    const id = unusedName(isTaken, (count) => `${list.stem}-${inLetters(count)}`);
    const entry = { ...structuredClone(model), [list.naming]: list.naming === "id" ? id : title };
    setAt(content, list.path, [...listOf(valueAt(content, list.path)), entry]);
    for (const field of fields) {
      if (field.type === "words") setWords(work, field.keyOf(entry), field.isLong ? "" : title);
    }
  };
}

export function removeEntries(
  game: string,
  section: Section,
  isGone: (entry: Entry, at: number) => boolean,
) {
  return (content: Entry, work: Work): void => {
    const entries = entriesIn(section, content);
    for (const [part, name] of entries
      .filter(isGone)
      .flatMap((entry) => belongings(section.fields, entry, game)))
      for (const words of [work[part], ...Object.values(work.languages)]) delete words[name];
    setAt(
      content,
      section.list?.path ?? [],
      entries.filter((entry, at) => !isGone(entry, at)),
    );
  };
}
