// Several devices, each a browser context of its own, and a real broker on this machine.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { leaveUnpainted } from "./eye.ts";
import { test as base, expect } from "./site.ts";
import { TablePage } from "./table.ts";

async function startBroker() {
  const script = `import("./tools/broker.ts").then(async ({ startBroker }) => console.log(String(await startBroker(0, "127.0.0.1"))))`;
  const child = spawn(process.execPath, ["--import", "tsx", "-e", script]);
  const port = Number(await once(child.stdout, "data"));
  return { port, stop: () => child.kill() };
}

export const test = base.extend({
  broker: async ({ host }, use) => {
    const broker = await startBroker();
    host.replies["/online.json"] = JSON.stringify({
      broker: `http://127.0.0.1:${broker.port}/`,
      ice: [],
    });
    host.policy += `; connect-src 'self' ws://127.0.0.1:${broker.port}`;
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
  await expect(page.getByRole("dialog")).toContainText("The table is open");
  return page.getByLabel("Invitation").inputValue();
}

export async function join(table, link, view = "?view=text") {
  await table.page.goto(link.replace("#", `${view}#`));
  await table.page.waitForFunction(() => window.retro?.probe().game);
  return table;
}

export async function type({ page }, move) {
  await page.locator("[data-move]").first().waitFor();
  const { moves } = await page.evaluate(() => window.retro.probe());
  await page.getByLabel("Type a move").fill(move);
  await page.keyboard.press("Enter");
  await page.waitForFunction((before) => window.retro.probe().moves > before, moves);
}

/** Everyone makes the first move on offer, until the match is over. */
export async function playOut(tables) {
  const step = async ({ page }) => {
    const move = page.locator("[data-move]").first();
    if (await move.isVisible()) await move.click({ timeout: 1000 }).catch(() => {});
  };
  await expect(async () => {
    await Promise.all(tables.map(step));
    for (const table of tables) expect((await table.probe()).finished).toBe(true);
  }).toPass({ intervals: [30], timeout: 120_000 });
}
