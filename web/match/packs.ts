// The site's content pack, and which pack is in force.

import * as v from "valibot";
import type { Answer } from "../engine/calls.ts";
import { type Engine, loadEngine } from "../engine/engine.ts";
import { gapsFor } from "../services/catalogues.ts";
import { closestOf, languages, writingOf } from "../services/language.ts";
import { type Game, games } from "../services/listing.ts";
import { settings } from "../services/settings.ts";
import { readJson, textsByName } from "../services/shapes.ts";
import { replaceArt, showKeptArt } from "../services/site/art.ts";
import { site } from "../services/site/identity.ts";
import { fetchOwnFile } from "../services/site/own-files.ts";
import { findKept } from "../services/storage/kept-packs.ts";
import { locale, Problem, say, setWording, t, type Wording } from "../services/words.ts";

/** What the page itself reads of a pack. Its fields may be in any letter case. */
const packShape = v.pipe(
  v.record(v.string(), v.unknown()),
  v.transform((fields) =>
    Object.fromEntries(Object.entries(fields).map(([name, value]) => [name.toLowerCase(), value])),
  ),
  v.object({
    text: v.optional(textsByName, {}),
    languages: v.fallback(v.optional(v.record(v.string(), textsByName), {}), {}),
    art: v.fallback(v.optional(textsByName, {}), {}),
    games: v.optional(v.record(v.string(), v.record(v.string(), v.unknown())), {}),
  }),
);

const packAddress = settings.pack ?? new URL("pack.json", location.href);
/** The file's text, until a fault is found in it. */
let siteText: string | undefined;
export type Reading = Answer<"readPack">;
/** By game, once its own engine has checked it. */
const readings = new Map<string, Reading>();
let onFaults: (faults: string[]) => void = () => {};
/** The game and the pack of the open match. */
let open:
  | { game: string; pack: string | undefined; kept?: string | undefined; isGuided?: true }
  | undefined;

/** Its wording counts at once, so that the lobby need not wait for any wasm to check it. Returns what words its faults. */
export async function loadSitePack(reportFaults: typeof onFaults): Promise<() => string[]> {
  const text = await fetchOwnFile(packAddress);
  onFaults = reportFaults;
  // The file as it ships needs no checking.
  if (text?.replace(/\s/g, "") !== '{"retroPack":1}') siteText = text;
  for (const [code, words] of Object.entries(readJson(packShape, siteText)?.languages ?? {})) {
    const isNew = !Object.keys(languages).some(
      (known) => known.toLowerCase() === code.toLowerCase(),
    );
    if (isNew && writingOf(code)) languages[code] = words["language.name"] ?? code;
  }
  return () =>
    text === undefined && settings.pack
      ? [t("problem.pack.fetch", { path: packAddress.pathname })]
      : [];
}

/** A game's engine checks its own share, and the parts that belong to no game. */
export async function readPack({ game, call }: Engine, text: string): Promise<Reading> {
  const otherGames = games.map(({ id }) => id).filter((id) => id !== game.id);
  return call("readPack", { text, english: await gapsFor(game), otherGames });
}

/** One of the player's packs. It is a Problem if it has gone, or has faults. */
export async function readKept(engine: Engine, id: string): Promise<Reading> {
  const kept = findKept(id);
  if (!kept) throw new Problem("packs.gone");
  const reading = await readPack(engine, JSON.stringify(kept.pack));
  if (reading.faults.length > 0)
    throw new Problem("packs.faulty", { cause: reading.faults.slice(0, 1) });
  return reading;
}

/** Has the engines of these games check the pack. A faulty one is not used at all from then on. */
export async function checkSitePack(wanted: Game[]): Promise<void> {
  const text = siteText;
  if (text === undefined) return;
  const named = wanted.filter(({ id }) => text.toLowerCase().includes(id));
  const checkers = named.length > 0 || readings.size > 0 ? named : wanted.slice(0, 1);
  const check = async ({ id }: Game): Promise<string[]> => {
    if (readings.has(id)) return [];
    const reading = await readPack(await loadEngine(id), text);
    readings.set(id, reading);
    return reading.faults.map((fault) => say(fault));
  };
  const faults = (await Promise.all(checkers.map(check))).flat();
  if (faults.length === 0) return;
  siteText = undefined;
  renewPackInForce();
  onFaults([...new Set(faults)]);
}

/** Once the pack has been checked for this game. */
export function siteReading(game: string): Reading | undefined {
  return siteText ? readings.get(game) : undefined;
}

/** What a new match of this game begins with. */
export const sitePackOf = (game: string): string | undefined =>
  siteReading(game)?.share || undefined;

/** A game's engine, with the site's pack checked for it. */
export async function readyEngine(game: string): Promise<Engine> {
  const engine = await loadEngine(game);
  await checkSitePack([engine.game]);
  return engine;
}

/** The open match's pack, or else the site's. */
export function packInForce(game: string): string | undefined {
  return open?.game === game ? open.pack : sitePackOf(game);
}

function wordingIn(
  pack: Pick<v.InferOutput<typeof packShape>, "text" | "languages"> | undefined,
): Wording {
  const { text = {}, languages: all = {} } = pack ?? {};
  return { text, translated: all[closestOf(Object.keys(all), locale) ?? ""] };
}

/** A match is worded by the pack that it began with, whatever the site has now. A lesson has our content, in the site's words. */
export function putPackInForce(match?: typeof open): void {
  open = match;
  const ofSite = readJson(packShape, siteText);
  const { text, translated = {} } = wordingIn(ofSite);
  // The site's translations of our own words serve every match.
  const isForMatch = (key: string): boolean =>
    !match?.isGuided && key in text && key.toLowerCase().startsWith(`${match?.game}.`);
  const others = (words: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(words).filter(([key]) => !isForMatch(key)));
  const kept = findKept(match?.kept)?.pack;
  setWording(
    { text: others(text), translated: others(translated) },
    { ...wordingIn(kept), text: {} },
    wordingIn(readJson(packShape, match?.pack)),
    { text: site.name ? { product: site.name } : {} },
  );
  replaceArt(ofSite?.art ?? {}, packAddress);
  showKeptArt(kept?.art ?? {});
}

/** For another language. */
export const renewPackInForce = (): void => putPackInForce(open);

export function changesContent(pack: string | undefined): boolean {
  return Object.keys(readJson(packShape, pack)?.games ?? {}).length > 0;
}
