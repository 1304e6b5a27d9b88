// The site's content pack, and which pack is in force.
import { loadEngine } from "./engine/engine.ts";
import { games } from "./games.ts";
import { settings } from "./settings.ts";
import { decodeText } from "./share/decoding.ts";
import { english, say, setWording, t } from "./text.ts";

const patience = 4000;

let site: { wording: Record<string, string>; shares: Record<string, string> } = {
  wording: {},
  shares: {},
};
/** The game and the pack of the open match. */
let open: { game: string; pack: string | undefined } | undefined;

/** The last copy serves when the network does not. */
async function fetchPack(address: URL): Promise<Response | undefined> {
  const cache = await Promise.resolve()
    .then(() => caches.open("retro-tabletop-packs"))
    .catch(() => undefined);
  const kept = await cache?.match(address).catch(() => undefined);
  const signal = kept ? AbortSignal.timeout(patience) : null;
  const response = await fetch(address, { cache: "no-cache", signal }).catch(() => undefined);
  if (!response || response.status >= 500) return kept;
  await cache?.put(address, response.clone()).catch(() => undefined);
  return response;
}

/** Returns its faults. A faulty pack is not used at all. */
export async function loadSitePack(): Promise<string[]> {
  const address = settings.pack ?? new URL("pack.json", location.href);
  const response = await fetchPack(address);
  const bytes = response?.ok ? await response.arrayBuffer().catch(() => undefined) : undefined;
  if (!bytes) return settings.pack ? [t("problem.pack.fetch", { path: address.pathname })] : [];
  const text = decodeText(new Uint8Array(bytes));
  // The file as it ships needs no wasm. Some hosts answer for a missing file with a page.
  if (
    text.replace(/\s/g, "") === '{"retroPack":1}' ||
    (!settings.pack && text.trimStart().startsWith("<"))
  )
    return [];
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
