import { interruption, Stop, sha256 } from "../shell.ts";

async function receive(address: string): Promise<Buffer> {
  const response = await fetch(address, { signal: interruption.signal });
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);
  const total = Number(response.headers.get("Content-Length"));
  const chunks: Uint8Array[] = [];
  let received = 0;
  let tenthsShown = 0;
  for await (const chunk of response.body) {
    chunks.push(chunk);
    received += chunk.length;
    const tenths = total > 0 ? Math.floor((10 * received) / total) : 0;
    if (tenths > tenthsShown) console.log(`  ${megabytes(received)} of ${megabytes(total)} MB`);
    tenthsShown = tenths;
  }
  return Buffer.concat(chunks);
}

/** The bytes at an address, which must have that SHA-256. */
export async function download(address: string, checksum: string): Promise<Buffer> {
  const bytes = await receive(address).catch((error: Error) => {
    interruption.signal.throwIfAborted();
    const { message } = error.cause instanceof Error ? error.cause : error;
    throw new Stop(`${address} could not be downloaded: ${message}.`);
  });
  if (sha256(bytes) !== checksum) throw new Stop(`${address} came with the wrong checksum.`);
  return bytes;
}
