// Every browser test gets the site as an unfriendly host would serve it: under a sub-path, with
// the wrong content type for wasm, and under a strict content security policy.
import { test as base, expect } from "@playwright/test";
import { FleetsPlayer } from "../games/fleets/player.ts";
import { RoguesPlayer } from "../games/rogues/player.ts";
import { TetroPlayer } from "../games/tetro/player.ts";
import { Eye, leaveUnpainted } from "./eye.ts";
import { folder, Host } from "./hosting.ts";
import { TablePage } from "./table.ts";

export const phone = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1440, height: 900 } };

export const test = base.extend({
  origin: [
    async ({ browserName: _ }, use) => {
      const host = await new Host().start();
      await use(host.origin);
      host.stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ origin }, use) => use(origin + folder),
  /** A host for this test alone. */
  host: async ({ browserName: _ }, use) => {
    const host = await new Host().start();
    await use(host);
    host.stop();
  },
  mayUseOwnHosts: [false, { option: true }],
  expectedError: ["", { option: true }],
  /** Set for `test:long`, which paints every table and takes every case of a trial. */
  isThorough: [false, { option: true }],
  context: async ({ context, origin, mayUseOwnHosts, expectedError, isThorough }, use) => {
    if (!isThorough) await leaveUnpainted(context);
    const isOurs = (url) =>
      url.includes(origin) ||
      (mayUseOwnHosts && /^(blob:)?http:\/\/(localhost|127\.0\.0\.1):/.test(url));
    const faults = [];
    context.on("weberror", (error) => {
      const { message, stack } = error.error();
      if (!expectedError || message !== expectedError) faults.push(stack ?? message);
    });
    context.on(
      "console",
      (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()),
    );
    context.on("request", (request) => isOurs(request.url()) || faults.push(request.url()));
    await use(context);
    expect(faults).toEqual([]);
  },
  table: ({ page, hasTouch }, use) => use(new TablePage(page, hasTouch)),
  eye: async ({ table }, use) => use(await Eye.on(table)),
  fleetsPlayer: ({ table }, use) => use(new FleetsPlayer(table)),
  roguesPlayer: ({ table }, use) => use(new RoguesPlayer(table)),
  tetroPlayer: ({ table }, use) => use(new TetroPlayer(table)),
});

export { expect };
