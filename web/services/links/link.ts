// Reading the record in a link's fragment. zlib's checksum catches a link cut short.

import { Problem } from "../words.ts";

/** As `most_record_bytes` in src/match/record.hpp. */
const mostRecordBytes = 4_000_000;

export type PastedLink =
  /** A blank line ends its `data`, unless it was wrapped with them. So the shorter is tried first. */
  | { kind: "record" | "turn" | "analysis" | "pack"; data: [string, string] }
  | { kind: "place"; place: string };

/** The link in a pasted message, unwrapped. `place` is what follows the page's own address. */
export function linkIn(text: string): PastedLink | undefined {
  if (/^\s*\{/.test(text) || /^[>\t ]*retro[\t ]+\d+\s*(#|$)/im.test(text)) return undefined;
  // An `=` that ends a line is mail's soft break, unless it ends the key, however that wraps.
  const joined = text.replace(/=(?<!#[\s>recotuanlysip]+[dnsk][\s>]*=)\r?\n/g, "");
  const paragraphs = joined.split(/\n[> \t\r]*\n/);
  const unwrapped = paragraphs.map((paragraph) => paragraph.replace(/[\s>]/g, "")).join("\n");
  const [, kind, data = ""] = /#(record|turn|analysis|pack)=(?:3D)?(.*)/s.exec(unwrapped) ?? [];
  if (kind === "record" || kind === "turn" || kind === "analysis" || kind === "pack")
    return { kind, data: [data.split("\n")[0] ?? "", data] };
  const place = /#(join|watch)=[\w-]+|\?([^\s>#]*&)?(match|game)=[^\s>#]*[\w+]/.exec(text)?.[0];
  return place === undefined ? undefined : { kind: "place", place };
}

/** A browser inflates all of what it is handed at once, and a slice can grow a thousandfold. */
function inSlices(bytes: Uint8Array<ArrayBuffer>): ReadableStream<BufferSource> {
  const slice = 1000;
  let given = 0;
  return new ReadableStream({
    pull(stream) {
      if (given < bytes.length) stream.enqueue(bytes.subarray(given, given + slice));
      else stream.close();
      given += slice;
    },
  });
}

/** A link may have been wrapped, or have words after it, so it is tried up to each space in turn. */
export async function unpackRecord(packed: string): Promise<string> {
  const mostWords = 60;
  const spaces = [...packed.matchAll(/(\s|%20)+/g)];
  const ends = [...spaces.slice(0, 1), ...spaces.slice(1).slice(-mostWords)];
  let unpacking = inflate(packed);
  for (const { index } of ends) {
    unpacking = unpacking.catch((error: Problem) =>
      error.phrase.key === "problem.link" ? inflate(packed.slice(0, index)) : Promise.reject(error),
    );
  }
  return unpacking;
}

async function inflate(packed: string): Promise<string> {
  const chunks: BlobPart[] = [];
  let size = 0;
  try {
    // Mail programs wrap long links, quote them with `>`, follow them with a full stop, and write
    // `=` as `=3D`. zlib's first letter is never a 3.
    const plain = decodeURIComponent(packed)
      .replace(/[^\w-]/g, "")
      .replace(/^3D/, "");
    const base64 = plain.replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const reader = inSlices(bytes).pipeThrough(new DecompressionStream("deflate")).getReader();
    while (size <= mostRecordBytes) {
      const { value } = await reader.read();
      if (!value) return await new Blob(chunks).text();
      chunks.push(value);
      size += value.length;
    }
    await reader.cancel();
  } catch {
    throw new Problem("problem.link");
  }
  throw new Problem("problem.record.size", { most: mostRecordBytes / 1e6 });
}
