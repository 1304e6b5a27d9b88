// `npm run test:firefox`: the stock browser, over WebDriver BiDi.
import { expect, test } from "./site.ts";

for (const game of ["dragons", "tetro", "fleets", "rogues"]) {
  test(`${game}: the lesson is played on the canvas, and a computer in the text view`, async ({
    page,
    table,
  }) => {
    await table.open(`index.html?game=${game}&mode=lesson`);
    await page.screenshot({ path: `build/screenshots/firefox-${game}.png` });
    await table.followThePointer();
    await table.expect({ finished: true });

    await table.button("Play a match").click();
    await expect(page).toHaveURL(/match=/);
    await table.button("Text view").click();
    for (let move = 0; move < 6; move++) await table.playFirstListed();
    const { moves } = await table.probe();
    expect(moves).toBeGreaterThan(6);
    await table.button("Share").click();
    if (game === "tetro" || game === "fleets") await table.button("Go ahead").click();
    const link = await page.getByLabel("Link", { exact: true }).inputValue();
    for (const address of [page.url(), link]) {
      await page.goto("licences.txt");
      await page.goto(address);
      await expect.poll(async () => (await table.probe()).moves).toBeGreaterThanOrEqual(moves);
    }
  });
}
