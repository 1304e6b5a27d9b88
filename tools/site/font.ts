import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";
import { games } from "../games.ts";
import { foldersOf, languagesIn, messagesIn } from "../words/catalogues.ts";

export const fontPackage = "node_modules/@fontsource/oxanium";

/**
 * One TrueType file serves both the canvas and the HTML. Latin-1 is for content packs. The further
 * letters of Polish and the like are fetched only where they are used, and other scripts are the device's own.
 */
export async function makeFont(): Promise<void> {
  const source = (subset: string): Buffer =>
    readFileSync(`${fontPackage}/files/oxanium-${subset}-600-normal.woff2`);
  const latin1 = String.fromCharCode(...Array.from({ length: 224 }, (_, index) => 32 + index));
  const words = [undefined, ...games]
    .flatMap(foldersOf)
    .flatMap((folder) =>
      languagesIn(folder).flatMap((language) => Object.values(messagesIn(folder, language))),
    );
  const characters = [...new Set(latin1 + words.join("") + words.join("").toUpperCase())].join("");
  mkdirSync("build/font", { recursive: true });
  writeFileSync(
    "build/font/display.ttf",
    await subsetFont(source("latin"), characters, { targetFormat: "truetype" }),
  );
  writeFileSync(
    "build/font/further.woff2",
    await subsetFont(source("latin-ext"), characters.replace(/[^Ā-ſ]/g, ""), {
      targetFormat: "woff2",
    }),
  );
}
