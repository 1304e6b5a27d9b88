// Puts phrases into words, as src/core/wording.cpp does for the canvas and the command line.
import entries from "../assets/text/en.json";

export interface Phrase {
  key: string;
  args: Record<string, string | number | Phrase[]>;
}

export const english: Record<string, string> = entries;
export let catalogue = english;

/** A content pack's wording, in place of any earlier one. */
export function setWording(wording: Record<string, string>): void {
  // Our singular must not outlive the plural that a pack has replaced.
  const kept = Object.entries(english).filter(([key]) => !(key.replace(/\.one$/, "") in wording));
  catalogue = { ...Object.fromEntries(kept), ...wording };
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
