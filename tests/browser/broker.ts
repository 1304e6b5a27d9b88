import { spawn } from "node:child_process";
import { once } from "node:events";

/** A real one, in a process that a test can stop. */
export async function startBroker() {
  const script = `import("./tools/broker.ts").then(async ({ startBroker }) => console.log(String(await startBroker(0, "127.0.0.1"))))`;
  const child = spawn(process.execPath, ["--import", "tsx", "-e", script]);
  const port = Number(await once(child.stdout, "data"));
  return { port, stop: () => child.kill() };
}
