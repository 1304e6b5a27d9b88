import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import { networkInterfaces } from "node:os";
import { parseArgs } from "node:util";
import sirv from "sirv";
import { Stop } from "./shell.ts";

export interface ServeOptions {
  /** Missing for the usual port, or the first free one after it. */
  port: number | undefined;
  isOnLan: boolean;
}

const npmStart = "npm start --";

export function readServeOptions(args: string[], command = npmStart): ServeOptions {
  try {
    const { values } = parseArgs({
      args,
      options: { port: { type: "string" }, lan: { type: "boolean" } },
    });
    const port = values.port ?? process.env.PORT;
    if (port && !(/^\d+$/.test(port) && Number(port) < 65536))
      throw new Error(`“${port}” is not a port.`);
    return { port: port ? Number(port) : undefined, isOnLan: values.lan ?? false };
  } catch (error) {
    throw new Stop(
      `${(error as Error).message}\nUsage: ${command} [--port NUMBER] [--lan]${command === npmStart ? " [--broker]" : ""}`,
    );
  }
}

/** Answers with a folder's files. The site is told to use the broker, if this machine runs one. */
export function filesOf(folder: string, brokerPort?: number): RequestListener {
  const files = sirv(folder, { dev: true, etag: true });
  return (request, response) => {
    if (!brokerPort || request.url !== "/online.json") return files(request, response);
    const broker = `http://${request.headers.host?.replace(/:\d+$/, "")}:${brokerPort}/`;
    // Devices on one network need no STUN server.
    response
      .writeHead(200, { "Content-Type": "application/json" })
      .end(JSON.stringify({ broker, ice: [] }));
  };
}

export async function serve(
  answer: RequestListener,
  { port, isOnLan }: ServeOptions,
  command = npmStart,
  usualPort = 8080,
): Promise<void> {
  const server = createServer(answer);
  for (let trying = port ?? usualPort; !server.listening; trying++) {
    server.listen(trying, isOnLan ? "0.0.0.0" : "127.0.0.1");
    await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
      if (error.code === "EADDRINUSE" && port === undefined) return;
      throw new Stop(`Port ${trying} cannot be used (${error.code}). Try: ${command} --port 8081`);
    });
  }
  const address = server.address();
  const chosen = typeof address === "object" ? address?.port : port;
  console.log(`\nRetro Tabletop is ready: http://localhost:${chosen}/`);
  if (!isOnLan) return console.log(`To play from a phone on this network: ${command} --lan`);
  for (const device of Object.values(networkInterfaces()).flat()) {
    if (device?.family === "IPv4" && !device.internal)
      console.log(`On this network: http://${device.address}:${chosen}/`);
  }
}
