// The log tells a story, and points at the table.
import { firstMoves } from "../games/tetro/player.ts";
import { desktop, expect, test } from "./site.ts";
import { dragons, linkTo, recorded } from "./table.ts";

test.use({ ...desktop, reducedMotion: "reduce" });

const pointedAt = async (table) =>
  Object.keys((await table.probe()).spots).filter((name) => name.startsWith("pointed."));
const withoutComputers = (name, moves) =>
  linkTo(firstMoves(recorded(name).replace(/^player .*\n/gm, ""), moves));

test("a line has its piece's picture, and pointing at it marks the table", async ({
  page,
  table,
  eye,
}) => {
  await table.open(linkTo(dragons("0 7.0-7.1\n1 7.32-7.33")));
  const line = page.locator("#moves li").first();
  await expect
    .poll(async () => (await eye.numbersOfColours(line.locator("canvas")))[0])
    .toBeGreaterThan(20);
  await line.hover();
  await expect.poll(() => pointedAt(table)).toEqual(["pointed.7.1"]);
  await page.mouse.move(5, 400);
  await expect.poll(() => pointedAt(table)).toEqual([]);
});

test("rounds are headings, nobody is merely ready, and a rival's line shows the rival's board", async ({
  page,
  table,
}) => {
  await table.open(withoutComputers("tetro-four-advanced", 70));
  await table.takeDevice();
  await expect(page.locator("#moves .heading")).toHaveText(
    Array.from({ length: 10 }, (_, round) => new RegExp(`Round ${round + 1}:`)),
  );
  await expect(page.locator("#moves")).not.toContainText(/is ready|has chosen/);
  const own = await table.lettering();
  await page.locator("#moves li", { hasText: "Player 4: Rod on a6 a7 a8" }).hover();
  await expect.poll(() => pointedAt(table)).toEqual(["pointed.a6", "pointed.a7", "pointed.a8"]);
  expect(await table.lettering()).not.toBe(own);
});

test("setting up a floor is not listed piece by piece", async ({ page, table }) => {
  await table.open(withoutComputers("rogues-four-seats", 48));
  await expect(page.locator("#moves .heading")).toHaveCount(7);
  await expect(page.locator("#moves")).not.toContainText(/starts at|moves every/);
});

test("ids are for the text view alone", async ({ page, table }) => {
  const id = /\b([AB]|[sp])\d+\b/;
  await table.open(withoutComputers("fleets-earth-mars", 130));
  await table.takeDevice();
  await table.press("B1");
  await expect(page.locator("#moves")).toContainText("Destroyer transfers to Earth.");
  expect(await page.locator("#moves").innerText()).not.toMatch(id);
  expect(await table.lettering()).not.toMatch(id);
  await table.button("Text view").click();
  await expect(page.locator("#moves")).toContainText("Destroyer (s4) transfers to Earth (A1).");
});
