import { createHmac } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import { networkInterfaces } from "node:os";
import { parseArgs } from "node:util";
import sirv from "sirv";
import { Stop } from "./shell.ts";

export interface ServeOptions {
  /** Missing for the usual port, or the first free one after it. */
  port: number | undefined;
  isOnLan: boolean;
  hasBroker: boolean;
  /** A TURN server, and the secret that it shares with us. */
  turn?: { url: string; secret: string };
}

const npmStart = "npm start --";

export function readServeOptions(args: string[], command = npmStart): ServeOptions {
  try {
    const { values } = parseArgs({
      args,
      options: {
        port: { type: "string" },
        lan: { type: "boolean" },
        broker: { type: "boolean" },
        turn: { type: "string" },
      },
    });
    const port = values.port ?? process.env.PORT;
    if (port && !(/^\d+$/.test(port) && Number(port) < 65536))
      throw new Error(`“${port}” is not a port.`);
    const { TURN_SECRET: secret = "" } = process.env;
    if (values.turn !== undefined && !(/^turns?:\S+$/.test(values.turn) && secret))
      throw new Error(
        "--turn needs an address such as turn:example.com, and the server's secret in TURN_SECRET.",
      );
    return {
      port: port ? Number(port) : undefined,
      isOnLan: values.lan ?? false,
      hasBroker: values.broker ?? false,
      ...(values.turn && { turn: { url: values.turn, secret } }),
    };
  } catch (error) {
    throw new Stop(
      `${(error as Error).message}\nUsage: ${command} [--port NUMBER] [--lan] [--broker] [--turn ADDRESS]`,
    );
  }
}

/** A home network's address comes before those of containers and tunnels. */
function lanAddresses(): string[] {
  const isHome = (address: string): number => Number(address.startsWith("192.168."));
  return Object.values(networkInterfaces())
    .flat()
    .flatMap((device) => (device?.family === "IPv4" && !device.internal ? [device.address] : []))
    .sort((a, b) => isHome(b) - isHome(a));
}

/** As coturn's `use-auth-secret` checks them. */
function credentialsFor({ url, secret }: NonNullable<ServeOptions["turn"]>): object[] {
  const lifetime = 12 * 3600;
  const username = `${Math.floor(Date.now() / 1000) + lifetime}:retro`;
  const credential = createHmac("sha1", secret).update(username).digest("base64");
  return [{ urls: url, username, credential }];
}

async function openBroker(isOnLan: boolean): Promise<number> {
  const { startBroker } = await import("./broker.ts");
  const port = await startBroker(
    Number(process.env.BROKER_PORT ?? 9000),
    isOnLan ? "0.0.0.0" : "127.0.0.1",
  );
  console.log(`The broker for online play is on port ${port}.`);
  return port;
}

/** Answers with a folder's files. Its online.json also names the servers that this machine runs. */
export async function siteIn(
  folder: string,
  { isOnLan, hasBroker, turn }: ServeOptions,
): Promise<RequestListener> {
  const files = sirv(folder, { dev: true, etag: true });
  const brokerPort = hasBroker && (await openBroker(isOnLan));
  return (request, response) => {
    const answer = (json: object): void =>
      void response
        .writeHead(200, {
          "Content-Type": "application/json",
          "Cache-Control": "no-store",
          "Access-Control-Allow-Origin": "*",
        })
        .end(JSON.stringify(json));
    if (turn && request.url === "/ice.json") return answer(credentialsFor(turn));
    if (request.url !== "/online.json") return files(request, response);
    const [lan] = isOnLan ? lanAddresses() : [];
    const host = request.headers.host?.replace(/:\d+$/, "");
    answer({
      ...JSON.parse(readFileSync(`${folder}/online.json`, "utf8")),
      // Devices on one network need no STUN server.
      ...(brokerPort && { broker: `http://${host}:${brokerPort}/`, ice: [] }),
      ...(turn && { ice: "ice.json" }),
      ...(lan && { lanAddress: `http://${lan}:${request.socket.localPort}/` }),
    });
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
  const bound = server.address();
  const chosen = typeof bound === "object" ? bound?.port : port;
  console.log(`\nRetro Tabletop is ready: http://localhost:${chosen}/`);
  if (!isOnLan) return console.log(`To play from a phone on this network: ${command} --lan`);
  for (const address of lanAddresses())
    console.log(`On this network: http://${address}:${chosen}/`);
}
