// The site's content pack, and which pack is in force.
import { loadEngine } from "./engine/engine.ts";
import { games } from "./games.ts";
import { settings } from "./settings.ts";
import { decodeText } from "./share/decoding.ts";
import { english, loadReading, say, setWording, t } from "./text.ts";

const patience = 4000;

let site: { wording: Record<string, string>; shares: Record<string, string> } = {
  wording: {},
  shares: {},
};
/** The game and the pack of the open match. */
let open: { game: string; pack: string | undefined } | undefined;

async function textOf(response: Response): Promise<string> {
  return decodeText(new Uint8Array(await response.arrayBuffer()));
}

/** The last copy serves when the network does not. Undefined if there is no such file. */
async function fetchPack(address: URL): Promise<string | undefined> {
  const cache = await Promise.resolve()
    .then(() => caches.open("retro-tabletop-packs"))
    .catch(() => undefined);
  const kept = await cache?.match(address).catch(() => undefined);
  try {
    const signal = AbortSignal.timeout(kept ? patience : 4 * patience);
    const response = await fetch(address, { cache: "no-cache", signal });
    if (response.status === 404) return undefined;
    const text = await textOf(response);
    // Some hosts answer every fault with a page.
    if (!response.ok || text.trimStart().startsWith("<")) return kept && textOf(kept);
    await cache?.put(address, new Response(text)).catch(() => undefined);
    return text;
  } catch {
    return kept && textOf(kept);
  }
}

/** Returns its faults. A faulty pack is not used at all. */
export async function loadSitePack(): Promise<string[]> {
  const address = settings.pack ?? new URL("pack.json", location.href);
  const text = await fetchPack(address);
  if (text === undefined)
    return settings.pack ? [t("problem.pack.fetch", { path: address.pathname })] : [];
  // The file as it ships needs no wasm.
  if (text.replace(/\s/g, "") === '{"retroPack":1}') return [];
  await loadReading();
  const read = (await loadEngine()).call("readPack", {
    text,
    english,
    games: games.map(({ id }) => id),
  });
  if ("faults" in read) return read.faults.map((fault) => say(fault));
  site = read;
  return [];
}

/** What a new match of this game begins with. */
export function sitePackOf(game: string): string | undefined {
  return site.shares[game.toLowerCase()];
}

/** The open match's pack, or else the site's. */
export function packInForce(game: string): string | undefined {
  return open?.game === game ? open.pack : sitePackOf(game);
}

/** A match is worded by the pack that it began with, whatever the site has now. */
export function putPackInForce(match?: { game: string; pack: string | undefined }): void {
  open = match;
  const others = Object.entries(site.wording).filter(
    ([key]) => !match || !key.startsWith(`${match.game}.`),
  );
  setWording({ ...Object.fromEntries(others), ...(match?.pack && JSON.parse(match.pack).text) });
}

/** The ids in one of the lists of the site's pack, if it replaces that list. */
export function listInSitePack(game: string, list: string | undefined): string[] | undefined {
  const items: { id: string }[] | undefined = JSON.parse(sitePackOf(game) ?? "{}").games?.[game]?.[
    list ?? ""
  ];
  return items?.map(({ id }) => id);
}
