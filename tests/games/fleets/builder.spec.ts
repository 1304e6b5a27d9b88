// What goes wrong between a hand and the deck builder.
import { desktop, expect, test } from "../../browser/site.ts";

test.use({ ...desktop, reducedMotion: "reduce" });

const rows = (page) => page.locator(".order li");

async function copySample(table) {
  await table.page.goto("index.html");
  await table.lobbyButton("Fleets", "Decks").click();
  await table.button("Copy").first().click();
  await expect(rows(table.page)).toHaveCount(30);
}

test("a double tap removes one card, which Undo brings back, and keys say what they did", async ({
  page,
  table,
}) => {
  await copySample(table);
  const before = await rows(page).allTextContents();
  await rows(page)
    .first()
    .getByRole("button", { name: /^Remove/ })
    .dblclick();
  await expect(rows(page)).toHaveCount(29);
  await table.button("Undo").click();
  await expect(rows(page)).toHaveText(before);
  const name = await rows(page).first().locator(".card > span").first().textContent();
  await rows(page).first().locator(".card").press("ArrowDown");
  await expect(page.locator(".builder [aria-live]")).toContainText(new RegExp(`${name}.*2`));
});

test("a drag that rests at the list's edge scrolls it, and a right click calls it off", async ({
  page,
  table,
}) => {
  await copySample(table);
  const before = await rows(page).allTextContents();
  const list = page.locator(".order");
  const { x, y, height } = await list.boundingBox();
  await page.mouse.move(x + 80, y + 20);
  await page.mouse.down();
  await page.mouse.move(x + 80, y + height - 8);
  await expect
    .poll(() => list.evaluate((all) => all.scrollHeight - all.clientHeight - all.scrollTop))
    .toBeLessThan(50);
  await page.mouse.down({ button: "right" });
  await page.mouse.up();
  await expect(rows(page)).toHaveText(before);
});

test("with two people choosing, an unfinished deck can be opened again, and a finished one cannot", async ({
  page,
  table,
}) => {
  await copySample(table);
  await table.open("index.html?game=fleets&seats=human,human");
  await table.press("button.decks");
  await expect(table.button("Edit")).toHaveCount(0);
  await table.button("New deck").click();
  await table.button("Use Mars").click();
  await page.reload();
  await table.ready();
  await table.takeDevice();
  await table.press("button.decks");
  await table.button("Edit").click();
  await expect(page.getByRole("dialog", { name: "Deck builder" })).toContainText("this one has 0.");
});
