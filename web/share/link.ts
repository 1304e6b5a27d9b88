// A record in a link's fragment: zlib, then base64url. zlib's checksum catches a link cut short.
import { Problem } from "../text.ts";

/** As `most_record_bytes` in src/match/record.hpp. */
export const mostRecordBytes = 4_000_000;

export async function packRecord(record: string): Promise<string> {
  const stream = new Blob([record]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpackRecord(packed: string): Promise<string> {
  const chunks: BlobPart[] = [];
  let size = 0;
  try {
    // Mail programs wrap long links, quote them with `>` and follow them with a full stop.
    const plain = decodeURIComponent(packed).replace(/[^\w-]/g, "");
    const base64 = plain.replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const reader = new Blob([bytes])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .getReader();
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
