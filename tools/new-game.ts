// `npm run new-game -- ID`: copies the template under a new name.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { englishOf, foldersOf, games, template } from "./games.ts";
import { filesNaming, namesakesOf } from "./layers.ts";
import { formatFiles } from "./lint.ts";
import { filesIn, Stop } from "./shell.ts";

const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** An id may have hyphens, and a name in C++ may not. */
function renamed(text: string, id: string): string {
  const words = id.split("-");
  const pattern = new RegExp(
    `(${template}(?=_))|(${template})|(${capitalised(template)}(?=Game))|${capitalised(template)}`,
    "g",
  );
  return text.replace(pattern, (_, inName, asId, inType) => {
    if (inName || asId) return inName ? words.join("_") : id;
    return words.map(capitalised).join(inType ? "" : " ");
  });
}

export async function newGame([id = "", ...more]: string[]): Promise<void> {
  if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(id) || id.length > 32 || more.length > 0)
    throw new Stop(
      "Give one id of up to 32 small letters, digits and hyphens, as in: npm run new-game -- river-race",
    );
  if (foldersOf(id).some(existsSync) || games.includes(id))
    throw new Stop(`There is a game “${id}” already.`);
  if (Object.keys(englishOf([])).some((key) => key.startsWith(`${id}.`)))
    throw new Stop(`The shell has words or files that begin with “${id}”. Choose another id.`);

  const files = new Map(
    filesIn(foldersOf(template).filter(existsSync), /\.\w+$/).map((path) => [
      renamed(path, id),
      renamed(readFileSync(path, "utf8"), id),
    ]),
  );
  const namesakes = filesNaming(id);
  if (namesakes.length > 0) files.set(namesakesOf(id), `${namesakes.join("\n")}\n`);
  for (const [path, text] of files) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  const last = `retro_game(${template} TEMPLATE)`;
  writeFileSync(
    "CMakeLists.txt",
    readFileSync("CMakeLists.txt", "utf8").replace(last, `retro_game(${id})\n${last}`),
  );
  await formatFiles([...files.keys()]);
  console.log(
    `${[...files.keys()].join("\n")}\n\n“${id}” is ready. Play it with npm run dev, and read docs/adding-a-game.md.`,
  );
}
