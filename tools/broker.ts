import type { AddressInfo } from "node:net";
import { PeerServer } from "peer";
import { Stop } from "./shell.ts";

/** Runs a PeerJS broker, and returns its port. */
export function startBroker(port: number, host: string): Promise<number> {
  return new Promise((done, fail) => {
    const refuse = (error: Error): void =>
      fail(new Stop(`The broker cannot use port ${port}: ${error.message}`));
    // PeerServer does not hand over its HTTP server until that is listening.
    process.once("uncaughtException", refuse);
    PeerServer({ port, host }, (server) => {
      process.off("uncaughtException", refuse);
      done((server.address() as AddressInfo).port);
    }).on("error", refuse);
  });
}
