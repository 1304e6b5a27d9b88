import { expect } from "../../browser/site.ts";
import { linkTo } from "../../browser/table.ts";
import { test, touch } from "../../browser/tour.ts";
import { busyFloor, rogues } from "./player.ts";

test.use({ ...touch, reducedMotion: "reduce" });
test.describe.configure({ timeout: 400_000 });

test("Rogues", async ({ table, roguesPlayer, look }) => {
  await table.open("index.html?game=rogues&seats=human,hard,hard,hard");
  await look("rogues-retro");
  await roguesPlayer.choose("card.treadbot");
  await table.middleOf("button.place f7");
  await look("rogues-place");

  await table.open(linkTo(busyFloor("option timer off")));
  await roguesPlayer.write("f1 shove right f2");
  await expect.poll(() => roguesPlayer.draft(3)).not.toBe("");
  await table.press("piece.grillbot3");
  await table.press("forecast");
  await look("rogues-forecast");
  await table.press("deck");
  await look("rogues-deck");
  await table.press("crew.1");
  await look("rogues-crew");
  await table.button("Text view").click();
  await look("rogues-text");

  await table.open(
    linkTo(
      rogues(`seats 1
option scenario first-shift
position round=2 catastrophes=1 crate1=h7 lasbot1=a1.n.stunned | treadbot=g7.e card=lasbot
chance catastrophe catastrophe`),
    ),
  );
  await roguesPlayer.run("f1");
  await table.middleOf("card.armour");
  await look("rogues-upgrade");
  await roguesPlayer.choose("card.armour");
  await expect(table.button("Play again")).toBeVisible();
  await look("rogues-ending");
});
