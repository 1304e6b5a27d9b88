// Keeps the translations from rotting. `npm run words` and the linters run it.

import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { shortHash } from "../../web/services/hash.ts";
import { games, readJsonFile } from "../games.ts";
import { Stop } from "../shell.ts";
import {
  foldersOf,
  isMissing,
  isTranslated,
  languagesIn,
  type Messages,
  messagesIn,
  shellFolder,
  source,
} from "./catalogues.ts";
import { faultsInMessage } from "./messages.ts";

/** For each key, the hash of the English that a language's entry was made from. */
const stampsPath = (language: string): string => `assets/translated-from/${language}.json`;
const stampsOf = (language: string): Messages =>
  existsSync(stampsPath(language)) ? readJsonFile(stampsPath(language)) : {};

/** An entry that has no stamp yet is taken to be up to date. */
export function faultsInCatalogue(
  own: Messages,
  english: Messages,
  stamps: Messages,
  language: string,
): string[] {
  const faultsAt = (key: string): string[] => {
    const [message, original] = [own[key], english[key]];
    if (original === undefined || !isTranslated(key)) return ["nothing uses this key"];
    if (message === undefined || isMissing(message, original)) return ["it is missing"];
    const isStale = key in stamps && stamps[key] !== shortHash(original);
    return [
      ...faultsInMessage(message, original, language),
      ...(isStale ? ["its English has changed"] : []),
    ];
  };
  const keys = new Set([...Object.keys(english).filter(isTranslated), ...Object.keys(own)]);
  return [...keys].flatMap((key) => faultsAt(key).map((fault) => `${key}: ${fault}`));
}

/** A new game may be in English alone. Once it has another language, it needs them all. */
function translatedFolders(): string[] {
  const isBegun = (folders: string[]): boolean =>
    folders.some((folder) => languagesIn(folder).length > 1);
  return [foldersOf(), ...games.map(foldersOf)].filter(isBegun).flat();
}

const translations = (): string[] => languagesIn(shellFolder).slice(1);

export function checkWords(languages = translations()): void {
  const faults = languages.flatMap((language) =>
    translatedFolders().flatMap((folder) =>
      faultsInCatalogue(
        messagesIn(folder, language),
        messagesIn(folder, source),
        stampsOf(language),
        language,
      ).map((fault) => `${folder}/${language}.json: ${fault}`),
    ),
  );
  if (faults.length > 0)
    throw new Stop(
      `${faults.join("\n")}\nOnce an entry follows its new English, run: npm run words -- accept LANGUAGE KEY…`,
    );
}

/** Stamps the entries that have no stamp, and stamps these `keys` anew. */
function accept(language: string, keys: string[]): void {
  const before = stampsOf(language);
  const stamps = translatedFolders().flatMap((folder) => {
    const own = messagesIn(folder, language);
    return Object.entries(messagesIn(folder, source)).flatMap(([key, english]) =>
      key in own ? [[key, (!keys.includes(key) && before[key]) || shortHash(english)]] : [],
    );
  });
  mkdirSync(dirname(stampsPath(language)), { recursive: true });
  writeFileSync(stampsPath(language), `${JSON.stringify(Object.fromEntries(stamps), null, 2)}\n`);
}

/** `npm run words [LANGUAGE…]`, or `npm run words -- accept LANGUAGE [KEY…]`. */
export async function words([first, ...rest]: string[]): Promise<void> {
  const asked = first === "accept" ? rest.slice(0, 1) : first ? [first, ...rest] : translations();
  if (asked.length === 0 || !asked.every((language) => translations().includes(language)))
    throw new Stop(`The languages are: ${translations().join(", ")}.`);
  if (first === "accept") accept(asked[0] ?? "", rest.slice(1));
  checkWords(asked);
  console.log(`No faults in ${asked.join(", ")}.`);
}
