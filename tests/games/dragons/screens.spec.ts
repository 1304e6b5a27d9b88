import { expect } from "../../browser/site.ts";
import { dragons, linkTo } from "../../browser/table.ts";
import { test, touch } from "../../browser/tour.ts";
import { midGame } from "./player.ts";

test.use({ ...touch, reducedMotion: "reduce" });
test.describe.configure({ timeout: 400_000 });

test("Dragons", async ({ page, table, look }) => {
  await table.open("index.html?game=dragons&seats=human,easy");
  await look("dragons-start");
  await table.button("More").click();
  await look("more");
  await table.button("What is this?").click();
  await page.keyboard.press("ArrowRight");
  await look("ask");
  await table.open(linkTo(midGame));
  await table.press("4.2");
  await table.press("5.8");
  await look("dragons-aiming");
  await table.button("Text view").click();
  await look("dragons-text");
  await table.open(linkTo(dragons("position 1 S7.1 H6.29 E7.63 s7.32 w7.7 h4.4\n1 7.7-7.4")));
  await look("dragons-attacked");
  await table.move("6.29-6.28");
  await table.move("7.4x7.1");
  await expect(table.button("Rematch")).toBeVisible();
  await look("dragons-ending");
  await table.button("More").click();
  await table.button("Share").click();
  await look("share");
});
