// Finding a table, and staying found.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { inflateSync } from "node:zlib";
import { packRecord } from "../../web/services/links/deflate.ts";
import { layoutFaults } from "./audit.ts";
import { startBroker } from "./broker.ts";
import { long } from "./long.ts";
import { duel, inDialog, invitationOf, join, notices, strip, test, type } from "./online.ts";
import { expect } from "./site.ts";

const newTable = "index.html?game=dragons&seats=human,online&view=text";

test("settings that cannot be read are named, and no other broker is tried", async ({ device }) => {
  const host = await device();
  await host.page.route("**/online.json", (route) => route.fulfill({ status: 503 }));
  await host.page.goto(newTable);
  await expect(host.page.getByRole("dialog")).toContainText(
    "settings for online play could not be read",
  );
  await host.page.unrouteAll();
  const guest = await join(await device(), await invitationOf(host));

  // Once they have been read, they are kept.
  await guest.page.route("**/online.json", (route) => route.abort());
  await host.page.reload();
  await type(host, "7.0-7.1");
  await guest.expect({ moves: 1 });
});

test("one of several brokers is enough, and TURN credentials come from an address", async ({
  device,
  broker,
  host: site,
}) => {
  const spare = await startBroker();
  const brokers = [broker, spare].map(({ port }) => `http://127.0.0.1:${port}/`);
  const turn = { urls: "turn:127.0.0.1:9", username: "short", credential: "lived" };
  site.replies["/online.json"] = JSON.stringify({ broker: brokers, ice: "relay.json" });
  site.replies["/relay.json"] = JSON.stringify({ iceServers: [turn] });
  const [host, guest] = [await device(), await device()];
  await guest.page.addInitScript(() => {
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(config) {
        super(config);
        window.iceGiven = config?.iceServers;
      }
    };
  });
  broker.stop();
  await host.page.goto(newTable);
  await join(guest, await invitationOf(host));
  expect(await guest.page.evaluate(() => window.iceGiven)).toEqual([turn]);
  spare.stop();
});

test("a host stays awake, and is listed though the broker says nothing to a returning socket", async ({
  device,
}) => {
  const host = await device();
  await host.page.addInitScript(() => {
    window.wakeLocks = [];
    navigator.wakeLock.request = async () => {
      const at = window.wakeLocks.push("held") - 1;
      return { release: () => window.wakeLocks.splice(at, 1, "released") };
    };
  });
  await host.page.routeWebSocket(/peerjs/, (socket) =>
    socket
      .connectToServer()
      .onMessage((message) => message.includes('"OPEN"') || socket.send(message)),
  );
  await host.page.goto(newTable);
  const guest = await join(await device(), await invitationOf(host));
  expect(await host.page.evaluate(() => window.wakeLocks)).toEqual(["held"]);
  await guest.button("Menu").click();
  await expect(strip(host)).toContainText("Away");
  await host.button("Menu").click();
  await expect.poll(() => host.page.evaluate(() => window.wakeLocks)).toEqual(["released"]);
});

test(
  "a host that is listed and does not answer is called asleep",
  long,
  async ({ device, broker }) => {
    const [host, guest] = [await device(), await device()];
    await host.page.goto("index.html");
    await host.page.evaluate(async (port) => {
      window.asleep = new WebSocket(
        `ws://127.0.0.1:${port}/peerjs?key=peerjs&id=retro-tabletop-bcdf2345&token=t`,
      );
      await new Promise((done) => window.asleep.addEventListener("message", done));
    }, broker.port);
    await guest.page.goto("index.html#join=bcdf2345");
    await expect(guest.page.locator("#loading")).toContainText("may be asleep");
  },
);

test("redialling slows down, and is at once when the network returns", async ({
  device,
  broker,
  host: site,
}) => {
  broker.stop();
  const { page } = await device();
  await page.addInitScript(() => {
    window.waits = [];
    const wait = setTimeout;
    window.setTimeout = (act, time, ...given) => {
      if (given[0] !== "waited") return wait(act, time, ...given);
      return wait(act, window.waits.push(time) < 8 ? 0 : 1e9, ...given);
    };
  });
  await page.goto("index.html#join=bcdf2345");
  await page.waitForFunction(() => window.waits.length === 8);
  const waits = await page.evaluate(() => window.waits);
  expect(waits[0]).toBeLessThan(1500);
  expect(waits.slice(0, 6)).toEqual(waits.slice(0, 6).toSorted((a, b) => a - b));
  expect(waits[7]).toBeGreaterThan(15_000);
  const calls = site.requests.length;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(() => site.requests.length).toBeGreaterThan(calls);
});

test("links survive chat apps", async () => {
  for (let number = 0; number < 600; number++) {
    const record = Array.from({ length: 150 }, (_, at) => (at * 7919 + number) ** 2 % 9973).join(
      " ",
    );
    const packed = await packRecord(record);
    expect(/[\w-]{301}|[^a-z\d]$/i.test(packed)).toBe(false);
    if (String(inflateSync(Buffer.from(packed, "base64url"))) !== record) throw new Error(packed);
  }
});

test("the package runs a broker, and with --lan its invitations name this machine's address", async ({
  browser,
}) => {
  const words = ["build/package/retro-tabletop.js", "--port", "0", "--lan", "--broker"];
  const server = spawn(process.execPath, words, { env: { ...process.env, BROKER_PORT: "0" } });
  const [host, guest] = [await browser.newPage(), await browser.newPage()];
  try {
    const lines = [];
    for await (const line of createInterface(server.stdout))
      if (lines.push(line) && line.startsWith("On this")) break;
    const [local, lan] = lines.join(" ").match(/http:\S+/g);
    await host.goto(local + newTable);
    const link = await invitationOf({ page: host });
    expect(link.startsWith(`${lan}#join=`)).toBe(true);
    await join({ page: guest }, link);
  } finally {
    await Promise.all([host.close(), guest.close(), server.kill() && once(server, "exit")]);
  }
});

test("four seats and a reply fit a narrow phone", async ({ device }) => {
  const narrow = { viewport: { width: 360, height: 640 } };
  const [host, guest] = [await device(narrow), await device(narrow)];
  await host.page.goto("index.html?game=tetro&seats=human,online,online,online");
  await inDialog(host, "Connect without a broker").click();
  await guest.page.goto(await host.page.getByLabel("Offer", { exact: true }).inputValue());
  await guest.page.getByLabel("Reply", { exact: true }).waitFor();
  const padding = (name) =>
    inDialog(guest, name).evaluate((button) => getComputedStyle(button).padding);
  expect(await padding("Start again")).toBe(await padding("Copy link"));
  for (let dialog = 0; dialog < 2; dialog++) await host.page.keyboard.press("Escape");
  const [row, last] = await Promise.all(
    [strip(host).locator("ul"), strip(host).locator("li").nth(3)].map((one) => one.boundingBox()),
  );
  expect(last.x + last.width).toBeLessThanOrEqual(row.x + row.width + 1);
  expect(await host.page.evaluate(layoutFaults)).toEqual([]);
});

test("an update waits for a guest in another tab", async ({ device }) => {
  const { guest } = await duel(device);
  const other = await guest.page.context().newPage();
  await other.goto("index.html");
  const held = () =>
    other.evaluate(async () => (await navigator.locks.query()).held.map(({ name }) => name));
  expect((await held()).join()).toMatch(/^retro-tabletop:.*:match:/);
  await guest.button("Menu").click();
  await expect.poll(held).toEqual([]);
});

test("by link, the lobby and the badge say who is waited for, and the end reaches all three", async ({
  device,
}) => {
  const tables = [await device(), await device(), await device()];
  const [first, second, third] = tables;
  const linkFrom = async (table) => {
    await table.button("Send the link").click();
    const link = await table.page.getByRole("dialog").getByRole("textbox").inputValue();
    await table.page.keyboard.press("Escape");
    return link.replace("#", "?view=text#");
  };
  const inLobby = async (table, words, badge) => {
    await table.button("Menu").first().click();
    await expect(table.page.locator(".saves .wait")).toHaveText(words);
    expect(await table.page.evaluate(() => window.badge)).toBe(badge);
    await table.page.locator(".saves .open").click();
  };
  await first.page.addInitScript(() => {
    navigator.setAppBadge = async (badge) => Object.assign(window, { badge });
  });
  await first.page.goto("index.html?game=tetro&seats=human,link,link&view=text");
  await inLobby(first, "Your turn", 1);
  await first.playFirstListed();
  await inLobby(first, "The link to Player 2 has still to be sent", 1);
  await second.page.goto(await linkFrom(first));
  await inLobby(first, "Waiting for Player 2 and Player 3", 0);

  await second.button("Resign").click();
  await inDialog(second, "Resign").click();
  await expect(notices(second)).toContainText("Player 3 may not have seen the end");
  await third.page.goto(await linkFrom(second));
  await expect(notices(third)).toContainText("Player 1 may not have seen the end");
  await first.page.goto(await linkFrom(third));
  for (const table of tables) await table.expect({ finished: true });
  await expect(first.button("Send the link")).toHaveCount(0);
});
