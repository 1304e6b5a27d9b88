import { firstMoves } from "../games/tetro/player.ts";
import { long } from "./long.ts";
import { expect, test } from "./site.ts";
import { linkTo, recorded } from "./table.ts";

const allButTheLast = firstMoves(recorded("dragons-all-out"), 18);
const wonInOne = (rival) => linkTo(allButTheLast.replace("game dragons", `$&\nplayer 1 ${rival}`));

/** Counts the tones that are started. */
const listen = (page) =>
  page.addInitScript(() => {
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.tones++;
      start.call(this, when);
    };
  });
const tones = (page) => page.evaluate(() => window.tones);

test("Back and Forward go between the lobby, a lesson and a match", async ({ page, table }) => {
  await page.goto("index.html");
  await table.lobbyButton("Dragons", "Learn to play").click();
  await table.ready();
  await table.button("Menu").click();
  await table.lobbyButton("Dragons", "Play a friend").click();
  await table.button("Start").click();
  await table.expect({ game: "dragons" });
  await table.ready();
  await table.move("4.0-3.1");
  await page.goBack();
  await expect(table.button("Continue")).toBeVisible();
  await page.goBack();
  await expect(page.locator("#coach")).toContainText("You are Gold");
  await page.goForward();
  await page.goForward();
  await table.expect({ moves: 1 });
  await expect(page.locator("#coach")).toBeHidden();
});

test("a new match starts from the level and the options that were last chosen", async ({
  page,
  table,
}) => {
  const open = async () => {
    await page.goto("index.html");
    await table.lobbyButton("Dragons", "Play the computer").click();
  };
  await open();
  await page.getByLabel("Who plays Azure").selectOption("hard");
  await page.getByLabel("Movement").selectOption("gentleman");
  await table.button("Start").click();
  await table.ready();
  await open();
  await expect(page.getByLabel("Who plays Azure")).toHaveValue("hard");
  await expect(page.getByLabel("Movement")).toHaveValue("gentleman");
});

test(
  "a win is celebrated, counted under its level for good, and can be replayed",
  long,
  async ({ page, table }) => {
    for (const rival of ["human", "hard", "easy", "hard"]) {
      await table.open(wonInOne(rival));
      if (rival === "easy") {
        await table.press("button.resign");
        await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
      } else {
        await table.move("4.4x7.32");
      }
      await expect(page.locator("#ending")).toBeVisible();
      await expect(page.locator(".trophy")).toHaveCount(rival === "easy" ? 0 : 1);
    }
    await table.button("Menu").first().click();
    await table.button("Replay").first().click();
    await table.expect({ moves: 19 });
    const { shown } = await table.probe();
    await expect.poll(async () => (await table.probe()).shown).toBeGreaterThan(shown);
    await table.button("Menu").first().click();
    await table.button("Delete").first().click();
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await table.button("Profile").click();
    await expect(page.getByRole("table", { name: "Your results" }).locator("tbody tr")).toHaveText([
      /^Easy \(\d+\)001$/,
      /^Hard \(\d+\)200$/,
    ]);
  },
);

test("a move makes a sound, unless that is muted", async ({ page, table }) => {
  await listen(page);
  await table.open();
  expect(await tones(page)).toBe(0);
  await table.move("4.0-3.1");
  expect(await tones(page)).toBeGreaterThan(0);
  await table.button("Mute").click();
  await page.reload();
  await table.ready();
  await expect(table.button("Mute")).toHaveAttribute("aria-pressed", "true");
  await table.move("4.4-4.5");
  expect(await tones(page)).toBe(0);
});

test("a tab in the background signals the player's turn", async ({ page, table }) => {
  const setHidden = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await listen(page);
  await table.open("index.html?game=dragons&seats=human,easy");
  await setHidden(true);
  await table.move("4.0-3.1");
  await table.expect({ moves: 2 });
  await expect(page).toHaveTitle(/^● Your turn/);
  expect(await tones(page)).toBe(2);
  await setHidden(false);
  await expect(page).toHaveTitle("Retrograde: Dragons · Retro Tabletop");
});
