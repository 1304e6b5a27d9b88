// A guest's side of the brokers: reaching whoever has a table's code.

import type { Peer } from "peerjs";
import { randomHex } from "../random.ts";
import { Problem } from "../words.ts";
import { type Link, network } from "./network.ts";
import { idOf, linkOver, newPeer } from "./peers.ts";

const timeToAnswer = 10_000;
const timeToConnect = 15_000;

/** How far a call can get before it fails. */
const steps = ["broker", "table", "silent", "link"] as const;
type Step = (typeof steps)[number];

export interface Answer {
  code: string;
  link: Link;
}

/** It fails with its Step. */
function callThrough(peer: Peer, codes: string[], isNeedless: AbortSignal): Promise<Answer> {
  return new Promise((done, fail) => {
    let step: Step = "broker";
    let unlisted = 0;
    let isOpen = false;
    const giveUp = (): void => {
      clearTimeout(late);
      if (!isOpen) peer.destroy();
      fail(step);
    };
    let late = setTimeout(giveUp, timeToAnswer);
    const reach = (next: Step, time: number): void => {
      step = next;
      clearTimeout(late);
      late = setTimeout(giveUp, time);
    };
    const ring = (code: string): void => {
      const connection = peer.connect(idOf(code), { reliable: true, serialization: "raw" });
      const { peerConnection } = connection;
      peerConnection.addEventListener("signalingstatechange", () => {
        if (peerConnection.signalingState === "stable") reach("link", timeToConnect);
      });
      connection.on("open", () => {
        if (isOpen) return connection.close();
        isOpen = true;
        clearTimeout(late);
        peer.removeAllListeners("error").disconnect();
        done({ code, link: linkOver(connection, () => peer.destroy()) });
      });
    };
    isNeedless.addEventListener("abort", giveUp);
    peer.on("open", () => {
      reach("silent", timeToAnswer);
      for (const code of codes) ring(code);
    });
    peer.on("error", ({ type, message }) => {
      if (type !== "peer-unavailable") {
        if (step !== "link") step = "broker";
        return giveUp();
      }
      // A broker may say so more than once for a code.
      unlisted |= 1 << codes.findIndex((code) => message.endsWith(code));
      if (unlisted !== 2 ** codes.length - 1) return;
      step = "table";
      giveUp();
    });
  });
}

/** Calls all these codes at every broker, and takes the first to answer. A failure names its step. */
export async function call(codes: string[]): Promise<Answer> {
  const { brokers, iceServers, lacksIceServers } = await network();
  if (brokers.length === 0) throw new Problem("online.step.no-broker");
  const others = new AbortController();
  const peers = await Promise.all(
    brokers.map((broker) =>
      newPeer(broker, `retro-guest-${randomHex(12)}`, randomHex(8), { iceServers }),
    ),
  );
  try {
    return await Promise.any(peers.map((peer) => callThrough(peer, codes, others.signal)));
  } catch (error) {
    const furthest = steps.findLast((step) => (error as AggregateError).errors.includes(step));
    throw new Problem(
      furthest === "link" && lacksIceServers ? "online.step.relay" : `online.step.${furthest}`,
    );
  } finally {
    others.abort();
  }
}
