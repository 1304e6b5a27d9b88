// Reading the record in a link's fragment. zlib's checksum catches a link cut short.
import { Problem } from "../text.ts";

/** As `most_record_bytes` in src/match/record.hpp. */
export const mostRecordBytes = 4_000_000;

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
