// A table's code is its name at the broker, and its only key.

import { shortHash } from "../hash.ts";

/** No two are easily mistaken for each other, and without vowels they spell nothing. */
const letters = "23456789bcdfghjkmnpqrstvwxz";
const length = 8;

export function newCode(): string {
  return Array.from(
    crypto.getRandomValues(new Uint32Array(length)),
    (value) => letters[value % letters.length],
  ).join("");
}

/** The code of the table that carries on from this one, which everyone who has this one can work out. */
export function nextCode(code: string): string {
  return Array.from(
    { length },
    (_, at) => letters[Number.parseInt(shortHash(`${at} ${code}`), 36) % letters.length],
  ).join("");
}

/** A table may have been carried on twice while somebody was away. */
export const laterCodes = (code: string): string[] => [nextCode(code), nextCode(nextCode(code))];

export function codeIn(typed: string): string | undefined {
  const code = typed.toLowerCase().replace(/[\s.-]/g, "");
  return code.length === length && [...code].every((letter) => letters.includes(letter))
    ? code
    : undefined;
}

export function shownCode(code: string): string {
  return `${code.slice(0, 4)}-${code.slice(4)}`.toUpperCase();
}
