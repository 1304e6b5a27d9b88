// Choosing the computer's deck in the set-up dialog.
import { desktop, expect, test } from "../../browser/site.ts";

test.use({ ...desktop, reducedMotion: "reduce" });

const deckOf = (page) => page.getByRole("combobox", { name: /: deck$/ });
const latestRecord = (page) =>
  page.evaluate(
    () =>
      Object.keys(localStorage)
        .filter((key) => key.includes("match:"))
        .map((key) => JSON.parse(localStorage[key]))
        .sort((a, b) => b.updated - a.updated)[0].record,
  );

async function openDialog(table) {
  await table.page.goto("index.html");
  await table.lobbyButton("Fleets", "Play the computer").click();
}

test("the computer plays the deck that it is given, in the rematch too, and the choice is remembered", async ({
  page,
  table,
}) => {
  await openDialog(table);
  await expect(deckOf(page)).toHaveValue("");
  await deckOf(page).selectOption({ label: "Mars Raiders" });
  await table.button("Start").click();
  await table.press("deck.earth-lance");
  await expect
    .poll(() => latestRecord(page))
    .toMatch(/^1 deck mars missile-frigate .*^0 deck earth /ms);
  await table.press("button.resign");
  await table.button("Resign").click();
  await table.button("Rematch").click();
  await expect.poll(() => latestRecord(page)).toMatch(/^0 deck mars missile-frigate /m);
  await openDialog(table);
  await expect(deckOf(page)).toHaveValue("mars-raiders");
  await page
    .getByRole("combobox", { name: /^Who plays/ })
    .last()
    .selectOption("human");
  await expect(deckOf(page)).toHaveCount(0);
});

test("the computer can be given a finished deck of the player's own", async ({ page, table }) => {
  await page.goto("index.html");
  await table.lobbyButton("Fleets", "Decks").click();
  await table.button("Copy").first().click();
  await page.getByLabel("Deck name").fill("<b>Mine</b>");
  await table.button("Done").click();
  await openDialog(table);
  await deckOf(page).selectOption({ label: "<b>Mine</b>" });
  await table.button("Start").click();
  await table.press("deck.mars");
  await expect
    .poll(() => latestRecord(page))
    .toMatch(/^1 deck earth asteroid-colony-2122 supergiant /m);
});
