// Every browser test gets the site as an unfriendly host would serve it: under a sub-path, with
// the wrong content type for wasm, and under a strict content security policy.
import { once } from "node:events";
import { createServer } from "node:http";
import { test as base, expect } from "@playwright/test";
import sirv from "sirv";
import { Cabinet } from "./cabinet.ts";
import { Bridge } from "./fleets.ts";
import { Factory } from "./rogues.ts";
import { Table } from "./table.ts";

const folder = "/games/retro/";

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1440, height: 900 } };

export const test = base.extend({
  origin: [
    async ({ browserName: _ }, use) => {
      const files = sirv("dist", { dev: true });
      const server = createServer((request, response) => {
        if (!request.url.startsWith(folder)) return response.writeHead(404).end();
        request.url = request.url.slice(folder.length - 1);
        response.setHeader(
          "Content-Security-Policy",
          "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
        );
        if (request.url.endsWith(".wasm")) response.setHeader("Content-Type", "text/plain");
        return files(request, response);
      }).listen(0, "127.0.0.1");
      await once(server, "listening");
      await use(`http://127.0.0.1:${server.address().port}`);
      server.closeAllConnections();
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ origin }, use) => use(origin + folder),
  context: async ({ context, origin }, use) => {
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().stack));
    context.on(
      "console",
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    );
    context.on(
      "request",
      (request) => request.url().includes(origin) || faults.push(request.url()),
    );
    await use(context);
    expect(faults).toEqual([]);
  },
  table: ({ page, hasTouch }, use) => use(new Table(page, hasTouch)),
  bridge: ({ table }, use) => use(new Bridge(table)),
  factory: ({ table }, use) => use(new Factory(table)),
  cabinet: ({ table }, use) => use(new Cabinet(table)),
});

export { expect };
