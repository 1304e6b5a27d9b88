// Connecting with no broker: the players carry an offer and a reply between their devices.

import * as v from "valibot";
import { packRecord } from "../links/deflate.ts";
import { unpackRecord } from "../links/link.ts";
import { randomHex } from "../random.ts";
import { readJson } from "../shapes.ts";
import { Problem } from "../words.ts";
import { codeIn } from "./codes.ts";
import { type Link, network } from "./network.ts";

const timeToGather = 3000;
/** For a person to take a reply to the host. */
const timeToCarry = 120_000;
const timeToMend = 8000;
const timeToAnswer = 5000;
const channelName = "retro-tabletop-replies";

const handshake = v.object({
  code: v.pipe(
    v.string(),
    v.check((code) => codeIn(code) === code),
  ),
  game: v.string(),
  /** Ties a reply to its offer. */
  id: v.string(),
  sdp: v.string(),
});
type Handshake = v.InferOutput<typeof handshake>;

export interface Attempt {
  code: string;
  /** For a link's fragment. */
  packed: string;
  /** It fails if the devices cannot reach each other, or the reply was too long on its way. */
  opened: Promise<Link>;
  cancel(): void;
}

export async function readHandshake(packed: string): Promise<Handshake> {
  const note = readJson(handshake, await unpackRecord(packed));
  if (!note) throw new Problem("problem.link");
  return note;
}

async function begin({
  code,
  game,
  id,
  sdp: offer,
}: Handshake): Promise<Attempt & { connection: RTCPeerConnection }> {
  const connection = new RTCPeerConnection({ iceServers: (await network()).iceServers });
  const channel = connection.createDataChannel("retro", { negotiated: true, id: 0 });
  const cancel = (): void => connection.close();
  const link: Link = {
    send: (frame) => channel.readyState === "open" && channel.send(frame),
    backlog: () => channel.bufferedAmount,
    close: cancel,
    listen(onFrame, onClose) {
      channel.addEventListener("message", ({ data }) => onFrame(String(data)));
      channel.addEventListener("close", onClose);
    },
  };
  const opened = new Promise<Link>((done, fail) => {
    channel.addEventListener("open", () => done(link));
    const giveUp = (): void => fail(new Problem("online.step.direct"));
    channel.addEventListener("close", giveUp);
    // Chromium calls a link failed while the reply is on its way, and then mends it.
    connection.addEventListener("connectionstatechange", () => {
      if (connection.connectionState === "failed")
        setTimeout(giveUp, offer ? timeToCarry : timeToMend);
    });
  });
  if (offer) {
    await setRemote(connection, { type: "offer", sdp: offer });
    keepTrying(connection, offer);
  }
  await connection.setLocalDescription();
  // The note is written once, so it must hold every address that this device can be reached at.
  await new Promise<void>((done) => {
    connection.addEventListener("icecandidate", ({ candidate }) => !candidate && done());
    setTimeout(done, timeToGather);
  });
  const packed = await packRecord(
    JSON.stringify({ code, game, id, sdp: connection.localDescription?.sdp }),
  );
  return { code, packed, opened, cancel, connection };
}

async function setRemote(
  connection: RTCPeerConnection,
  description: RTCSessionDescriptionInit,
): Promise<void> {
  await connection.setRemoteDescription(description).catch(() => {
    throw new Problem("online.problem.used");
  });
}

/** Until `ended`, it also takes its reply from any other tab that opens it. */
export async function makeOffer(
  code: string,
  game: string,
  ended: AbortSignal,
): Promise<Attempt & { accept(reply: string): Promise<void> }> {
  const id = randomHex(4);
  const attempt = await begin({ code, game, id, sdp: "" });
  const accept = async (reply: string): Promise<void> => {
    const note = await readHandshake(reply);
    if (note.id !== id) throw new Problem("online.problem.other-offer");
    await setRemote(attempt.connection, { type: "answer", sdp: note.sdp });
  };
  const tabs = new BroadcastChannel(channelName);
  // The connection may be made, and `tabs` closed, before `accept` has returned.
  const confirm = (taken: unknown): void => {
    const back = new BroadcastChannel(channelName);
    back.postMessage({ taken });
    back.close();
  };
  tabs.addEventListener("message", ({ data }) =>
    accept(String(data)).then(
      () => confirm(data),
      () => {},
    ),
  );
  ended.addEventListener("abort", () => tabs.close());
  return { ...attempt, accept };
}

/** Firefox gives up five seconds after the last address that it was given, so it is given them again. */
function keepTrying(connection: RTCPeerConnection, sdp: string): void {
  const addresses = sdp.match(/(?<=^a=)candidate:.* udp .*/gim) ?? [];
  const sdpMid = /^a=mid:(\S+)/m.exec(sdp)?.[1] ?? "0";
  const until = performance.now() + timeToCarry;
  const again = setInterval(() => {
    if (performance.now() > until || /^(connected|closed)/.test(connection.connectionState))
      clearInterval(again);
    else
      for (const candidate of addresses)
        connection.addIceCandidate({ candidate, sdpMid }).catch(() => undefined);
  }, 2000);
}

export async function makeReply(offer: string): Promise<Attempt> {
  return begin(await readHandshake(offer));
}

/** Whether a tab of this browser was waiting for it. */
export function handOverReply(reply: string): Promise<boolean> {
  const tabs = new BroadcastChannel(channelName);
  return new Promise<boolean>((done) => {
    tabs.addEventListener("message", ({ data }) => data?.taken === reply && done(true));
    tabs.postMessage(reply);
    setTimeout(done, timeToAnswer, false);
  }).finally(() => tabs.close());
}
