// Finding each other through a PeerJS broker. It is needed to connect, and never after.

import type { DataConnection, Peer } from "peerjs";
import { randomHex } from "../random.ts";
import { Problem } from "../words.ts";
import { type Link, libraries, network } from "./network.ts";

const timeToRetry = 3000;
const timeToConnect = 15_000;

const idOf = (code: string): string => `retro-tabletop-${code}`;

/** With the same token, a broker gives an id back at once. */
async function newPeer(id: string, token: string): Promise<Peer> {
  const { broker, iceServers } = await network();
  if (broker === "off") throw new Problem("online.step.no-broker");
  const secure = broker?.protocol === "https:";
  const place = broker && {
    host: broker.hostname,
    port: Number(broker.port || (secure ? 443 : 80)),
    path: broker.pathname,
    secure,
  };
  return new (await libraries()).Peer(id, { ...place, token, config: { iceServers } });
}

function linkOver(connection: DataConnection, close: () => void): Link {
  return {
    send: (frame) => connection.open && void connection.send(frame),
    close,
    listen(onFrame, onClose) {
      connection.on("data", (data) => onFrame(String(data)));
      connection.on("close", onClose);
    },
  };
}

/** Keeps a table's code registered. `onFault` is given nothing while all is well. */
export function answerCalls(
  { code, secret }: { code: string; secret: string },
  ended: AbortSignal,
  onLink: (link: Link) => void,
  onFault: (fault?: Problem) => void,
): void {
  let peer: Peer | undefined;
  async function register(): Promise<void> {
    if (peer && !peer.destroyed) return peer.disconnected ? peer.reconnect() : undefined;
    peer = await newPeer(idOf(code), secret);
    if (ended.aborted) return peer.destroy();
    peer.on("open", () => onFault());
    peer.on("error", ({ type }) => {
      if (type === "unavailable-id") onFault(new Problem("online.step.taken"));
      else if (/network|server|socket/.test(type)) onFault(new Problem("online.step.broker"));
    });
    peer.on("connection", (connection) =>
      connection.on("open", () => onLink(linkOver(connection, () => connection.close()))),
    );
  }
  async function keepRegistered(): Promise<void> {
    if (ended.aborted) return;
    await register().catch((error: unknown) =>
      onFault(error instanceof Problem ? error : new Problem("online.step.broker")),
    );
    setTimeout(keepRegistered, timeToRetry);
  }
  ended.addEventListener("abort", () => peer?.destroy());
  void keepRegistered();
}

/** A failure names the step that failed. */
export async function call(code: string): Promise<Link> {
  const peer = await newPeer(`retro-guest-${randomHex(12)}`, randomHex(8));
  return new Promise((done, fail) => {
    let step = "online.step.broker";
    const giveUp = (): void => {
      clearTimeout(late);
      peer.destroy();
      fail(new Problem(step));
    };
    const late = setTimeout(giveUp, timeToConnect);
    peer.on("error", ({ type }) => {
      if (type === "peer-unavailable") step = "online.step.table";
      giveUp();
    });
    peer.on("open", () => {
      step = "online.step.link";
      const connection = peer.connect(idOf(code), { reliable: true, serialization: "raw" });
      connection.on("open", () => {
        clearTimeout(late);
        peer.removeAllListeners("error");
        peer.disconnect();
        done(linkOver(connection, () => peer.destroy()));
      });
    });
  });
}
