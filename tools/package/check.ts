// Checking a site file or a pack, with the same code that the page uses.
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import shell from "../../assets/text/en.json";
import { instantiate } from "../../web/engine/module.ts";
import type { Game } from "../../web/services/listing.ts";
import type { Phrase } from "../../web/services/shapes.ts";
import { readSite, type Site } from "../../web/services/site/file.ts";
import { messages, say, setMessages, t } from "../../web/services/words.ts";
import { Stop } from "../shell.ts";
import type { Plan } from "../site/assemble.ts";

const mostBytes = 1_000_000;

setMessages(shell);

const messagesIn = (dist: string, plan: Plan, name: string): object =>
  JSON.parse(readText(join(dist, `${name}-${plan.catalogues.hash}.json`)));

function readText(path: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw new Stop(`There is no file ${path}.`);
  if (statSync(path).size > mostBytes)
    throw new Stop(`${path} is over 1 MB, which no site file or pack may be.`);
  return new TextDecoder().decode(readFileSync(path));
}

/** Undefined for an address that does not lead beside the file. */
export function beside(file: string, address: string | undefined): string | undefined {
  return address && !/^\/|:/.test(address)
    ? join(dirname(file), address.replace(/[?#].*/, ""))
    : undefined;
}

function missingFiles(file: string, named: Record<string, string | undefined>): string[] {
  return Object.entries(named).flatMap(([name, address]) => {
    const path = beside(file, address);
    return path && !existsSync(path) ? t("site.missing", { name, path }) : [];
  });
}

export function checkSite(file: string, plan: Plan): { site: Site; faults: string[] } {
  const { site, faults } = readSite(
    readText(file),
    plan.games.map(({ listing }) => listing.id),
  );
  const font = typeof site.theme === "object" ? site.theme.font : undefined;
  return {
    site,
    faults: [
      ...faults,
      ...missingFiles(file, { logo: site.logo, preview: site.preview, "theme.font": font }),
    ],
  };
}

async function faultsFoundBy(
  { id, files }: Game,
  text: string,
  plan: Plan,
  dist: string,
): Promise<string[]> {
  const compiled = await WebAssembly.compile(readFileSync(join(dist, files.wasm)));
  const ask = await instantiate({ compiled, glue: pathToFileURL(join(dist, files.glue)).href });
  const otherGames = plan.games.flatMap(({ listing }) => (listing.id === id ? [] : listing.id));
  const { answer } = ask("readPack", {
    text,
    english: {
      ...messagesIn(dist, plan, "text/gaps"),
      ...messagesIn(dist, plan, `games/${id}/text/gaps`),
    },
    otherGames,
  }) as {
    answer: { faults: Phrase[] };
  };
  return answer.faults.map((fault) => say(fault));
}

function faultsInArt(file: string, plan: Plan): string[] {
  const fields = Object.entries<Record<string, string>>(JSON.parse(readText(file)));
  const art = Object.entries(fields.find(([name]) => name.toLowerCase() === "art")?.[1] ?? {});
  const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  // A card or a Bot that the pack adds may have a picture too.
  const added = [...readText(file).matchAll(/"(?:id|name)"\s*:\s*"([^"]*)"/gi)].map(
    ([, name = ""]) => letters(name),
  );
  const isPicture = (key: string): boolean => {
    const [game, name = ""] = key.toLowerCase().split(".");
    const folder =
      name === "cover" ? `games/${game}` : name.startsWith("icon-") ? "art" : `games/${game}/art`;
    return (
      (plan.games.some(({ listing }) => listing.id === game) && added.includes(letters(name))) ||
      plan.files.some((path) => path.replace(/-\w{8}\.svg$/, "") === `${folder}/${name}`)
    );
  };
  return art.flatMap(([key, path]) =>
    isPicture(key)
      ? missingFiles(file, { [`art ${key}`]: path })
      : t("problem.pack.picture", { key }),
  );
}

/** A pack is known by its `retroPack`, or its file's name. */
export async function faultsIn(file: string, plan: Plan, dist: string): Promise<string[]> {
  const text = readText(file);
  if (!/"retroPack"/i.test(text) && !/pack[^/]*$/i.test(file)) return checkSite(file, plan).faults;
  const games = plan.games.map(({ listing }) => listing);
  for (const { id } of games)
    Object.assign(messages, messagesIn(dist, plan, `games/${id}/text/en`));
  const found = await Promise.all(games.map((game) => faultsFoundBy(game, text, plan, dist)));
  const faults = [...new Set(found.flat())];
  return faults.length > 0 ? faults : faultsInArt(file, plan);
}
