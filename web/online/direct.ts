// Connecting with no broker: the players carry an offer and a reply between their devices.
import { randomHex } from "../random.ts";
import { packRecord } from "../share/deflate.ts";
import { unpackRecord } from "../share/link.ts";
import { Problem } from "../text.ts";
import { codeIn } from "./codes.ts";
import { type Link, network } from "./network.ts";

const timeToGather = 3000;
const timeToAnswer = 1500;
const channelName = "retro-tabletop-replies";

interface TableNote {
  code: string;
  /** Ties a reply to its offer. */
  id: string;
  sdp: string;
}

export interface Attempt {
  code: string;
  /** For a link's fragment. */
  packed: string;
  /** It fails if the devices cannot reach each other, or the reply was too long on its way. */
  opened: Promise<Link>;
  cancel(): void;
}

async function unpack(packed: string): Promise<TableNote> {
  const text = await unpackRecord(packed);
  try {
    const { code, id, sdp }: TableNote = JSON.parse(text);
    if (codeIn(code) === code && typeof id === "string" && typeof sdp === "string")
      return { code, id, sdp };
  } catch {
    // It is reported below.
  }
  throw new Problem("problem.link");
}

async function begin(
  code: string,
  id: string,
  offer?: string,
): Promise<Attempt & { connection: RTCPeerConnection }> {
  const connection = new RTCPeerConnection({ iceServers: (await network()).iceServers });
  const channel = connection.createDataChannel("retro", { negotiated: true, id: 0 });
  const cancel = (): void => connection.close();
  const link: Link = {
    send: (frame) => channel.readyState === "open" && channel.send(frame),
    close: cancel,
    listen(onFrame, onClose) {
      channel.addEventListener("message", ({ data }) => onFrame(String(data)));
      channel.addEventListener("close", onClose);
    },
  };
  const opened = new Promise<Link>((done, fail) => {
    channel.addEventListener("open", () => done(link));
    connection.addEventListener(
      "connectionstatechange",
      () => connection.connectionState === "failed" && fail(new Problem("online.step.direct")),
    );
  });
  if (offer) await setRemote(connection, { type: "offer", sdp: offer });
  await connection.setLocalDescription();
  // The note is written once, so it must hold every address that this device can be reached at.
  await new Promise<void>((done) => {
    connection.addEventListener("icecandidate", ({ candidate }) => !candidate && done());
    setTimeout(done, timeToGather);
  });
  const packed = await packRecord(
    JSON.stringify({ code, id, sdp: connection.localDescription?.sdp }),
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
  ended: AbortSignal,
): Promise<Attempt & { accept(reply: string): Promise<void> }> {
  const id = randomHex(4);
  const attempt = await begin(code, id);
  const accept = async (reply: string): Promise<void> => {
    const note = await unpack(reply);
    if (note.id !== id) throw new Problem("online.problem.other-offer");
    await setRemote(attempt.connection, { type: "answer", sdp: note.sdp });
  };
  const tabs = new BroadcastChannel(channelName);
  tabs.addEventListener("message", ({ data }) =>
    accept(String(data)).then(
      () => tabs.postMessage({ taken: data }),
      () => {},
    ),
  );
  ended.addEventListener("abort", () => tabs.close());
  return { ...attempt, accept };
}

export async function makeReply(offer: string): Promise<Attempt> {
  const { code, id, sdp } = await unpack(offer);
  return begin(code, id, sdp);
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
