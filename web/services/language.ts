// Which language the viewer reads.

import { catalogues, loadLanguage, prefetchWords } from "./catalogues.ts";
import type { Game } from "./listing.ts";
import { settings } from "./settings.ts";
import { site } from "./site/identity.ts";
import { remembered } from "./storage/preferences.ts";

/** Has a `change` once another language is in force. */
export const languageChanges = new EventTarget();

/** By code, each one's own name for itself: ours, and then any that the site's pack brings. */
export const languages: Record<string, string> = { ...catalogues.names };

/** Austrian German reads German, but traditional Chinese is not the simplified. Undefined for what is no code. */
export function writingOf(code: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(code).maximize();
    return `${language} ${script}`;
  } catch {
    return undefined;
  }
}

export function closestOf(known: string[], wanted: string | undefined): string | undefined {
  if (!wanted) return undefined;
  return (
    known.find((code) => code.toLowerCase() === wanted.toLowerCase()) ??
    known.find((code) => writingOf(code) === writingOf(wanted))
  );
}

function firstKnown(asked: (string | undefined)[]): string | undefined {
  return asked.map((code) => closestOf(Object.keys(languages), code)).find(Boolean);
}

/** For a player who has chosen none. */
export const usualLanguage = (): string => firstKnown([site.lang, ...navigator.languages]) ?? "en";
const wantedLanguage = (): string =>
  firstKnown([settings.lang, remembered("language", Object.keys(languages))]) ?? usualLanguage();

/** What a pack's own language lacks is said in the closest of ours, or in English. */
const filesFor = (language: string): string =>
  closestOf(Object.keys(catalogues.names), language) ?? "en";

export async function speak(language = wantedLanguage()): Promise<void> {
  if (await loadLanguage(filesFor(language), language))
    languageChanges.dispatchEvent(new Event("change"));
}

/** The `games`' messages are sent for meanwhile. Offline, only a language that has been used is at hand. */
export async function speakAtFirst(games: Game[] = []): Promise<void> {
  prefetchWords(games, filesFor(wantedLanguage()));
  let speaking = speak();
  for (const other of Object.keys(catalogues.names)) speaking = speaking.catch(() => speak(other));
  return speaking;
}
