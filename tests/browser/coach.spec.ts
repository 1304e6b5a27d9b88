import { readFileSync } from "node:fs";
import { busyFloor } from "../games/rogues/player.ts";
import { long } from "./long.ts";
import { invitationOf, join, test } from "./online.ts";
import { expect, phone } from "./site.ts";
import { dragons, linkTo } from "./table.ts";

const puzzles = JSON.parse(readFileSync("assets/games/dragons/puzzles.json", "utf8"));
const hintSpots = async (table) =>
  Object.keys((await table.probe()).spots).filter((name) => name.startsWith("hint."));

test("a hint is shown on the table with its reason, and goes once a move is made", async ({
  page,
  table,
}) => {
  await table.open(linkTo(dragons("position 0 S7.0 H5.0 H6.17 L5.12 E6.10 s7.32 h3.3 l6.16")));
  await table.button("Hint").click();
  await expect(page.locator("#coach")).toContainText(
    "forces the capture of their spore in 2 moves",
  );
  await expect.poll(() => hintSpots(table)).toEqual(["hint.6.16", "hint.6.17"]);
  await table.move("5.0-5.1");
  await expect(page.locator("#coach")).toBeHidden();
  await expect.poll(() => hintSpots(table)).toEqual([]);
});

test.describe("on a phone", () => {
  test.use(phone);
  for (const [game, address, moves] of [
    ["Tetro", "index.html?game=tetro&seats=human&objectives=off", 2],
    [
      "Fleets",
      linkTo(
        "retro 1\ngame fleets\nplayer 1 easy\nposition | ; earth ; s1=battleship at=B1 | ; mars damage=3\n",
      ),
      1,
    ],
  ]) {
    test(`a hint in ${game} is marked, and can be played`, async ({ table }) => {
      await table.open(address);
      await table.button("Hint").click();
      await expect.poll(() => hintSpots(table)).toHaveLength(2);
      await table.button("Play it").click();
      await table.expect({ moves });
    });
  }

  test("a hint in Rogues becomes the draft", async ({ table }) => {
    await table.open(linkTo(busyFloor("option timer off")));
    await table.button("Hint").click();
    await expect.poll(() => hintSpots(table)).toEqual(["hint.square"]);
    await table.button("Use it").click();
    await expect.poll(async () => (await table.probe()).drafts.join("")).toMatch(/^run \w/);
  });
});

test(
  "hints are off in the campaign and online, unless the table allows them",
  long,
  async ({ device }) => {
    const [host, guest] = [await device(), await device()];
    for (const isAllowed of [false, true]) {
      await host.page.goto(
        `index.html?game=dragons&seats=human,online${isAllowed ? "&hints=on" : ""}`,
      );
      await join(guest, await invitationOf(host), "");
      await host.move("4.0-3.1");
      await guest.expect({ moves: 1 });
      for (const one of [host, guest])
        await expect(one.button("Hint")).toHaveCount(isAllowed ? 1 : 0);
    }
    await guest.button("Hint").click();
    await guest.button("Play it").click();
    await host.expect({ moves: 2 });

    for (const [one, isAllowed] of [
      [host, false],
      [guest, true],
    ]) {
      await one.page.goto("index.html?game=tetro&mode=campaign");
      await one.page.getByLabel("Allow hints").setChecked(isAllowed);
      await one.button("Play level 1").click();
      await one.ready();
      await expect(one.button("Hint")).toHaveCount(isAllowed ? 1 : 0);
    }
    await host.open("index.html?game=dragons&seats=human,human&hints=off");
    await expect(host.button("Hint")).toHaveCount(0);
  },
);

test("a puzzle refuses a wrong move, answers the right ones, and stays solved", async ({
  page,
  table,
}) => {
  await page.goto("index.html");
  await table.lobbyButton("Dragons", "Puzzles").click();
  await table.button("Puzzle 30").click();
  await table.ready();
  await table.button("Text view").click();
  const line = puzzles[29].line.split(" ");
  await page.locator(`[data-move]:not([data-move="${line[0]}"])`).first().click();
  await expect(page.locator("#coach")).toContainText("Not that one");
  await table.expect({ moves: 0 });
  await table.button("Text view").click();
  await table.button("Show me").click();
  await expect.poll(() => hintSpots(table)).toHaveLength(2);
  for (let at = 0; at < line.length; at += 2) {
    await table.expect({ moves: at, idle: true });
    await table.move(line[at]);
  }
  await table.button("Next puzzle").click();
  await expect(page).toHaveURL(/puzzle=31/);

  await page.goto("index.html");
  await expect(table.button("Continue")).toHaveCount(0);
  const downloading = page.waitForEvent("download");
  await table.button("Export everything").click();
  const backup = readFileSync(await (await downloading).path(), "utf8");
  await page.evaluate(() => localStorage.clear());
  await page.getByRole("button", { name: /^Import/ }).click();
  await page.getByRole("textbox").fill(backup);
  await page.getByRole("dialog").getByRole("button", { name: "Import", exact: true }).click();
  await table.button("Done").click();
  await table.lobbyButton("Dragons", "Puzzles").click();
  await expect(table.button("Puzzle 30, solved")).toBeVisible();
  await page.goto("index.html?game=dragons&puzzle=0");
  await expect(page.getByRole("alert")).toContainText("There is no puzzle “0”");
});
