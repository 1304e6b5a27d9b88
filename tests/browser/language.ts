// The tour of the screens also runs in other languages, as the browser's own.
import { test } from "@playwright/test";
import { IntlMessageFormat } from "intl-messageformat";
import { games } from "../../tools/games.ts";
import { completeMessages, foldersOf } from "../../tools/words/catalogues.ts";

const catalogues = {};

export function catalogueOf(language) {
  const folders = [undefined, ...games].flatMap(foldersOf);
  catalogues[language] ??= Object.assign(
    {},
    ...folders.map((folder) => completeMessages(folder, language)),
  );
  return catalogues[language];
}

const projectLanguage = () => test.info().project.use.locale ?? "en";

export const said = (key, args = {}, language = projectLanguage()) =>
  new IntlMessageFormat(catalogueOf(language)[key], language, undefined, {
    ignoreTag: true,
  }).format(args);

/** Matches whatever a whole English message is in the project's language. */
export function translated(english) {
  const keys = Object.keys(catalogueOf("en")).filter((key) => catalogueOf("en")[key] === english);
  if (projectLanguage() === "en" || keys.length === 0) return english;
  const escaped = keys.map((key) =>
    said(key)
      .replace(/[.*+?^$()|[\]]/g, "\\$&")
      .replace(/\s/g, "\\s"),
  );
  return new RegExp(`^(${escaped.join("|")})$`);
}
