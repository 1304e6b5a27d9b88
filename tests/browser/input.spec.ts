// Keys, double presses and Back, where they meet the rest of the page.
import { fleets } from "../games/fleets/player.ts";
import { rogues } from "../games/rogues/player.ts";
import { desktop, expect, test } from "./site.ts";
import { dragons, linkTo } from "./table.ts";

test.use({ ...desktop, reducedMotion: "reduce" });

const soloRound = linkTo(rogues("seats 1\noption timer off\n0 quick"));

test("the keys work after Start, Continue, a reload, a hint and a dialog", async ({
  page,
  table,
}) => {
  const moveByKeys = async () => {
    await table.ready();
    const { moves } = await table.probe();
    for (const key of ["ArrowRight", "Enter", "ArrowRight", "Enter"]) {
      await page.keyboard.press(key);
      await table.settle();
    }
    await table.expect({ moves: moves + 1 });
  };
  await page.goto("index.html");
  await table.lobbyButton("Dragons", "Play a friend").click();
  await table.button("Start").click();
  await moveByKeys();
  await table.button("Menu").click();
  await table.button("Continue").click();
  await moveByKeys();
  await page.reload();
  await moveByKeys();
  await table.button("Hint").press("Enter");
  await moveByKeys();
  await table.button("Settings").click();
  await table.button("Done").click();
  await moveByKeys();
});

test("shortcuts go by their place on French and Russian keyboards", async ({ page, table }) => {
  await table.open(soloRound);
  await page.locator("#canvas").dispatchEvent("keydown", { key: "&", code: "Digit1" });
  await table.expect({ drafts: ["run f1"] });
  await page.locator("#canvas").dispatchEvent("keydown", { key: "ф", code: "KeyA" });
  await table.expect({ drafts: ["run f1 left"] });
});

test("G twice plays one round", async ({ page, table }) => {
  await page.clock.install();
  await table.open(soloRound);
  await page.keyboard.press("1");
  await table.expect({ drafts: ["run f1"] });
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const _ of [1, 2]) {
    await page.keyboard.press("g");
    await page.clock.runFor(100);
  }
  expect((await table.savedRecord()).match(/^0 run.*/gm)).toEqual(["0 run f1"]);
});

test("Undo takes back the whole of one press, after a reload too", async ({
  page,
  table,
  fleetsPlayer,
}) => {
  await table.open(
    linkTo(
      fleets(
        "player 1 easy\nposition phase=construction | hand=supergiant ; earth ; moon-1212 | ; mars",
      ),
    ),
  );
  await table.press("hand.supergiant");
  await fleetsPlayer.choose("build");
  await table.expect({ moves: 2 });
  await page.reload();
  await table.ready();
  await table.press("button.undo");
  await table.expect({ moves: 0 });
});

test("a right click calls a drag off", async ({ page, table }) => {
  await table.open();
  const [from, to] = [await table.middleOf("4.0"), await table.middleOf("3.1")];
  for (const isCalledOff of [true, false]) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 4 });
    await table.settle();
    if (isCalledOff) await page.mouse.click(to.x, to.y, { button: "right" });
    await page.mouse.up();
    await table.settle();
    await page.keyboard.press("Escape");
    await table.settle();
    await table.expect({ moves: isCalledOff ? 0 : 1 });
  }
});

test("Back closes a dialog, and leaves the screen only when there is none", async ({
  page,
  table,
}) => {
  await page.goto("index.html");
  await table.button("Settings").click();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await table.lobbyButton("Dragons", "Play a friend").click();
  await table.button("Start").click();
  await table.ready();
  await table.press("button.resign");
  await page.getByRole("dialog").waitFor();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await table.expect({ game: "dragons", finished: false });
  await table.button("Settings").click();
  await table.button("Done").click();
  await page.evaluate(() => history.back());
  await expect(table.button("Continue")).toBeVisible();
});

test("in very little room the table is scaled, and can still be played", async ({
  page,
  table,
}) => {
  await page.setViewportSize({ width: 512, height: 288 });
  await table.open("index.html?game=tetro&seats=human");
  expect((await table.probe()).spots.board.height).toBeGreaterThan(150);
  await table.open(linkTo(dragons("")));
  await table.move("4.0-3.1");
});
