// Which servers this site uses, and the libraries that reach them.
import { brokerIn, iceServersIn, settings } from "../settings.ts";
import { Problem } from "../text.ts";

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

const publicStun = [{ urls: "stun:stun.l.google.com:19302" }];

/** The address's settings come first, then the site's online.json, then the public servers. */
export async function network(): Promise<Network> {
  const response = await fetch("online.json", {
    cache: "no-cache",
    signal: AbortSignal.timeout(8000),
  }).catch(() => undefined);
  const text = response?.ok ? await response.text() : "{}";
  try {
    const { broker, ice } = text.trimStart().startsWith("<")
      ? { broker: undefined, ice: undefined }
      : JSON.parse(text);
    const own = {
      broker: broker && brokerIn(broker),
      ice: ice && iceServersIn(JSON.stringify(ice)),
    };
    if ((broker && !own.broker) || (ice && !own.ice)) throw new Error();
    return {
      broker: settings.broker ?? own.broker,
      iceServers: settings.iceServers ?? own.ice ?? publicStun,
    };
  } catch {
    throw new Problem("online.problem.settings");
  }
}

export function libraries(): Promise<typeof import("./libraries.ts")> {
  return import(new URL(ONLINE_ADDRESS, import.meta.url).href).catch(() => {
    throw new Problem("problem.load");
  });
}
