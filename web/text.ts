// Puts phrases into words, as src/core/wording.cpp does for the canvas and the command line.
import entries from "text/playing";

export interface Phrase {
  key: string;
  args: Record<string, string | number | Phrase[]>;
}

export const english: Record<string, string> = entries;
export let catalogue = english;
let wordingInForce: Record<string, string> = {};

/** A content pack's wording, in place of any earlier one. */
export function setWording(wording: Record<string, string>): void {
  wordingInForce = wording;
  // Our singular must not outlive the plural that a pack has replaced.
  const kept = Object.entries(english).filter(([key]) => !(key.replace(/\.one$/, "") in wording));
  catalogue = { ...Object.fromEntries(kept), ...wording };
}

/** Adds the rest of the catalogue: the rules, the lessons, the coach, and more that can wait. */
export async function loadReading(): Promise<void> {
  Object.assign(english, (await import("text/reading").catch(failToLoad)).default);
  setWording(wordingInForce);
}

export function say(phrase: Phrase, nameOf?: (seat: number) => string): string {
  const { key, args } = phrase;
  if (key === "player" && nameOf) return nameOf(Number(args.seat));
  const singular = String(args.count) === "1" ? catalogue[`${key}.one`] : undefined;
  return (singular ?? catalogue[key] ?? key).replace(/\{(\w+)\}/g, (gap, name: string) => {
    const value = args[name] ?? gap;
    return Array.isArray(value) ? value.map((item) => say(item, nameOf)).join(", ") : String(value);
  });
}

export function t(key: string, args: Phrase["args"] = {}): string {
  return say({ key, args });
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

function failToLoad(): never {
  throw new LoadFailure("problem.load");
}

let styling: Promise<unknown> | undefined;

function loadStyle(): Promise<unknown> {
  const href = new URL(READING_STYLE, import.meta.url).href;
  styling ??= new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  }).catch(() => {
    styling = undefined;
    failToLoad();
  });
  return styling;
}

/** A part of the site that is fetched only when it is wanted, along with its words and style. */
export async function later<Part>(loading: Promise<Part>): Promise<Part> {
  const [part] = await Promise.all([loading.catch(failToLoad), loadReading(), loadStyle()]);
  return part;
}
