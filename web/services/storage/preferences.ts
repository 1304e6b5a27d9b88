// What the player has chosen for this browser.
import * as v from "valibot";
import { readJson } from "../shapes.ts";
import * as store from "./store.ts";

const preferencesFormat = 1;
const key = "preferences";

/** The first of each is the default. */
export const preferenceChoices = {
  sound: ["on", "off"],
  theme: ["site", "dark", "light"],
  motion: ["device", "reduced"],
  contrast: ["device", "high"],
  size: ["device", "large", "larger"],
  view: ["table", "text"],
} as const;

export type Preference = keyof typeof preferenceChoices;
type Choice<Name extends Preference> = (typeof preferenceChoices)[Name][number];

export const preferenceChanges = new EventTarget();

/** Undefined for what a newer version wrote, which is left as it is. */
function stored(): Record<string, unknown> | undefined {
  const all = readJson(v.record(v.string(), v.unknown()), store.read(key)) ?? {};
  return Number(all.format) > preferencesFormat ? undefined : all;
}

/** They hold for this visit, whatever becomes of them in storage. */
const chosenNow = new Map<string, string>();

/** Anything chosen by this name, such as a game's option. */
export function remembered(name: string, choices: readonly string[]): string | undefined {
  const value = chosenNow.get(name) ?? stored()?.[name];
  return choices.find((choice) => choice === value);
}

/** Whether `remember` gave this name a time that is yet to come. */
export function isPutOff(name: string): boolean {
  return Number(chosenNow.get(name) ?? stored()?.[name]) > Date.now();
}

export function preference<Name extends Preference>(name: Name): Choice<Name> {
  const choices = preferenceChoices[name];
  return (remembered(name, choices) ?? choices[0]) as Choice<Name>;
}

export function remember(choices: Record<string, string>): void {
  for (const [name, value] of Object.entries(choices)) chosenNow.set(name, value);
  const all = stored();
  if (all) store.write(key, JSON.stringify({ ...all, ...choices, format: preferencesFormat }));
  preferenceChanges.dispatchEvent(new Event("change"));
}

/** What has been chosen in this browser stays. */
export function restorePreferences(raw: string): store.Restored {
  const theirs = readJson(v.record(v.string(), v.unknown()), raw);
  const ours = stored();
  if (!theirs || !ours || theirs.format !== preferencesFormat) return "faulty";
  if (Object.keys(theirs).every((name) => name in ours)) return "known";
  store.write(key, JSON.stringify({ ...theirs, ...ours }));
  preferenceChanges.dispatchEvent(new Event("change"));
  return "kept";
}

addEventListener("storage", (event) => {
  if (event.key !== store.prefix + key) return;
  chosenNow.clear();
  preferenceChanges.dispatchEvent(new Event("change"));
});
