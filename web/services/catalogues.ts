// Fetching messages. Only the language in use is fetched, and only the folders that are wanted.

import { downloadText } from "./downloads.ts";
import type { Game } from "./listing.ts";
import { later, messages, setMessages } from "./words.ts";

/** The page lists the languages, and the hash that all their files share. */
export const catalogues: { names: Record<string, string>; hash: string } = JSON.parse(
  document.getElementById("languages")?.textContent ?? "{}",
);

/** Whose files are in use. */
export let catalogueLanguage = "en";
const loaded = new Set<string>();
let turn = 0;

async function fetchMessages(folder: string, language: string): Promise<Record<string, string>> {
  return JSON.parse(await later(downloadText(`${folder}/${language}-${catalogues.hash}.json`)));
}

export async function loadFolders(...folders: string[]): Promise<void> {
  const language = catalogueLanguage;
  const all = await Promise.all(folders.map((folder) => fetchMessages(folder, language)));
  if (language !== catalogueLanguage) return loadFolders(...folders);
  for (const folder of folders) loaded.add(folder);
  Object.assign(messages, ...all);
}

export const loadWords = (...wanted: Game[]): Promise<void> =>
  loadFolders(...wanted.map(({ id }) => `games/${id}/text`));
/** The long texts of its rules and its lesson. */
export const loadReading = ({ id }: Game): Promise<void> =>
  loadFolders(`games/${id}/text`, `games/${id}/text/reading`);

/** A failure is reported when they are asked for. */
export function prefetchWords(games: Game[], language: string): void {
  for (const { id } of games) fetchMessages(`games/${id}/text`, language).catch(() => undefined);
}

/** For the checker of packs: every key that a pack may word, with the gaps of its English. */
export async function gapsFor({ id }: Game): Promise<Record<string, string>> {
  return Object.assign(
    {},
    ...(await Promise.all(
      ["text", `games/${id}/text`].map((folder) => fetchMessages(folder, "gaps")),
    )),
  );
}

/** Nothing changes unless all of it arrives. False if a later call has overtaken this one. */
export async function loadLanguage(files: string, language: string): Promise<boolean> {
  const own = ++turn;
  const folders = [...loaded];
  const [shell = {}, ...others] = await Promise.all(
    ["text", ...folders].map((folder) => fetchMessages(folder, files)),
  );
  // A canvas does not wait for the typeface's further letters, as a page does.
  const letters = Object.values(shell)
    .join("")
    .match(/[Ą-őŔ-ſ]/)?.[0];
  if (letters) await document.fonts.load("600 1em Oxanium", letters).catch(() => undefined);
  if (own !== turn) return false;
  if (loaded.size > folders.length) return loadLanguage(files, language);
  catalogueLanguage = files;
  setMessages(shell, language);
  Object.assign(messages, ...others);
  document.documentElement.lang = language;
  return true;
}
