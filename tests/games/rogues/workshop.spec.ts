import { expect } from "../../browser/site.ts";
import { test } from "../../browser/workshop.ts";

test.use({ reducedMotion: "reduce" });

test("a floor is painted, with its fault at the square, and played", async ({
  page,
  table,
  workshop,
}) => {
  await workshop.open("game=rogues");
  await workshop.choose("First Shift");
  await workshop.press("Add a copy");
  await workshop.press("Wall");
  await workshop.square("a1").focus();
  await page.keyboard.press("Shift+ArrowUp");
  const { width, height } = await workshop.square("a1").boundingBox();
  await workshop.square("a1").click({ position: { x: width - 3, y: height / 2 } });
  await expect(workshop.square("a1")).toHaveAccessibleName(
    /wall to the north, wall to the east.*has a fault/,
  );
  await expect(page.locator(".painting-field")).toContainText("No Retro could reach “a1”.");
  await page.keyboard.press("Shift+ArrowUp");
  await expect(workshop.status).toContainText("no faults");
  const [floor] = (await workshop.pack()).games.rogues.scenarios;
  expect([floor.tiles, floor.plan.at(-2)]).toEqual([undefined, "|..|.. .. .. .. .. .. ..|"]);
  await workshop.press("Play it");
  await table.ready();
  expect(await table.savedRecord()).toContain("option scenario floor-a");
});

test("a changed tile shows in each of its four turns, and keeps its floors under a new name", async ({
  workshop,
}) => {
  await workshop.open("game=rogues&part=tiles");
  await workshop.square("a6").click();
  await workshop.field("Name").fill("real");
  await workshop.press("Floors");
  for (const corner of ["a12", "l12", "a1", "l1"])
    await expect(workshop.square(corner)).toHaveAccessibleName(/: Pit/);
  await expect(workshop.status).toContainText("no faults");
});
