import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";
import { englishOf, games } from "../games.ts";

export const fontPackage = "node_modules/@fontsource/oxanium";

/** One TrueType file serves both the canvas and the HTML. Latin-1 is for content packs. */
export async function makeFont(): Promise<void> {
  const source = readFileSync(`${fontPackage}/files/oxanium-latin-600-normal.woff2`);
  const latin1 = String.fromCharCode(...Array.from({ length: 224 }, (_, index) => 32 + index));
  const characters = latin1 + Object.values(englishOf(games)).join("");
  mkdirSync("build/font", { recursive: true });
  writeFileSync(
    "build/font/display.ttf",
    await subsetFont(source, characters, { targetFormat: "truetype" }),
  );
}
