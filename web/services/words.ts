// Puts phrases into words, for the page and for the canvas. The messages are in ICU's syntax.

import { IntlMessageFormat } from "intl-messageformat";
import shell from "../../assets/text/en.json" with { type: "json" };
import type { Phrase } from "./shapes.ts";

export const locale = "en-GB";
const commas = new Intl.ListFormat(locale, { style: "narrow" });
const withAnd = new Intl.ListFormat(locale);

/** The shell's messages, and those of each game that has been loaded. */
export const english: Record<string, string> = { ...shell };
const formats = new Map<string, IntlMessageFormat>();
let packWording = new Map<string, string>();

/** A content pack's wording, in place of any earlier one. */
export function setWording(wording: Record<string, string>): void {
  packWording = new Map(Object.entries(wording).map(([key, text]) => [key.toLowerCase(), text]));
}

/** A pack has plain `{gaps}` and a singular at `KEY.one`, and may know a game's key as the shell's. */
function packEntry({ key, args }: Phrase): string | undefined {
  if (packWording.size === 0) return undefined;
  const former = key.replace(/^[^.]+\.(table\.(?=control\.|why\.))?/, "");
  const names = key in shell || former in shell ? [key] : [key, former];
  const endings = String(args.count) === "1" ? [".one", ""] : [""];
  const entries = names.flatMap((name) =>
    endings.map((ending) => packWording.get(name.toLowerCase() + ending)),
  );
  return entries.find((entry) => entry !== undefined);
}

export const allOf = (items: string[]): string => withAnd.format(items);
export const sentences = (items: (string | false | undefined)[]): string =>
  items.filter(Boolean).join(" ");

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
  const key = isPictured && twin in english ? twin : phrase.key;
  const each = (value: unknown): string[] =>
    Array.isArray(value) ? value.map((item) => say(item, setting)) : [];
  if (key === "player" && nameOf) return nameOf(Number(args.seat));
  if (key === "and") return allOf(each(args.items));
  if (key === "sentences") return sentences(each(args.items));
  const values = Object.fromEntries(
    Object.entries(args).map(([name, value]) => [
      name,
      Array.isArray(value) ? commas.format(each(value)) : String(value),
    ]),
  );
  const replaced = packEntry({ key, args }) ?? packEntry(phrase);
  if (replaced !== undefined)
    return replaced.replace(/\{(\w+)\}/g, (gap, name: string) => values[name] ?? gap);
  const message = english[key];
  if (typeof message !== "string") return key;
  const format =
    formats.get(key) ?? new IntlMessageFormat(message, locale, undefined, { ignoreTag: true });
  formats.set(key, format);
  // An abbreviation's full stop also ends its sentence.
  for (const [name, value] of Object.entries(values)) {
    if (message.includes(`{${name}}.`)) values[name] = value.replace(/\.$/, "");
  }
  try {
    return String(format.format(values));
  } catch {
    // Phrases also come from saves and from other devices.
    return key;
  }
}

export function t(key: string, args: Phrase["args"] = {}): string {
  return say({ key, args });
}

/** For what a pack has added, and need not have worded. */
export function wordsOr(key: string, otherwise: string): string {
  const words = t(key);
  return words === key ? otherwise : words;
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
