// The messages as the site serves them: a file for each language in each folder, so that nobody
// downloads another language, or the words of a part that they do not open.

import {
  completeMessages,
  foldersOf,
  languagesIn,
  type Messages,
  messagesIn,
  shellFolder,
  source,
} from "../words/catalogues.ts";
import { argumentsOf } from "../words/messages.ts";
import { hashedName } from "./assemble.ts";

/** By the folder inside `text` that they are served from: the keys that are set apart. */
const shellParts = { publishers: /^publishers\./ };
const gameParts = { reading: /^[\w-]+\.(rules\.|lesson\.|help$)/ };

const where = (messages: Messages, wants: (key: string) => boolean): Messages =>
  Object.fromEntries(Object.entries(messages).filter(([key]) => wants(key)));

/** All that the checker of packs needs of the English. */
const gapsOf = (english: Messages): Messages =>
  Object.fromEntries(
    Object.entries(english).map(([key, message]) => [
      key,
      argumentsOf(message)
        .map((name) => `{${name}}`)
        .join(""),
    ]),
  );

function filesOf(game: string | undefined): [string, Messages][] {
  const [own = "", workshop] = foldersOf(game);
  const folder = game ? `games/${game}/text` : "text";
  const parts = Object.entries(game ? gameParts : shellParts);
  const retired = messagesIn(own, "retired");
  const files = languagesIn(shellFolder).flatMap((language): [string, Messages][] => {
    const all = completeMessages(own, language);
    return [
      [`${folder}/${language}`, where(all, (key) => !parts.some(([, keys]) => keys.test(key)))],
      [`${folder}/workshop/${language}`, workshop ? completeMessages(workshop, language) : {}],
      ...parts.map(([name, keys]): [string, Messages] => [
        `${folder}/${name}/${language}`,
        where(all, (key) => keys.test(key)),
      ]),
    ];
  });
  return [...files, [`${folder}/gaps`, gapsOf({ ...retired, ...messagesIn(own, source) })]];
}

export interface Catalogues {
  /** By code, each language's own name for itself. */
  names: Record<string, string>;
  /** All the files share it, so that the page need not list them. */
  hash: string;
}

export function buildWords(
  ids: string[],
  write: (name: string, content: string) => void,
): Catalogues {
  const files = [undefined, ...ids].flatMap(filesOf);
  const hash = hashedName(".", JSON.stringify(files)).slice(1, -1);
  for (const [name, messages] of files) write(`${name}-${hash}.json`, JSON.stringify(messages));
  const nameOf = (language: string): string =>
    messagesIn(shellFolder, language)["language.name"] || language;
  return {
    names: Object.fromEntries(
      languagesIn(shellFolder).map((language) => [language, nameOf(language)]),
    ),
    hash,
  };
}
