import { readFileSync } from "node:fs";
import { long } from "./long.ts";
import {
  duel,
  inDialog,
  inText,
  invitationOf,
  join,
  playOut,
  strip,
  test,
  type,
} from "./online.ts";
import { desktop, expect, phone } from "./site.ts";
import { dragons, linkTo } from "./table.ts";

/** Opens a record at one device, and offers all its seats but the first. */
async function goOnline(host, record, way = "Open a table") {
  await host.page.goto(inText(linkTo(record)));
  await host.button("Play online").click();
  await inDialog(host, way).click();
}

test("Dragons: from the lobby, by code, on the canvas, to the end and a rematch", async ({
  device,
  host: site,
}) => {
  const host = await device(desktop);
  await host.page.goto("index.html");
  await expect(host.lobbyButton("Dragons", "Play online")).toBeVisible();
  expect(site.requests.filter((name) => name.startsWith("online"))).toEqual([]);
  await host.page.goto(linkTo(dragons("position 0 S7.0 H6.0 E7.63 s7.32 w7.4 h4.4")));
  await host.button("Play online").click();
  await inDialog(host, "Open a table").click();
  await invitationOf(host);
  await expect(host.page.getByRole("img", { name: "QR code" })).toBeVisible();

  const guest = await device(phone);
  await guest.page.goto("index.html");
  await guest.button("Join a table").click();
  await guest.page
    .getByLabel("Code or link")
    .fill(await host.page.locator(".code strong").textContent());
  await inDialog(guest, "Join").click();
  await guest.ready();
  await expect(host.page.getByRole("dialog")).toBeHidden();
  await host.move("7.0-7.1");
  await guest.expect({ moves: 1 });

  await guest.button("React").click();
  await inDialog(guest, "Good move!").click();
  await expect(host.page.locator("#reactions")).toContainText("Good move!");
  await guest.button("React").click();
  await inDialog(guest, "Point at the board").click();
  await guest.press("7.1");
  const ring = await host.page.locator(".pointed").boundingBox();
  expect(ring.x + ring.width / 2).toBeCloseTo((await host.middleOf("7.1")).x, -1);

  await guest.move("7.4x7.1");
  for (const table of [host, guest]) await table.expect({ moves: 2, finished: true });
  await expect.poll(async () => Object.values(await guest.saves()).join()).toContain("1 7.4x7.1");
  await guest.button("Rematch").click();
  await expect(strip(host)).toContainText("Rematch?");
  await host.button("Rematch").click();
  await guest.expect({ moves: 0, finished: false });
  await guest.ready();
  await guest.move("7.0-7.1");
  await host.expect({ moves: 1 });
});

test("Tetro: both place at once, on the host's own board", long, async ({ device, host: site }) => {
  site.replies["/ours.json"] = readFileSync("tests/packs/house.json", "utf8");
  const host = await device();
  await host.page.goto("index.html?game=tetro&seats=human,online,easy&view=text&pack=ours.json");
  const guest = await join(await device(), await invitationOf(host));
  await expect(guest.page.locator("#bar h1")).toHaveText("Block Party #1");
  for (const { page } of [host, guest])
    await expect(page.locator("[data-move^=keep]")).toHaveCount(2);
  await playOut([host, guest]);
  await expect(guest.page.locator("#ending")).toHaveText(
    await host.page.locator("#ending").textContent(),
  );
});

test("Fleets: no frame holds the host's cards or the seed, until the match is over", async ({
  device,
}) => {
  const host = await device();
  await goOnline(
    host,
    "retro 1\ngame fleets\nseed hushhush\nchance 1\n0 deck Earth, Research Station 2123 x30",
  );
  const link = await invitationOf(host);
  const guest = await join(await device(), link);
  await type(guest, "deck mars");
  await type(guest, "end");
  await expect(host.page.locator("#text-view")).toContainText("Research Station 2123");
  await host.page.locator("[data-move]").first().click();
  const watcher = await join(await device(), link);
  await guest.page.reload();
  for (const table of [guest, watcher]) {
    await table.expect({ moves: 4 });
    await table.page.locator("#log .previous").click();
    await table.expect({ shown: 3 });
  }
  const sent = () =>
    host.page.evaluate(() =>
      window.framesSent.map((frame) => frame.replace(/^\d+ \d+ . /, "")).join(""),
    );
  expect(await sent()).toContain("manufactory-b");
  expect(await sent()).not.toMatch(/research-station-2123|Research Station 2123|hushhush/);

  await host.button("Offer a draw").click();
  await inDialog(host, "Offer a draw").click();
  await inDialog(guest, "Accept").click();
  await watcher.expect({ finished: true });
  expect(await sent()).toMatch(/hushhush.* research-station-2123 /);
});

test("Fleets: a guest wins by its own moves", async ({ device }) => {
  const host = await device();
  await goOnline(
    host,
    "retro 1\ngame fleets\nchance 1 1 1 1\nposition phase=maneuvers mover=1 turn=9 | ; earth destroyed | ; mars",
  );
  const guest = await join(await device(), await invitationOf(host));
  await type(guest, "end");
  await host.expect({ finished: true });
});

test("Rogues: four seats on three devices and a spectator see programs as they are written", async ({
  device,
}) => {
  const host = await device();
  await goOnline(
    host,
    `retro 1\ngame rogues\nseats 4
position round=2 lasbot1=b3.n | treadbot=a1.n | treadbot=l1.n | shotbot=l12.s | treadbot=b4.s`,
  );
  const link = await invitationOf(host);
  const pair = await join(await device(), link);
  await pair.button("Table").click();
  await pair.page.getByLabel("Your name").fill("<b>Ida</b>");
  await inDialog(pair, "Take this seat").first().click();
  await expect(inDialog(pair, "Take this seat")).toHaveCount(1);
  await pair.page.keyboard.press("Escape");
  const single = await join(await device(), link);
  const watcher = await join(await device(), link);
  await expect(strip(host)).toContainText(/<b>Ida<\/b>Connected.*1watching/);

  await single.button("Forward 1").click();
  for (const { page } of [host, pair, watcher])
    await expect(page.locator("#text-view")).toContainText("Program so far: Forward 1.");
  await expect(watcher.page.locator("[data-move]")).toHaveCount(0);
  await expect
    .poll(async () => (await host.probe()).clocks.map((left) => left < 60_000))
    .toEqual([true, true, false, true]);
  await playOut([host, pair, single, watcher]);
  await expect(watcher.page.getByRole("heading", { name: "Victory" })).toBeVisible();
});

test(
  "play outlasts a reload of the guest, a reload of the host, and the broker",
  long,
  async ({ device, broker }) => {
    const { host, guest } = await duel(device, "&clock=5+3");
    await type(host, "7.0-7.1");
    await guest.page.reload();
    await type(guest, "7.32-7.33");
    await host.page.reload();
    await type(host, "7.1-7.2");
    await guest.expect({ moves: 3 });

    await type(guest, "7.33-7.34");

    broker.stop();
    await type(host, "7.2-7.3");
    await guest.button("Undo").waitFor();
    await host.button("Undo").click();
    await inDialog(guest, "Accept").click();
    for (const table of [host, guest]) await table.expect({ moves: 4 });
    await host.button("Table").click();
    await expect(host.page.getByRole("dialog")).toContainText(
      "The broker, which introduces devices, cannot be reached",
    );
  },
);

test("the host gives an absent seat to a computer and back, removes a guest, and goes offline", async ({
  device,
}) => {
  const { host, guest, link } = await duel(device);
  await guest.button("Menu").click();
  await expect(strip(host)).toContainText("Away");
  await type(host, "7.0-7.1");
  await host.button("Table").click();
  const seat = host.page.getByRole("dialog").getByRole("combobox").last();
  await seat.selectOption({ label: "A computer, for now" });
  await host.expect({ moves: 2 });
  await seat.selectOption("back");
  await guest.button("Continue").click();
  await expect(strip(guest)).toBeVisible();
  await expect(strip(guest).locator("li").last()).toContainText("This device");

  await host.page.getByRole("button", { name: /^Remove/ }).click();
  await expect(guest.page.locator("#notices")).toContainText("The host has removed you");
  await guest.button("Back to the lobby").click();
  await guest.button("Settings").waitFor();
  await expect(guest.button("Continue")).toHaveCount(0);
  const watcher = await join(await device(), link);
  await inDialog(host, "Close the table").click();
  await inDialog(host, "Close the table").last().click();
  await expect(watcher.page.locator("#notices")).toContainText("The host has closed the table");
  await expect(strip(host)).toBeHidden();
  await type(host, "7.1-7.2");
  await expect(host.page.locator("[data-move]").first()).toBeVisible();
});

for (const way of ["opened", "pasted"]) {
  test(`with no broker, an offer and a reply that is ${way} connect two devices`, async ({
    device,
    broker,
  }) => {
    broker.stop();
    const [host, guest] = [await device(), await device()];
    await host.page.goto("index.html?game=dragons&seats=human,online&view=text");
    await inDialog(host, "Connect without a broker").click();
    await guest.page.goto(
      inText(await host.page.getByLabel("Offer", { exact: true }).inputValue()),
    );
    const reply = await guest.page.getByLabel("Reply", { exact: true }).inputValue();
    await expect(guest.page.getByRole("img", { name: "QR code" })).toBeVisible();
    if (way === "opened") {
      const tab = await host.page.context().newPage();
      await tab.goto(reply);
      await expect(tab.getByRole("alert")).toContainText(
        "The reply has gone to the tab with your table",
      );
      await tab.close();
    } else {
      await host.page.getByLabel("Their reply").fill(reply.slice(0, -20));
      await inDialog(host, "Connect").click();
      await expect(host.page.getByRole("dialog").last()).toContainText("damaged or cut short");
      await host.page.getByLabel("Their reply").fill(`Here it is: ${reply} see you there!`);
      await inDialog(host, "Connect").click();
    }
    await expect(host.page.getByRole("dialog")).toHaveCount(0);
    await type(host, "7.0-7.1");
    await type(guest, "7.32-7.33");
    await host.expect({ moves: 2 });
  });
}

test("a guest is told which step failed", async ({ device, broker }) => {
  const { page } = await device();
  await page.goto("index.html#join=bcdf2345");
  await expect(page.locator("#loading")).toContainText("No open table has this code");
  broker.stop();
  await expect(page.locator("#loading")).toContainText("cannot be reached");
  await page.goto("index.html?online=off#join=bcdf2345");
  await expect(page.getByRole("alert")).toContainText("switched off");
  await expect(page.getByRole("button", { name: /Play online|Join a table/ })).toHaveCount(0);
});

test("a match passed by link is recognised, and a changed one refused", async ({ device }) => {
  const [first, second] = [await device(), await device()];
  const send = async (table) => {
    await table.button("Send the link").click();
    await expect(table.page.getByRole("dialog")).toContainText("relies on trust");
    const link = await table.page.getByRole("dialog").getByRole("textbox").inputValue();
    await table.page.keyboard.press("Escape");
    return inText(link);
  };
  await first.page.goto("index.html?game=dragons&seats=human,link&clock=5+3&view=text");
  await type(first, "7.0-7.1");
  await expect(first.page.locator("[data-move]")).toHaveCount(0);
  const opening = await send(first);
  await second.page.goto(opening);
  await type(second, "7.32-7.33");
  const answer = await send(second);

  const forged = (await second.savedRecord()).replace("0 7.0-7.1", "0 4.0-3.1");
  await first.page.goto(inText(linkTo(forged)).replace("#record=", "#turn=0."));
  await expect(first.page.getByRole("alert")).toContainText("differs at move 1");
  await first.page.goto(answer);
  await first.expect({ moves: 2, shown: 2, clocks: [] });
  await first.page.goto(opening);
  await expect(first.page.locator(".notice")).toContainText("You already have every move");
  await type(first, "7.1-7.2");
  expect(Object.keys(await first.saves())).toHaveLength(1);
});
