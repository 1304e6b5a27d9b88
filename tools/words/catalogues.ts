// The files of messages. Each folder of them is a component to Weblate or Crowdin, with a file for each language.

import { existsSync, readdirSync } from "node:fs";
import { readJsonFile } from "../games.ts";

export type Messages = Record<string, string>;

export const source = "en";
export const shellFolder = "assets/text";

/** The shell's folder or a game's, and the workshop's inside it if there is one. */
export function foldersOf(game?: string): string[] {
  const folder = game ? `assets/games/${game}/text` : shellFolder;
  return [folder, `${folder}/workshop`].filter((one) => existsSync(`${one}/${source}.json`));
}

/** English is the first. */
export function languagesIn(folder: string): string[] {
  const codes = readdirSync(folder).flatMap(
    (name) => /^([a-z]{2,3}(?:-\w+)*)\.json$/.exec(name)?.[1] ?? [],
  );
  return [source, ...codes.filter((code) => code !== source).sort()];
}

export function messagesIn(folder: string, language: string): Messages {
  const path = `${folder}/${language}.json`;
  return existsSync(path) ? readJsonFile(path) : {};
}

/** The command line speaks only English. */
export const isTranslated = (key: string): boolean => !/^([\w-]+\.)?cli\./.test(key);

/** Translators' tools write an empty entry for one that nobody has translated. Only a space may really be translated so. */
export const isMissing = (message: unknown, english: string): boolean =>
  typeof message !== "string" || (message === "" && english.trim() !== "");

/** In the order of the English, which stands in for any entry that is missing. */
export function completeMessages(folder: string, language: string): Messages {
  const own = messagesIn(folder, language);
  const english = Object.entries(messagesIn(folder, source)).filter(([key]) => isTranslated(key));
  return Object.fromEntries(
    english.map(([key, original]) => [
      key,
      isMissing(own[key], original) ? original : (own[key] ?? ""),
    ]),
  );
}
