// Puts phrases into words, for the page and for the canvas. The messages are in ICU's syntax.

import { IntlMessageFormat } from "intl-messageformat";
import type { Phrase } from "./shapes.ts";

/** For dates, numbers and lists. */
export let locale = "en-GB";
/** Of the language in use: the shell's, and those of each game that has been loaded. */
export let messages: Record<string, string> = {};
let shellKeys = new Set<string>();
let withAnd = new Intl.ListFormat(locale);
/** By their messages. */
const formats = new Map<string, IntlMessageFormat>();

/** Puts the shell's messages in a language in place of all that there were. */
export function setMessages(shell: Record<string, string>, language = "en"): void {
  locale = language === "en" ? "en-GB" : language;
  messages = { ...shell };
  shellKeys = new Set(Object.keys(shell));
  withAnd = new Intl.ListFormat(locale);
  formats.clear();
}

/** A pack's `text` is plain. What it has `translated` into the language in use is in ICU's syntax, and comes first. */
export interface Wording {
  text: Record<string, string>;
  translated?: Record<string, string> | undefined;
}

const packWording = new Map<string, { words: string; isPlain: boolean }>();

/** In place of any earlier wording. A later one comes before an earlier. */
export function setWording(...packs: Wording[]): void {
  packWording.clear();
  for (const { text, translated = {} } of packs) {
    for (const [key, words] of Object.entries(text))
      packWording.set(key.toLowerCase(), { words, isPlain: true });
    for (const [key, words] of Object.entries(translated)) {
      packWording.set(key.toLowerCase(), { words, isPlain: false });
      packWording.delete(`${key.toLowerCase()}.one`);
    }
  }
}

/** A pack has a singular at `KEY.one`, and may know a game's key as the shell's. */
function packEntry({ key, args }: Phrase): { words: string; isPlain: boolean } | undefined {
  if (packWording.size === 0) return undefined;
  const former = key.replace(/^[^.]+\.(table\.(?=control\.|why\.))?/, "");
  const names = shellKeys.has(key) || shellKeys.has(former) ? [key] : [key, former];
  const endings = String(args.count) === "1" ? [".one", ""] : [""];
  const entries = names.flatMap((name) =>
    endings.map((ending) => packWording.get(name.toLowerCase() + ending)),
  );
  return entries.find((entry) => entry !== undefined);
}

export const allOf = (items: string[]): string => withAnd.format(items);
export const listed = (items: string[]): string => items.join(t("language.separator"));
export const sentences = (items: (string | false | undefined)[]): string =>
  items.filter(Boolean).join(t("language.sentence-gap"));

/** Undefined if the message lacks an argument or is faulty, since both may come from a save or another device. */
function formatted(message: string | undefined, given: Record<string, string>): string | undefined {
  if (typeof message !== "string") return undefined;
  // An abbreviation's full stop also ends its sentence.
  const values = Object.entries(given).map(([name, value]) => [
    name,
    message.includes(`{${name}}.`) ? value.replace(/\.$/, "") : value,
  ]);
  try {
    const format =
      formats.get(message) ??
      new IntlMessageFormat(message, locale, undefined, { ignoreTag: true });
    formats.set(message, format);
    return String(format.format(Object.fromEntries(values)));
  } catch {
    return undefined;
  }
}

export interface Setting {
  nameOf?: (seat: number) => string;
  /** The table is in view, so a message gives way to its twin at `KEY.pictured`, which needs no ids. */
  isPictured?: boolean;
}

/** A phrase that the catalogue lacks, or that lacks an argument, is said as its key, so that it is noticed. */
export function say(phrase: Phrase, setting: Setting = {}): string {
  const { nameOf, isPictured } = setting;
  const { args } = phrase;
  const twin = `${phrase.key}.pictured`;
  const key = isPictured && twin in messages ? twin : phrase.key;
  const each = (value: unknown): string[] =>
    Array.isArray(value) ? value.map((item) => say(item, setting)) : [];
  if (key === "player" && nameOf) return nameOf(Number(args.seat));
  if (key === "and") return allOf(each(args.items));
  if (key === "sentences") return sentences(each(args.items));
  const values = Object.fromEntries(
    Object.entries(args).map(([name, value]) => [
      name,
      Array.isArray(value) ? listed(each(value)) : String(value),
    ]),
  );
  const replaced = packEntry({ key, args }) ?? packEntry(phrase);
  if (replaced?.isPlain)
    return replaced.words.replace(/\{(\w+)\}/g, (gap, name: string) => values[name] ?? gap);
  return formatted(replaced?.words, values) ?? formatted(messages[key], values) ?? key;
}

export function t(key: string, args: Phrase["args"] = {}): string {
  return say({ key, args });
}

/** For what a pack has added, and need not have worded. */
export function wordsOr(key: string, otherwise: string): string {
  const words = t(key);
  return words === key ? otherwise : words;
}

/** As the browser's own variety of the language in use writes it, such as Austrian German. */
export function dateInWords(time: number | Date, how: Intl.DateTimeFormatOptions): string {
  const own = navigator.languages.find((code) => code.split("-")[0] === locale.split("-")[0]);
  return new Date(time).toLocaleString(own ?? locale, how);
}

/** Bad input, or a fault that the player can do something about. Its message is fit to show. */
export class Problem extends Error {
  readonly phrase: Phrase;

  constructor(key: string, args: Phrase["args"] = {}) {
    super(t(key, args));
    this.phrase = { key, args };
  }
}

export class LoadFailure extends Problem {}

/** For a part of the site that is fetched only when it is wanted. */
export function later<Part>(loading: Promise<Part>): Promise<Part> {
  return loading.catch((error: unknown) => {
    console.warn(error);
    throw new LoadFailure("problem.load");
  });
}
