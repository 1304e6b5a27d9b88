// The host's side of the brokers: keeping a table's code listed at each.

import type { Peer } from "peerjs";
import { Problem } from "../words.ts";
import { type Broker, type Link, type Network, network } from "./network.ts";
import { idOf, linkOver, newPeer } from "./peers.ts";
import { delayAfter, waitOrWake } from "./waits.ts";

const timeToList = 10_000;
const timeToRefuse = 1500;
const timeToCheck = 1000;
/** TURN credentials must last well beyond this. */
const timeToRenew = 300_000;
/** For a link's last frames to leave. */
const timeToClose = 500;

interface Claim {
  code: string;
  secret: string;
}
type Listing = "listed" | "taken" | "broker";

/** A broker that still has our earlier socket says nothing to the new one. Not being refused is its yes. */
function listingOf(peer: Peer): Promise<Listing> {
  const began = performance.now();
  let wasConnected = false;
  let watch: ReturnType<typeof setInterval>;
  let listen: (how: "on" | "off") => void;
  return new Promise<Listing>((done) => {
    const onOpen = (): void => done("listed");
    const onError = ({ type }: { type: string }): void =>
      done(type === "unavailable-id" ? "taken" : "broker");
    listen = (how) => peer[how]("open", onOpen)[how]("error", onError);
    listen("on");
    watch = setInterval(() => {
      // PeerJS has no public way to ask this.
      const socket: WebSocket | undefined = Reflect.get(peer.socket, "_socket");
      const isConnected = socket?.readyState === WebSocket.OPEN;
      if (isConnected && wasConnected) done("listed");
      else if (performance.now() - began > timeToList) done("broker");
      wasConnected = isConnected;
    }, timeToRefuse / 2);
  }).finally(() => {
    clearInterval(watch);
    listen("off");
  });
}

/** After a sleep or a change of network a socket may only look alive, so it is made again then too. */
async function untilInDoubt(peer: Peer, ended: AbortSignal): Promise<void> {
  while (
    !ended.aborted &&
    !peer.disconnected &&
    (await waitOrWake(timeToCheck, ended)) === "waited"
  );
}

async function stayListed(
  makePeer: () => Promise<Peer>,
  ended: AbortSignal,
  report: (listing: Listing) => void,
): Promise<void> {
  let peer: Peer | undefined;
  ended.addEventListener("abort", () => {
    peer?.disconnect();
    setTimeout(() => peer?.destroy(), timeToClose);
  });
  for (let failures = 0; !ended.aborted; failures++) {
    if (peer && !peer.destroyed) peer.reconnect();
    else peer = await makePeer().catch(() => undefined);
    if (ended.aborted) return peer?.destroy();
    const listing = peer ? await listingOf(peer) : "broker";
    report(listing);
    const listedAt = performance.now();
    if (peer && listing === "listed") await untilInDoubt(peer, ended);
    if (performance.now() - listedAt > timeToList) failures = 0;
    const wasWoken = listing === "listed" && peer?.disconnected === false;
    peer?.disconnect();
    if (!wasWoken) await waitOrWake(delayAfter(failures), ended);
  }
}

async function networkAtLast(
  ended: AbortSignal,
  onFault: (fault: Problem) => void,
): Promise<Network | undefined> {
  for (let failures = 0; !ended.aborted; failures++) {
    const found = await network().catch(onFault);
    if (found) return found;
    await waitOrWake(delayAfter(failures), ended);
  }
  return undefined;
}

/** Keeps a table's code listed. `onFault` is given nothing while any broker has it. */
export async function answerCalls(
  { code, secret }: Claim,
  ended: AbortSignal,
  onLink: (link: Link) => void,
  onFault: (fault?: Problem) => void,
): Promise<void> {
  const servers = await networkAtLast(ended, onFault);
  if (!servers || ended.aborted) return;
  if (servers.brokers.length === 0) return onFault(new Problem("online.step.no-broker"));
  // Each call is answered with this as it then stands.
  const config = { iceServers: servers.iceServers };
  const listings = new Map<Broker, Listing>();
  for (const broker of servers.brokers) {
    const makePeer = async (): Promise<Peer> =>
      (await newPeer(broker, idOf(code), secret, config)).on("connection", (connection) =>
        connection.on("open", () => onLink(linkOver(connection, () => connection.close()))),
      );
    void stayListed(makePeer, ended, (listing) => {
      const isListed = [...listings.set(broker, listing).values()].includes("listed");
      if (isListed) onFault();
      else if (listings.size === servers.brokers.length)
        onFault(new Problem(`online.step.${listing}`));
    });
  }
  for (let latest = servers; !ended.aborted; ) {
    await waitOrWake(latest.lacksIceServers ? timeToList : timeToRenew, ended);
    if (!ended.aborted) latest = await network().catch(() => latest);
    if (!latest.lacksIceServers) config.iceServers = latest.iceServers;
  }
}

/** Whether another device has the code. If not, it is held long enough for this one to open its table. */
export async function isTaken({ code, secret }: Claim): Promise<boolean> {
  for (const broker of (await network()).brokers) {
    const peer = await newPeer(broker, idOf(code), secret, { iceServers: [] });
    const listing = await listingOf(peer);
    setTimeout(() => peer.destroy(), timeToList);
    if (listing !== "broker") return listing === "taken";
  }
  return false;
}
