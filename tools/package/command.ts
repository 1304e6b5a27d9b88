// The package's `retro-tabletop` command. It runs from build/package.
import { fileURLToPath } from "node:url";
import { version } from "../../package.json";
import { filesOf, readServeOptions, serve } from "../serve.ts";
import { Stop } from "../shell.ts";
import { copySite } from "./copy.ts";

const site = fileURLToPath(new URL("../../dist", import.meta.url));
const usage = `Usage:
  retro-tabletop [serve] [--port NUMBER] [--lan]   Serves the site
  retro-tabletop copy FOLDER [--force]             Copies the site into a folder
  retro-tabletop --version`;

async function obey(words: string[]): Promise<void> {
  const [first = "serve", ...rest] = words;
  if (first === "help" || words.includes("--help") || words.includes("-h"))
    return console.log(usage);
  if (first === "--version") return console.log(version);
  if (first === "serve" || first.startsWith("-")) {
    const command = "retro-tabletop";
    return serve(
      filesOf(site),
      readServeOptions(first === "serve" ? rest : words, command),
      command,
    );
  }
  if (first !== "copy") throw new Stop(`There is no command “${first}”.\n${usage}`);
  const [folder, ...extra] = rest.filter((word) => word !== "--force");
  if (!folder || folder.startsWith("-") || extra.length > 0)
    throw new Stop(`“copy” needs one folder.\n${usage}`);
  copySite(site, folder, rest.includes("--force"));
  console.log(`The site is in ${folder}. Any web host can serve it.`);
}

try {
  await obey(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof Stop)) throw error;
  console.error(`retro-tabletop: ${error.message}`);
  process.exit(2);
}
