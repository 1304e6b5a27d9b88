// Several devices, each a browser context of its own, and a real broker on this machine.
import { startBroker } from "./broker.ts";
import { leaveUnpainted } from "./eye.ts";
import { said } from "./language.ts";
import { test as base, expect } from "./site.ts";
import { TablePage } from "./table.ts";

export const test = base.extend({
  broker: async ({ host }, use) => {
    const broker = await startBroker();
    host.replies["/online.json"] = JSON.stringify({
      broker: `http://127.0.0.1:${broker.port}/`,
      ice: [],
    });
    host.policy += "; connect-src 'self' ws://127.0.0.1:*";
    await use(broker);
    broker.stop();
  },
  /** Makes a device, whose page keeps every frame that it sends in `framesSent`. */
  device: async ({ browser, host, broker: _, isThorough }, use) => {
    const contexts = [];
    const faults = [];
    await use(async (options = {}) => {
      const context = await browser.newContext({
        baseURL: host.home,
        reducedMotion: "reduce",
        ...options,
      });
      contexts.push(context);
      if (!isThorough) await leaveUnpainted(context);
      context.on("weberror", (error) => faults.push(error.error().stack));
      await context.addInitScript(() => {
        const { send } = RTCDataChannel.prototype;
        window.framesSent = [];
        RTCDataChannel.prototype.send = function (frame) {
          window.framesSent.push(frame);
          send.call(this, frame);
        };
      });
      const page = await context.newPage();
      page.on(
        "websocket",
        (socket) => socket.url().startsWith("ws://127.0.0.1:") || faults.push(socket.url()),
      );
      return new TablePage(page, options.hasTouch);
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

/** From the dialog that a new table opens with. */
export async function invitationOf({ page }) {
  await expect(page.getByRole("dialog")).toContainText(said("online.listed"));
  await expect(page.getByLabel(said("online.link"), { exact: true })).toHaveValue(/#join=/);
  return page.getByLabel(said("online.link"), { exact: true }).inputValue();
}

export async function join(table, link, view = "?view=text") {
  await table.page.goto(view ? inText(link) : link);
  await table.page.waitForFunction(() => window.retro?.probe().game);
  return table;
}

export const inText = (address) =>
  address.replace("#", `${address.includes("?") ? "&" : "?"}view=text#`);
export const strip = ({ page }) => page.locator("#room");
export const notices = ({ page }) => page.locator("#notices");
export const inDialog = ({ page }, name) =>
  page.getByRole("dialog").getByRole("button", { name, exact: true });

/** Dragons in the text view, with the guest in the second seat. */
export async function duel(device, query = "") {
  const host = await device();
  await host.page.goto(`index.html?game=dragons&seats=human,online&view=text${query}`);
  const link = await invitationOf(host);
  return { host, link, guest: await join(await device(), link) };
}

export async function leaveTable(host) {
  await host.button("Menu").click();
  await inDialog(host, "Leave").click();
}

export async function type({ page }, move) {
  await page.locator("[data-move]").first().waitFor();
  const { moves } = await page.evaluate(() => window.retro.probe());
  await page.getByLabel("Type a move").fill(move);
  await page.keyboard.press("Enter");
  await page.waitForFunction((before) => window.retro.probe().moves > before, moves);
}

/** Everyone makes the first move on offer, until the match is over. */
export async function playOut(tables, timeout = 120_000) {
  const step = async ({ page }) => {
    const move = page.locator("[data-move]").first();
    if (await move.isVisible()) await move.click({ timeout: 1000 }).catch(() => {});
  };
  await expect(async () => {
    await Promise.all(tables.map(step));
    for (const table of tables) expect((await table.probe()).finished).toBe(true);
  }).toPass({ intervals: [30], timeout });
}
