import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";

export async function listen(answer: RequestListener): Promise<{ home: string; server: Server }> {
  const server = createServer(answer).listen(0, "127.0.0.1");
  await once(server, "listening");
  return { home: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, server };
}
