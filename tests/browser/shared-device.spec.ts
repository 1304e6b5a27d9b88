// Several people at one device: whose secrets show, in whose name things are done, and the clocks.
import { fleets } from "../games/fleets/player.ts";
import { rogues } from "../games/rogues/player.ts";
import { tetro } from "../games/tetro/player.ts";
import { desktop, expect, test } from "./site.ts";
import { dragons, linkTo } from "./table.ts";

test.use({ ...desktop, reducedMotion: "reduce" });

const named = "player 0 human Ann\nplayer 1 human Łucja";
const secrets = /Battleship|University|Elite Fighter|Booster/;
const war = fleets(`${named}
position phase=research | hand=battleship deck=university,university ; earth ; moon-1212 | hand=elite-fighter deck=booster-rockets ; mars
0 research A2`);

for (const view of ["table", "text"]) {
  for (const [action, label] of [
    ["offer-draw", "Offer a draw"],
    ["undo", "Undo"],
  ]) {
    test(`in the ${view} view, nothing secret is up while another person is asked about ${action}`, async ({
      page,
      table,
    }) => {
      await table.open(linkTo(war));
      await table.takeDevice();
      await table.button("Hint").click();
      await table.button("Play it").waitFor();
      expect(await page.locator("body").innerHTML()).toMatch(secrets);
      if (view === "text") {
        await table.button("Text view").click();
        await table.button(label).click();
      } else {
        await table.press(`button.${action}`);
      }
      await expect(page.getByRole("dialog")).toContainText("Does Łucja accept?");
      expect(await page.locator("body").innerHTML()).not.toMatch(secrets);
      if (view === "table") expect(await table.lettering()).not.toMatch(secrets);
      await expect(page.locator("#coach")).toBeHidden();
      await table.button("Decline").click();
      await expect(page.locator("#cover h2")).toHaveText("Pass to Ann");
      expect(await page.locator("body").innerHTML()).not.toMatch(secrets);
    });
  }
}

test("the spy's report is shown to its player, and to nobody else", async ({ page, table }) => {
  await table.open(
    linkTo(
      fleets(`${named}\nposition | deck=battleship ; earth | ; mars ; espionage-agency\n0 end`),
    ),
  );
  await expect(page.locator("#toast")).toBeHidden();
  await table.takeDevice();
  await expect(page.locator("#toast")).toContainText("Battleship");
  await table.press("button.offer-draw");
  await page.getByRole("dialog").waitFor();
  expect(await page.locator("body").innerHTML()).not.toContain("Battleship");
});

test("a draw is offered in the offerer's name, stops the clock, and can be withdrawn", async ({
  page,
  table,
}) => {
  await page.clock.install();
  await table.open(linkTo(dragons(`${named}\noption clock 5+0\n0 7.0-7.1`)));
  expect(await table.lettering()).toContain("Łucja to move");
  await table.button("Hint").click();
  await table.press("button.offer-draw");
  await expect(page.getByLabel("Ann")).toBeChecked();
  await table.button("Offer a draw").click();
  await expect(page.getByRole("dialog")).toContainText("Ann offers a draw. Does Łucja accept?");
  await expect(page.locator("#coach")).toBeHidden();
  await page.clock.fastForward("10:00");
  await table.button("Withdraw").click();
  await expect.poll(() => table.savedRecord()).not.toContain("offer-draw");
  await table.expect({ finished: false });
  await table.press("button.resign");
  await page.getByLabel("Ann").check();
  await table.button("Resign").click();
  await expect(page.locator("#ending")).toContainText("Łucja winsAnn resigned.");
});

test("a round's timer waits behind the rules, and runs again after them", async ({
  page,
  table,
}) => {
  await page.clock.install();
  await table.open(linkTo(rogues("seats 1\noption timer on\n0 quick")));
  await expect
    .poll(async () => {
      await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
      return (await table.probe()).clocks[0];
    })
    .toBeLessThan(60_000);
  await table.button("How to play").click();
  await page.getByRole("dialog").waitFor();
  await page.clock.fastForward("05:00");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await table.expect({ moves: 1 });
  await page.clock.fastForward("01:01");
  await expect.poll(() => table.savedRecord()).toContain("time-up 0");
});

test("one of three who leaves can hand over, and is told if the game ends for all", async ({
  page,
  table,
}) => {
  await table.open(linkTo(tetro(`seats 3\n${named}`)));
  await table.takeDevice();
  expect(await table.lettering()).toContain("Łucja: Choose");
  await table.press("button.resign");
  await expect(page.getByRole("dialog")).toContainText("the game ends for everyone");
  await table.button("Hand the seat to a computer").click();
  await table.expect({ moves: 1, finished: false });
  expect(await table.savedRecord()).toContain('player 1 medium "Łucja"');
  await table.takeDevice();
  await table.press("button.resign");
  await table.button("Resign").click();
  await expect(page.getByRole("table", { name: "Scorepad" })).toBeVisible();
  await expect(page.locator("#ending")).toContainText("Player 3 gave up, and is not ranked.");
});
