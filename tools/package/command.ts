// The package's `retro-tabletop` command. It runs from build/package.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { initWasm } from "@resvg/resvg-wasm";
import { version } from "../../package.json";
import { readServeOptions, serve, siteIn } from "../serve.ts";
import { Stop } from "../shell.ts";
import { assemble, type Plan } from "../site/assemble.ts";
import type { Identity } from "../site/identity.ts";
import { beside, checkSite, faultsIn } from "./check.ts";
import { copySite, holdsOurSite, removeGames } from "./copy.ts";

const site = fileURLToPath(new URL("../../dist", import.meta.url));
/** From the build that made `site`. */
declare const PLAN: Plan;

const usage = `Usage:
  retro-tabletop [serve] [--port NUMBER] [--lan]        Serves the site
                 [--broker] [--turn ADDRESS]            With a broker, and TURN credentials
  retro-tabletop copy FOLDER [--games ID,ID] [--force]  Copies the site into a folder
  retro-tabletop check FILE                             Checks a site.json or a pack
  retro-tabletop --version`;

function requireNone(faults: string[], file: string): void {
  if (faults.length > 0) throw new Stop([`${file} has faults:`, ...faults].join("\n  "));
}

async function check([file, ...extra]: string[]): Promise<void> {
  if (!file || extra.length > 0) throw new Stop(`“check” needs one file.\n${usage}`);
  requireNone(await faultsIn(file, PLAN, site), file);
  console.log(`${file} has no faults.`);
}

function identityIn(folder: string): Identity {
  const file = join(folder, "site.json");
  if (!existsSync(file)) return { site: {} };
  const { site: own, faults } = checkSite(file, PLAN);
  requireNone(faults, file);
  const logo = beside(file, own.logo);
  const isDrawable = logo !== undefined && /\.(svg|png|jpe?g)$/i.test(logo);
  if (own.logo && !isDrawable)
    console.warn(
      "The icons stay ours, since the logo is not an SVG, a PNG or a JPEG in this folder.",
    );
  return { site: own, logo: isDrawable ? readFileSync(logo) : undefined };
}

function drawn(ids: string[], identity: Identity): ReturnType<typeof assemble> {
  try {
    return assemble(PLAN, ids, (name) => readFileSync(join(site, name)), identity);
  } catch (error) {
    throw identity.logo
      ? new Stop(`“logo” in site.json cannot be drawn: ${(error as Error).message}`)
      : error;
  }
}

async function copy(args: string[]): Promise<void> {
  const options = { games: { type: "string" }, force: { type: "boolean" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [folder, ...extra] = positionals;
  if (!folder || extra.length > 0) throw new Stop(`“copy” needs one folder.\n${usage}`);
  const known = PLAN.games.map(({ listing }) => listing.id);
  const identity = identityIn(folder);
  const ids =
    values.games?.split(",").map((id) => id.trim().toLowerCase()) ?? identity.site.games ?? known;
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown !== undefined)
    throw new Stop(`There is no game “${unknown}”. The games are: ${known.join(", ")}.`);
  const wasOurs = holdsOurSite(folder);
  await initWasm(readFileSync(new URL("resvg.wasm", import.meta.url)));
  const files = drawn(ids, identity);
  if (identity.site.preview === "preview.png") files.delete("preview.png");
  copySite(files, folder, values.force ?? false);
  if (wasOurs)
    removeGames(
      folder,
      known.filter((id) => !ids.includes(id)),
    );
  console.log(`The site is in ${folder}. Any web host can serve it.`);
}

async function obey(words: string[]): Promise<void> {
  const [first = "serve", ...rest] = words;
  if (first === "help" || words.includes("--help") || words.includes("-h"))
    return console.log(usage);
  if (first === "--version") return console.log(version);
  if (first === "copy") return copy(rest);
  if (first === "check") return check(rest);
  if (first !== "serve" && !first.startsWith("-"))
    throw new Stop(`There is no command “${first}”.\n${usage}`);
  const command = "retro-tabletop";
  const options = readServeOptions(first === "serve" ? rest : words, command);
  return serve(await siteIn(site, options), options, command);
}

try {
  await obey(process.argv.slice(2));
} catch (error) {
  const { code, message } = error as NodeJS.ErrnoException;
  const isMisspelt = code?.startsWith("ERR_PARSE_ARGS");
  if (!(error instanceof Stop || isMisspelt)) throw error;
  console.error(`retro-tabletop: ${message}${isMisspelt ? `\n${usage}` : ""}`);
  process.exit(2);
}
