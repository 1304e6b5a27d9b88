// A web host that a test can stop, update and make misbehave.
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

export const folder = "/games/retro/";

export class Host {
  /** The built site that it serves. */
  site = "dist";
  /** By a part of the path: text to answer with, in place of the file. */
  replies = {};
  requests = [];
  policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";

  /** An unfriendly one: a sub-path, the wrong type for wasm, and a strict security policy. */
  async start() {
    this.server = createServer((request, response) => {
      const path = request.url.split("?")[0];
      this.requests.push(path.replace(folder, ""));
      const reply = Object.entries(this.replies).find(([part]) => path.includes(part))?.[1];
      if (reply !== undefined) {
        return response.writeHead(200, { "Content-Type": "text/html; charset=utf-8" }).end(reply);
      }
      if (!path.startsWith(folder)) return response.writeHead(404).end();
      request.url = request.url.slice(folder.length - 1);
      response.setHeader("Content-Security-Policy", this.policy);
      if (path.endsWith(".wasm")) response.setHeader("Content-Type", "text/plain");
      return sirv(this.site, { dev: true, etag: true })(request, response);
    }).listen(0, "127.0.0.1");
    await once(this.server, "listening");
    this.origin = `http://127.0.0.1:${this.server.address().port}`;
    this.home = this.origin + folder;
    return this;
  }

  stop() {
    this.server.closeAllConnections();
    this.server.close();
  }
}

/** Plays the first listed move in the text view, of a page or a frame. */
export async function playInText(view) {
  await view.locator("[data-move]").first().waitFor();
  const { moves } = await view.evaluate(() => window.retro.probe());
  await view.locator("[data-move]").first().click();
  await view.waitForFunction((before) => window.retro.probe().moves > before, moves);
}

export function probeOf(view) {
  return view.evaluate(() => window.retro.probe());
}
