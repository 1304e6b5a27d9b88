// PeerJS, through whose brokers devices find each other. They are needed to connect, and never after.

import type { DataConnection, Peer } from "peerjs";
import { type Broker, type Link, libraries } from "./network.ts";

export const idOf = (code: string): string => `retro-tabletop-${code}`;

/** With the same token, a broker gives an id back at once. */
export async function newPeer(
  broker: Broker,
  id: string,
  token: string,
  config: RTCConfiguration,
): Promise<Peer> {
  const { Peer } = await libraries();
  if (broker === "public") return new Peer(id, { token, config });
  const secure = broker.protocol === "https:";
  const port = Number(broker.port || (secure ? 443 : 80));
  return new Peer(id, {
    host: broker.hostname,
    port,
    path: broker.pathname,
    secure,
    token,
    config,
  });
}

export function linkOver(connection: DataConnection, close: () => void): Link {
  return {
    send: (frame) => connection.open && void connection.send(frame),
    backlog: () => connection.dataChannel?.bufferedAmount ?? 0,
    close,
    listen(onFrame, onClose) {
      connection.on("data", (data) => onFrame(String(data)));
      connection.on("close", onClose);
    },
  };
}
