import { said, translated } from "../../browser/language.ts";
import { expect } from "../../browser/site.ts";
import { linkTo, recorded } from "../../browser/table.ts";
import { test, touch } from "../../browser/tour.ts";
import { atWar, crowded } from "./player.ts";

test.use({ ...touch, reducedMotion: "reduce" });
test.describe.configure({ timeout: 400_000 });

test("Fleets", async ({ page, table, fleetsPlayer, look }) => {
  await table.open("index.html?game=fleets&seats=human,easy");
  await look("fleets-decks");
  await table.press("button.decks");
  await table.button("Copy").first().click();
  await look("fleets-builder");
  await table.button("Cards").click();
  await look("fleets-catalogue");
  await table.button("Done").click();
  await look("fleets-shelf");
  await page
    .getByRole("dialog")
    .getByRole("button", { name: translated("Play") })
    .click();
  await table.middleOf("button.end");
  await look("fleets-start");

  await table.open(linkTo(crowded("maneuvers").replace("position", "chance 2 6 1\nposition")));
  await fleetsPlayer.pickShip("B1", "s1");
  await table.press("B2");
  await look("fleets-flying");
  await table.press("button.cancel");
  await table.press("close.s7");
  await look("fleets-aiming");
  await fleetsPlayer.choose("shoot");
  await look("fleets-rolled");
  await table.open(linkTo(atWar));
  const unspaced = (text) => text.replace(/\s/g, "");
  expect(unspaced(await table.lettering())).toContain(
    unspaced(said("fleets.card.accelerated-assembly-lines")),
  );
  await look("fleets-war");
  await table.open(linkTo(crowded("construction")));
  await table.press("hand.battleship");
  await look("fleets-building");
  await table.press("button.cancel");
  await fleetsPlayer.choose("end", () => fleetsPlayer.has("button.confirm"));
  await look("fleets-warning");
  await table.press("button.cancel");
  await table.press("A1");
  await table.press("A1");
  await look("fleets-card");
  await table.press("sheet");
  await table.press("piles");
  await look("fleets-piles");
  await table.button("Text view").click();
  await look("fleets-text");
  await table.open(linkTo(recorded("fleets-earth-mars")));
  await expect(table.button("Rematch")).toBeVisible();
  await look("fleets-ending");
});
