// Bundles the games' modules, the TypeScript and the shell into a static site. Every file that
// index.html needs has a content-hashed name, so a browser can never mix two builds.

import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { initWasm } from "@resvg/resvg-wasm";
import type { Game } from "../../web/services/listing.ts";
import { englishOf, games, readJsonFile } from "../games.ts";
import { filesIn } from "../shell.ts";
import { assemble, hashedName, type Plan } from "./assemble.ts";
import { Bundler, keptWhole, latePartsIn } from "./bundle.ts";
import { buildElement } from "./element.ts";
import { makeFont } from "./font.ts";
import { escaped } from "./identity.ts";
import { licences, siteParts } from "./licences.ts";
import { type Keep, plainManifest, screenshotsOf } from "./manifest.ts";
import { buildWords } from "./words.ts";
import { buildWorkshop } from "./workshop.ts";

const packageVersion = readJsonFile<{ version: string }>("package.json").version;

export const resvgModule = "node_modules/@resvg/resvg-wasm/index_bg.wasm";
let resvg: Promise<void> | undefined;

const scriptOf = (id: string, name: string): string => `web/games/${id}/${name}.ts`;

/** A folder's pictures share one hash, so that the lobby's page need not list them. */
function keepArt(folder: string, keep: Keep): string | undefined {
  if (!existsSync(folder)) return undefined;
  const paths = filesIn([folder], /\.svg$/);
  const all = paths.map((path) => path + readFileSync(path, "utf8")).join();
  const kept = paths.map((path) => keep(path.replace("assets/", ""), readFileSync(path), all));
  return kept[0]?.replace(/[^/]+(?=-\w+\.svg$)/, "*");
}

/** Puts a game's files into games/ID. Its own screen has been bundled already, with the app. */
async function listingOf(id: string, wasm: string, bundler: Bundler, keep: Keep): Promise<Game> {
  const into = { entryNames: `games/${id}/[name]-[hash]` };
  const asset = (name: string): string | undefined => {
    const path = `assets/games/${id}/${name}`;
    if (!existsSync(path)) return undefined;
    return keep(
      `games/${id}/${name}`,
      name.endsWith(".json") ? JSON.stringify(readJsonFile(path)) : readFileSync(path),
    );
  };
  const style = `web/games/${id}/screen.css`;
  const files = {
    cover: asset("cover.svg"),
    wasm: keep(`games/${id}/page.wasm`, readFileSync(`${wasm}/${id}.page.wasm`)),
    glue: await bundler.bundle(`${wasm}/${id}.page.js`, { entryNames: `games/${id}/glue-[hash]` }),
    lesson: asset("lesson.txt"),
    figures: asset("figures.json"),
    puzzles: asset("puzzles.json"),
    dailies: asset("dailies.json"),
    art: keepArt(`assets/games/${id}/art`, keep),
    icons: keepArt("assets/art", keep),
    screen: bundler.nameOf(scriptOf(id, "screen")) || undefined,
    editor: bundler.nameOf(scriptOf(id, "editor")) || undefined,
    style: existsSync(style) ? await bundler.bundle(style, into) : undefined,
  };
  const game = readJsonFile<Game>(`assets/games/${id}/game.json`);
  return Object.assign(game, { files, wasmBytes: statSync(`${wasm}/${id}.page.wasm`).size });
}

/** Fills each `%gap%` of a page that is known by now. */
function filled(page: string, gaps: Record<string, string>): string {
  return readFileSync(page, "utf8").replace(/%(\w+)%/g, (gap, name: string) => gaps[name] ?? gap);
}

/** For what must be said before any script has run, or without one. */
function inEnglish(page: string): string {
  const words = englishOf([]);
  return page.replace(/\{\{([\w.-]+)\}\}/g, (_, key: string) => {
    if (words[key] === undefined) throw new Error(`The catalogue has no ${key}`);
    return escaped(words[key]);
  });
}

export async function buildSite({
  folder = "dist",
  version = packageVersion,
  wasm = "build/wasm",
  ids = games,
} = {}): Promise<Plan> {
  resvg ??= initWasm(readFileSync(resvgModule));
  await Promise.all([makeFont(), resvg]);
  rmSync(folder, { recursive: true, force: true });
  const bundler = new Bundler(folder);
  const write = (name: string, content: string | Uint8Array): void => {
    mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
    writeFileSync(`${folder}/${name}`, content);
  };
  const keep: Keep = (name, bytes, hashedBy = bytes) => {
    const hashed = hashedName(name, hashedBy);
    write(hashed, bytes);
    return hashed;
  };

  const [main, app] = ["web/entries/main.ts", "web/entries/app.ts"];
  const screens = ids
    .flatMap((id) =>
      ["screen", "editor"].map((name) => ({ in: scriptOf(id, name), out: `games/${id}/${name}` })),
    )
    .filter((script) => existsSync(script.in));
  const define = { WORKER_ADDRESS: JSON.stringify(await bundler.bundle("web/entries/worker.ts")) };
  const script = await bundler.bundle(main, {
    entryPoints: [{ in: main, out: "main" }, ...screens],
    entryNames: "[dir]/[name]-[hash]",
    chunkNames: "[name]-[hash]",
    splitting: true,
    plugins: [keptWhole(app, [...latePartsIn("web"), ...screens.map((screen) => screen.in)])],
    define,
    banner: { js: `/*! Retro Tabletop ${version}. See licences.txt. */` },
  });
  const preloaded = new Set([...bundler.neededBy(main).slice(1), ...bundler.neededBy(app)]);
  const workshop = await buildWorkshop(ids, wasm, bundler, keep, define);
  const gaps = {
    workshopScript: workshop.script,
    workshopStyle: workshop.style,
    script,
    preloads: [...preloaded].map((name) => `<link rel="modulepreload" href="${name}">`).join(""),
    style: await bundler.bundle("shell/style.css"),
    publishersScript: await bundler.bundle("web/entries/publishers.ts"),
    publishersStyle: await bundler.bundle("shell/publishers.css"),
  };
  const icon = keep("icon.svg", readFileSync("assets/icon.svg"));
  const planned: Plan["games"] = [];
  for (const id of ids) {
    const title = englishOf([id])[`${id}.title`] ?? id;
    planned.push({
      listing: await listingOf(id, wasm, bundler, keep),
      title,
      bench: workshop.benches[id],
      screenshots: screenshotsOf(id, title, keep),
    });
  }
  for (const name of ["pack.json", "online.json", "site.json"])
    copyFileSync(`shell/${name}`, `${folder}/${name}`);
  const catalogues = buildWords(ids, write);
  await buildElement(bundler, write);
  const worker = await bundler.bundle("web/entries/service-worker/main.ts", {
    entryNames: "service-worker",
    format: "iife",
  });
  write("licences.txt", licences(bundler.packages, siteParts));

  const plan: Plan = {
    version,
    games: planned,
    catalogues,
    files: filesIn([folder], /\.\w+$/)
      .map((path) => path.slice(folder.length + 1))
      .filter((name) => name !== worker),
    pages: {
      "publishers.html": filled("shell/publishers.html", gaps),
      "workshop.html": inEnglish(filled("shell/workshop.html", gaps)),
      "index.html": inEnglish(filled("shell/index.html", gaps)),
    },
    manifest: plainManifest(),
    icon,
    font: [...bundler.outputs.keys()].find((name) => name.endsWith(".ttf")) ?? "",
    serviceWorker: readFileSync(`${folder}/${worker}`, "utf8"),
  };
  for (const [name, content] of assemble(plan, ids, (name) => readFileSync(`${folder}/${name}`)))
    write(name, content);
  return plan;
}
