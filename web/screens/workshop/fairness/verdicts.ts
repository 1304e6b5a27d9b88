// What an interval allows one to say.

export interface Share {
  value: number;
  /** Of 95%. */
  interval: number[];
}

export type Verdict = "above" | "below" | "level" | "unknown";

/** A wider interval could hide an edge that players would feel. */
const widestToTell = 0.2;
/** So much more or less than an even share still counts as fair. */
const tolerance = 0.05;

export const fairBand = (even: number): number[] => [even - tolerance, even + tolerance];

export function verdictOn(
  { interval: [low = 0, high = 1] }: Share,
  [least = 0, most = 1]: number[],
): Verdict {
  if (low > most) return "above";
  if (high < least) return "below";
  return Math.max(high - low, most - least) > widestToTell ? "unknown" : "level";
}
