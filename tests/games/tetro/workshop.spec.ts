import { expect, phone } from "../../browser/site.ts";
import { test } from "../../browser/workshop.ts";

test.use({ reducedMotion: "reduce" });

test("a board is painted by pointer and keys, and played", async ({ page, table, workshop }) => {
  await workshop.open("game=tetro");
  await workshop.press("Add a copy");
  await workshop.field("Name").fill("Real Box");
  await workshop.press("Gold square");
  await workshop.square("a1").hover();
  await page.mouse.down();
  for (const name of ["b1", "c1"]) await workshop.square(name).hover();
  await page.mouse.up();
  const floor = async () => (await workshop.pack()).games.tetro.boards["board-a"].at(-1);
  expect(await floor()).toBe("*$$$.....*");
  await workshop.press("Undo");
  expect(await floor()).toBe("*........*");

  await workshop.press("Meeple");
  await page.getByRole("combobox", { name: "Worth" }).selectOption("7");
  await workshop.square("g1").focus();
  for (const key of ["ArrowRight", "Space"]) await page.keyboard.press(key);
  await expect(workshop.square("h1")).toHaveAccessibleName("h1: Meeple worth 7, Blue half row");
  await page.getByRole("combobox", { name: "Columns" }).selectOption("6");
  await expect(page.locator(".painting-field")).toContainText(
    "The objective Outskirts counts column h",
  );
  await workshop.press("Undo");

  await workshop.press("Play it");
  await table.ready();
  expect(await table.savedRecord()).toMatch(/^option side board-a$/m);
  const stored = Object.entries(await table.saves()).filter(([key]) => key.includes(":pack:"));
  expect(String(stored)).toContain("*.......7*");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a shape is painted by touch, and must be in one piece", async ({ page, workshop }) => {
    await workshop.open("game=tetro&part=shapes");
    await workshop.square("d4").tap();
    await expect(page.locator(".painting-field")).toContainText("its squares must be joined");
    await workshop.square("c4").tap();
    await expect(workshop.status).toContainText("no faults");
    await workshop.square("a4").tap();
    expect((await workshop.pack()).games.tetro.shapes).toEqual([
      { letter: "D", rows: [".###", "....", "....", "...."] },
    ]);
  });
});
