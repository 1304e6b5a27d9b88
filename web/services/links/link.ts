// Reading the record in a link's fragment. zlib's checksum catches a link cut short.

import { Problem } from "../words.ts";

/** As `most_record_bytes` in src/match/record.hpp. */
const mostRecordBytes = 4_000_000;

/** What follows `#record=` in a pasted message, unwrapped, with a line for each paragraph. */
export function packedIn(text: string): string | undefined {
  if (/^\s*(\{|#\s|retro\s+\d)/i.test(text)) return undefined;
  // An `=` that ends a line is mail's soft break, unless it follows `#record`, however that wraps.
  const joined = text.replace(/=(?<!#[\s>reco]+d[\s>]*=)\r?\n/g, "");
  const paragraphs = joined.split(/\n[> \t\r]*\n/);
  const unwrapped = paragraphs.map((paragraph) => paragraph.replace(/[\s>]/g, "")).join("\n");
  return /#record=(.*)/s.exec(unwrapped)?.[1];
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

export async function unpackRecord(packed: string): Promise<string> {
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
