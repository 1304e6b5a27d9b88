// Which servers this site uses, and the libraries that reach them.

import * as v from "valibot";
import { brokerIn, iceServers, settings } from "../settings.ts";
import { readJson } from "../shapes.ts";
import { later, Problem } from "../words.ts";

/** One open connection to another device. It carries text frames, and may lose or reorder them. */
export interface Link {
  send(frame: string): void;
  close(): void;
  listen(onFrame: (frame: string) => void, onClose: () => void): void;
}

export interface Network {
  /** Undefined for PeerJS's public one. */
  broker: URL | "off" | undefined;
  iceServers: RTCIceServer[];
}

const siteNetwork = v.object({
  broker: v.nullish(
    v.pipe(
      v.string(),
      v.check((text) => text === "" || brokerIn(text) !== undefined),
    ),
  ),
  ice: v.nullish(iceServers),
});

const publicStun = [{ urls: "stun:stun.l.google.com:19302" }];

/** The address's settings come first, then the site's online.json, then the public servers. */
export async function network(): Promise<Network> {
  const response = await fetch("online.json", {
    cache: "no-cache",
    signal: AbortSignal.timeout(8000),
  }).catch(() => undefined);
  const text = response?.ok ? await response.text() : "{}";
  // Some hosts answer for a missing file with a page.
  const own = text.trimStart().startsWith("<") ? {} : readJson(siteNetwork, text);
  if (!own) throw new Problem("online.problem.settings");
  return {
    broker: settings.broker ?? (own.broker ? brokerIn(own.broker) : undefined),
    iceServers: settings.iceServers ?? own.ice ?? publicStun,
  };
}

export function libraries(): Promise<typeof import("./libraries.ts")> {
  return later(import("./libraries.ts"));
}
