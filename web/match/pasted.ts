// What a file or a pasted message turns out to hold.

import { packRecord } from "../services/links/deflate.ts";
import { linkIn, unpackRecord } from "../services/links/link.ts";
import { findSave } from "../services/storage/saves.ts";
import { Problem } from "../services/words.ts";
import { type Backup, readBackup } from "./backup.ts";

export type Pasted =
  | { kind: "record"; record: string }
  | { kind: "backup"; backup: Backup }
  /** The part of an address that follows the page's own. */
  | { kind: "place"; place: string };

/** A name in another encoding would be kept with a hole in it. */
function checkEncoding(record: string): void {
  const line = record
    .split(/\r\n?|\n/)
    .findIndex((text) => /^[>\s]*(player|pack)\s.*\uFFFD/i.test(text));
  if (line >= 0)
    throw new Problem("problem.at-line", {
      line: line + 1,
      cause: [{ key: "problem.record.encoding", args: {} }],
    });
}

export async function readPasted(text: string): Promise<Pasted> {
  if (text.trimStart().startsWith("{")) return { kind: "backup", backup: readBackup(text) };
  const link = linkIn(text);
  if (!link) {
    checkEncoding(text);
    return { kind: "record", record: text };
  }
  if (link.kind === "place") {
    const match = new URLSearchParams(link.place).get("match");
    if (match && !findSave(match)) throw new Problem("problem.no-match");
    return link;
  }
  // A turn begins with its seat.
  const unpack = async (data: string): Promise<Pasted> => {
    const record = await unpackRecord(link.kind === "turn" ? data.slice(2) : data);
    if (link.kind === "analysis" || link.kind === "pack")
      return { kind: "place", place: `#${link.kind}=${await packRecord(record)}` };
    return link.kind === "turn"
      ? { kind: "place", place: `#turn=${data.slice(0, 2)}${data.slice(2).replace(/[^\w-]/g, "")}` }
      : { kind: "record", record };
  };
  return unpack(link.data[0]).catch(() => unpack(link.data[1]));
}
