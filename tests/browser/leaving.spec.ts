// Whenever somebody leaves an online table, the others are told, and know what they can do.
import { long } from "./long.ts";
import {
  duel,
  inDialog,
  inText,
  invitationOf,
  join,
  leaveTable,
  notices,
  playOut,
  strip,
  test,
  type,
} from "./online.ts";
import { expect } from "./site.ts";

const wake = ({ page }) => page.evaluate(() => dispatchEvent(new Event("online")));
const afterAMinute = ({ page }) =>
  page.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 61_000;
  });

async function resign(table) {
  await table.button("Resign").click();
  await inDialog(table, "Resign").click();
}

test("a host is warned, and its guest's move shows and is kept while the clocks stand", async ({
  device,
}) => {
  const { host, guest } = await duel(device, "&clock=5+3");
  await type(host, "7.0-7.1");
  await guest.expect({ moves: 1 });
  await host.button("Menu").click();
  await expect(host.page.getByRole("dialog")).toContainText("Your guests cannot play without you");
  await inDialog(host, "Leave").click();
  await expect(host.page.locator(".saves")).toContainText("Waiting for Azure");
  await expect(notices(guest)).toHaveText(
    /^The host has left; your move is kept and the clocks are stopped/,
  );
  const { clocks } = await guest.probe();
  await guest.page.getByLabel("Type a move").fill("7.32-7.33");
  await guest.page.keyboard.press("Enter");
  await expect(guest.page.locator("#text-view")).toContainText("Spore on 7.33");

  await guest.page.reload();
  await expect(notices(guest)).toContainText("The host has left; your move is kept");
  await expect(guest.page.locator("#text-view")).toContainText("Spore on 7.33");
  expect((await guest.probe()).clocks[0]).toBe(clocks[0]);
  await host.button("Continue").click();
  await expect(notices(host)).toContainText("Azure is away. The clocks wait");
  await wake(guest);
  for (const table of [host, guest]) await table.expect({ moves: 2 });
  await expect(notices(guest)).toBeEmpty();
});

test(
  "a guest who missed the end gets it from the host's lobby, an hour later, and keeps its own copy",
  long,
  async ({ device }) => {
    const { host, guest, link } = await duel(device);
    await guest.button("Menu").click();
    await expect(guest.page.locator(".saves")).toContainText("Waiting for Gold");
    await resign(host);
    await expect(notices(host)).toContainText("Azure has not seen the result");
    await host.button("Menu").first().click();
    await host.page.clock.setFixedTime(Date.now() + 3_600_000);
    await host.page.reload();
    await expect(host.page.locator(".saves")).toContainText("Result not yet seen by Azure");
    await guest.button("Continue").click();
    await guest.expect({ finished: true });
    await expect(host.page.locator(".saves")).not.toContainText("Result not yet seen");

    await guest.page.goto("about:blank");
    await guest.page.goto(inText(link));
    await expect(guest.page).toHaveURL(/match=/);
    await guest.expect({ finished: true });
    await guest.button("Menu").first().click();
    await guest.button("Review").waitFor();
    await expect(guest.button("Continue")).toHaveCount(0);
  },
);

test("whoever loses, finds or lacks a seat is told, and the host can hand it back", async ({
  device,
}) => {
  const { host, guest, link } = await duel(device);
  await guest.button("Table").click();
  await guest.page.getByLabel("Your name").fill("Ida");
  await guest.page.keyboard.press("Tab");
  await guest.page.keyboard.press("Escape");
  const watcher = await join(await device(), link);
  await expect(notices(watcher)).toContainText("you are watching");
  await expect(strip(host)).toContainText("Ida");

  await host.button("Table").click();
  const seat = host.page.getByRole("dialog").getByRole("combobox").last();
  await seat.selectOption("open");
  await expect(notices(guest)).toContainText("The host has taken Azure from you");
  await watcher.button("Table").click();
  await inDialog(watcher, "Take this seat").click();
  await expect(strip(host).locator("li").nth(1)).toHaveText(/^AzureConnected/);
  await seat.selectOption({ label: "Ida" });
  await expect(notices(guest)).toContainText("You now play Azure");
  await expect(strip(host).locator("li").nth(1)).toContainText("Ida");
});

test("a takeback shows while it waits and when it is declined, and a closed table takes no moves", async ({
  device,
}) => {
  const { host, guest } = await duel(device);
  await type(host, "7.0-7.1");
  await type(guest, "7.32-7.33");
  await guest.button("Undo").click();
  await expect(notices(guest)).toContainText("Waiting for Gold to answer");
  await inDialog(host, "Decline").click();
  await expect(notices(guest)).toHaveText(/^The takeback was declined/);

  await type(host, "7.1-7.2");
  await guest.page.locator("[data-move]").first().waitFor();
  await host.button("Table").click();
  await inDialog(host, "Close the table").click();
  await inDialog(host, "Close the table").last().click();
  await expect(notices(guest)).toContainText("The host has closed the table");
  await expect(guest.page.locator("[data-move]")).toHaveCount(0);
  await expect(guest.button("Resign")).toHaveCount(0);
});

test("a table outlives its host, whose seat waits for it", async ({ device }) => {
  const host = await device();
  await host.page.goto("index.html?game=tetro&seats=human,online,online&view=text");
  const link = await invitationOf(host);
  const [heir, other] = [await join(await device(), link), await join(await device(), link)];
  for (const table of [host, heir, other]) await table.playFirstListed();
  await heir.expect({ moves: 3 });
  const objective = /keeps the objective (.*?)\./.exec(
    await heir.page.locator("#moves").textContent(),
  )[1];
  await leaveTable(host);
  await expect(notices(heir)).toContainText("The host has left");
  await expect(heir.button("Carry on as host")).toHaveCount(0);
  for (const table of [heir, other]) await afterAMinute(table);
  await other.button("Carry on as host").waitFor();
  await heir.button("Carry on as host").click();
  await expect(heir.page.getByRole("dialog")).toContainText("Every other hand and objective");
  await inDialog(heir, "Carry on as host").click();
  await expect(heir.page).toHaveURL(/match=/);
  await expect(heir.page.locator("#text-view")).toContainText(objective);

  await wake(other);
  await expect(notices(other)).toContainText(/carries the table on as a new match.*dealt afresh/);
  await expect(strip(heir).locator("li")).toHaveText([/Computer/, /This device/, /Connected/]);

  await host.button("Continue").click();
  await expect(notices(host)).toContainText("your guests carried on as a new match");
  await host.button("Take my seat there").click();
  await expect(strip(heir).locator("li")).toHaveText([/Connected/, /This device/, /Connected/]);
  await expect(strip(host).locator("li").first()).toContainText("This device");
  const watcher = await join(await device(), link);
  await expect(strip(watcher).locator("li")).toHaveCount(4);
});

test(
  "if two guests carry on at once, one follows the other, and the clocks go on from where they stood",
  long,
  async ({ device }) => {
    const host = await device();
    await host.page.goto("index.html?game=dragons&seats=online,online&view=text&clock=5+3");
    const link = await invitationOf(host);
    const guests = [await join(await device(), link), await join(await device(), link)];
    await type(guests[0], "7.0-7.1");
    await leaveTable(host);
    for (const guest of guests) {
      await afterAMinute(guest);
      await guest.button("Carry on as host").click();
    }
    const [gold] = (await guests[0].probe()).clocks;
    await Promise.all(guests.map((guest) => inDialog(guest, "Carry on as host").click()));
    for (const guest of guests) await expect(strip(guest)).toContainText("Connected");
    expect((await guests[1].probe()).clocks[0]).toBe(gold);
    await playOut(guests);
  },
);
