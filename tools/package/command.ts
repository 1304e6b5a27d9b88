// The package's `retro-tabletop` command. It runs from build/package.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { version } from "../../package.json";
import { readServeOptions, serve, siteIn } from "../serve.ts";
import { Stop } from "../shell.ts";
import { assemble, type Plan } from "../site/assemble.ts";
import { copySite, holdsOurSite, removeGames } from "./copy.ts";

const site = fileURLToPath(new URL("../../dist", import.meta.url));
/** From the build that made `site`. */
declare const PLAN: Plan;

const usage = `Usage:
  retro-tabletop [serve] [--port NUMBER] [--lan]        Serves the site
                 [--broker] [--turn ADDRESS]            With a broker, and TURN credentials
  retro-tabletop copy FOLDER [--games ID,ID] [--force]  Copies the site into a folder
  retro-tabletop --version`;

function copy(args: string[]): void {
  const options = { games: { type: "string" }, force: { type: "boolean" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [folder, ...extra] = positionals;
  if (!folder || extra.length > 0) throw new Stop(`“copy” needs one folder.\n${usage}`);
  const known = PLAN.games.map(({ listing }) => listing.id);
  const ids = values.games?.split(",").map((id) => id.trim().toLowerCase()) ?? known;
  const unknown = ids.find((id) => !known.includes(id));
  if (unknown !== undefined)
    throw new Stop(`There is no game “${unknown}”. The games are: ${known.join(", ")}.`);
  const wasOurs = holdsOurSite(folder);
  copySite(
    assemble(PLAN, ids, (name) => readFileSync(join(site, name))),
    folder,
    values.force ?? false,
  );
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
