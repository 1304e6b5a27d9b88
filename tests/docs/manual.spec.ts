// The manual's examples that need a browser.
import { expect } from "../browser/site.ts";
import { fileOf, test } from "../browser/workshop.ts";
import { blocks } from "./manual.ts";

test.use({ mayUseOwnHosts: true, reducedMotion: "reduce" });

test("each address in the manual opens its game", async ({ page, table }) => {
  expect(blocks("url").length).toBeGreaterThan(5);
  for (const { block } of blocks("url")) {
    await table.open(block.trim());
    await table.expect({ game: /game=(\w+)/.exec(block)[1] });
    await expect(page.locator("#notices")).toBeEmpty();
  }
});

test("the manual's element and frame each show a table", async ({ page, host }) => {
  expect(blocks("html")).toHaveLength(2);
  for (const { block } of blocks("html")) {
    host.replies["/shop.html"] = block.replaceAll("https://example.com/play/", host.home);
    await page.goto(`${host.origin}/shop.html`);
    await expect(page.frameLocator("iframe").locator("#bar h1")).toHaveText("Retro Tetro");
  }
});

test("the manual's spreadsheet changes its card", async ({ page, workshop }) => {
  await workshop.open("game=fleets");
  await page.getByLabel("Import CSV").setInputFiles(fileOf("cards.csv", blocks("csv")[0].block));
  await expect(page.getByLabel("Cost of Destroyer")).toHaveValue("3");
});
