// The time to a game's first frame on a slow network, from a host that sends Brotli.

import { readFileSync } from "node:fs";
import { extname } from "node:path";
import { brotliCompressSync } from "node:zlib";
import type { Browser } from "@playwright/test";
import { games } from "../games.ts";
import { filesIn } from "../shell.ts";
import { median, show } from "./figures.ts";
import { listen } from "./serving.ts";

const network = {
  offline: false,
  latency: 150,
  downloadThroughput: 1.6e6 / 8,
  uploadThroughput: 1e5,
};
const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
};

export async function benchLoading(browser: Browser, folder: string): Promise<void> {
  const files = new Map(
    filesIn([folder], /\.\w+$/).map((path) => [
      path.slice(folder.length),
      brotliCompressSync(readFileSync(path)),
    ]),
  );
  const { home, server } = await listen((request, response) => {
    const path = request.url?.split("?")[0] ?? "";
    const headers = {
      "Content-Encoding": "br",
      "Content-Type": types[extname(path)] ?? "text/plain",
      "Cache-Control": "max-age=600",
    };
    response.writeHead(200, headers).end(files.get(path));
  });
  for (const game of games) {
    const times: number[] = [];
    for (let run = 0; run < 3; run++) {
      const page = await browser.newPage({
        serviceWorkers: "block",
        viewport: { width: 390, height: 844 },
      });
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Network.enable");
      await devtools.send("Network.emulateNetworkConditions", network);
      await page.goto(`${home}index.html?game=${game}&seats=usual`, { waitUntil: "commit" });
      times.push(
        Number(
          await (
            await page.waitForFunction("window.retro?.probe().frames > 0 && performance.now()")
          ).jsonValue(),
        ),
      );
      await page.close();
    }
    show(`${game}: first frame at 1.6 Mbit/s and 150 ms`, `${(median(times) / 1000).toFixed(2)} s`);
  }
  server.close();
}
