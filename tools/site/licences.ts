import { readdirSync, readFileSync } from "node:fs";
import { tools } from "../shell.ts";
import { fontPackage } from "./font.ts";

/** What the wasm and the font bring, by the path of its licence. */
export const siteParts: Record<string, string> = {
  "Retro Tabletop (the code; the game designs remain their designers')": "LICENSE",
  "Dear ImGui": tools("sources/imgui/LICENSE.txt"),
  SDL: tools("sources/sdl2/LICENSE.txt"),
  "JSON for Modern C++": tools("sources/json/LICENSE.MIT"),
  "Fast C++ CSV Parser": tools("sources/csv/LICENSE"),
  Emscripten: tools("emscripten/LICENSE"),
  musl: tools("emscripten/system/lib/libc/musl/COPYRIGHT"),
  "libc++": tools("emscripten/system/lib/libcxx/LICENSE.TXT"),
  Oxanium: `${fontPackage}/LICENSE`,
};

/** A package without a licence file still declares its licence and its author. */
function licenceOf(folder: string): string {
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  if (file) return readFileSync(`${folder}/${file}`, "utf8");
  const { license, author } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  return `${license} licence, by ${author?.name ?? author}.`;
}

export function licences(packages: Set<string>, others: Record<string, string> = {}): string {
  const all = [
    ...Object.entries(others).map(([name, path]) => [name, readFileSync(path, "utf8")]),
    ...[...packages]
      .sort()
      .map((folder) => [folder.replace(/^.*node_modules\//, ""), licenceOf(folder)]),
  ];
  return all.map(([name, text]) => `===== ${name} =====\n\n${text}`).join("\n\n");
}
