// The files that a publisher puts on the site. They change without a new build, so the page keeps its own copies.

import { decodeText } from "../links/decoding.ts";

const patience = 4000;

/** The service worker falls back on it too. */
const openCache = (): Promise<Cache | undefined> =>
  Promise.resolve()
    .then(() => caches.open("retro-tabletop-packs"))
    .catch(() => undefined);

async function textOf(response: Response): Promise<string> {
  return decodeText(await response.blob());
}

/** The last copy serves when the network does not. Undefined if there is no such file. */
export async function fetchOwnFile(address: URL): Promise<string | undefined> {
  const cache = await openCache();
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

/** Pictures and typefaces are asked for by the browser itself, and must be there before they are wanted offline. */
export async function keepOwnFiles(addresses: URL[]): Promise<void> {
  const cache = await openCache();
  const own = addresses.filter(({ origin }) => origin === location.origin);
  await Promise.allSettled(own.map((address) => cache?.add(address)));
}
