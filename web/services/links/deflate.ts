/** Chat apps cut a link at a longer run of letters. */
const longestRun = /.{200}(?!$)/g;
/** A block of zlib that holds nothing. */
const emptyBlock = "\0\0\0\xff\xff";

const inBase64Url = (bytes: string): string =>
  btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

/** A record as it goes into a link: zlib, then base64url, with full stops in it. embed.js has this too. */
export async function packRecord(record: string): Promise<string> {
  const stream = new Blob([record]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = Array.from(new Uint8Array(await new Response(stream).arrayBuffer()), (byte) =>
    String.fromCharCode(byte),
  ).join("");
  let text = inBase64Url(bytes);
  // They also drop a last `-` or `_`, which only a length that divides by three can end in.
  if (/[-_]$/.test(text)) text = inBase64Url(bytes.slice(0, 2) + emptyBlock + bytes.slice(2));
  return text.replace(longestRun, "$&.");
}
