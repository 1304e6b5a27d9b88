// Which servers this site uses, and the libraries that reach them.

import * as v from "valibot";
import { publicAddress } from "../address.ts";
import { brokersIn, iceServers, settings, webAddress } from "../settings.ts";
import { readJson } from "../shapes.ts";
import { later, Problem } from "../words.ts";

/** One open connection to another device. It carries text frames, and may lose or reorder them. */
export interface Link {
  send(frame: string): void;
  /** The bytes that have yet to leave. */
  backlog(): number;
  close(): void;
  listen(onFrame: (frame: string) => void, onClose: () => void): void;
}

export type Broker = URL | "public";

export interface Network {
  brokers: Broker[];
  iceServers: RTCIceServer[];
  /** The site has an address for them, which has not answered. */
  lacksIceServers: boolean;
}

const address = v.pipe(v.string(), v.transform(webAddress), v.instance(URL));
const brokers = v.pipe(
  v.union([v.string(), v.array(v.pipe(v.string(), v.nonEmpty()))]),
  v.transform((given) => (given === "" ? ["public" as const] : brokersIn(String(given) || "off"))),
  v.check((listed) => listed !== undefined),
);
const siteFile = v.object({
  broker: v.nullish(brokers),
  ice: v.nullish(v.union([iceServers, address])),
  /** Where other devices find a site that this one knows as localhost. */
  lanAddress: v.nullish(address),
});
type SiteFile = v.InferOutput<typeof siteFile>;

/** As the services that hand out TURN credentials write them. */
const handedOut = v.union([
  iceServers,
  v.pipe(
    v.object({ iceServers }),
    v.transform((answer) => answer.iceServers),
  ),
]);

const publicStun = [{ urls: "stun:stun.l.google.com:19302" }];
let lastGood: SiteFile | undefined;

function fetchFresh(from: string | URL): Promise<Response | undefined> {
  return fetch(from, { cache: "no-cache", signal: AbortSignal.timeout(8000) }).catch(
    () => undefined,
  );
}

/** Only a site that truly has no such file is given the public servers. */
async function readSiteFile(): Promise<SiteFile> {
  const response = await fetchFresh("online.json");
  const text = response?.ok ? await response.text().catch(() => undefined) : undefined;
  // Some hosts answer for a missing file with a page.
  const isMissing = response?.status === 404 || text?.trimStart().startsWith("<");
  if (isMissing) return lastGood ?? {};
  const read = readJson(siteFile, text) ?? lastGood;
  if (!read)
    throw new Problem(text === undefined ? "online.problem.unread" : "online.problem.settings");
  lastGood = read;
  return read;
}

async function fetchIceServers(from: URL): Promise<RTCIceServer[] | undefined> {
  const response = await fetchFresh(from);
  return readJson(handedOut, await response?.text().catch(() => undefined));
}

/** The address's settings come first, then the site's online.json, then the public servers. */
export async function network(): Promise<Network> {
  const own = settings.brokers && settings.iceServers ? {} : await readSiteFile();
  const ice = settings.iceServers ?? own.ice ?? publicStun;
  const servers = ice instanceof URL ? await fetchIceServers(ice) : ice;
  return {
    brokers: settings.brokers ?? own.broker ?? ["public"],
    iceServers: servers ?? [],
    lacksIceServers: servers === undefined,
  };
}

/** The site's address as another device can reach it, with these of its settings. */
export async function addressForOthers(names: string[]): Promise<string> {
  const isLoopback = /^(localhost|127\.|\[::1\])/.test(location.hostname);
  const own = isLoopback ? await readSiteFile().catch(() => undefined) : undefined;
  return publicAddress(names, own?.lanAddress?.href);
}

export function libraries(): Promise<typeof import("./libraries.ts")> {
  return later(import("./libraries.ts"));
}
