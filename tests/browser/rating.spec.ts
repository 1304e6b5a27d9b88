import { exported, importFile } from "./files.ts";
import { expect, test } from "./site.ts";

test.use({ reducedMotion: "reduce" });

async function resign(table) {
  await table.page.locator("#text-view").getByRole("button", { name: "Resign" }).click();
  await table.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
}

const duel = ({ page }, game = "dragons") =>
  page.goto(`index.html?game=${game}&seats=human,easy&view=text`);
const ending = ({ page }) => page.locator("#ending");

/** By Glickman's formulas: 1200 with a deviation of 350 loses to 1200 with one of 60, and drops by 175. */
const afterOneLoss = 1025;

test("a match is rated, unless it had a hint or an undo", async ({ page, table }) => {
  await duel(table);
  await table.button("Hint").click();
  await table.button("Play it").waitFor();
  await page.reload();
  await resign(table);
  await expect(ending(table)).toContainText("not rated");

  await duel(table);
  await table.playFirstListed();
  await table.button("Undo").click();
  await table.expect({ moves: 0 });
  await resign(table);
  await expect(ending(table)).toContainText("not rated");

  await duel(table);
  await resign(table);
  await expect(ending(table)).toContainText(`Your rating: ${afterOneLoss} (-175)`);
  await page.goto("index.html?screen=profile");
  await expect(page.getByRole("article", { name: "Dragons" })).toContainText(
    `Rating${afterOneLoss}?`,
  );
  await expect(page.getByRole("row", { name: "Easy (1200) 0 0 3" })).toBeVisible();
  await expect(page.locator(".profile")).toContainText("on the computers’ scale");
});

test("results go by deck, and two devices' results merge without counting one twice", async ({
  page,
  table,
}) => {
  const lose = async () => {
    await duel(table, "fleets");
    await table.type("deck mars-armada");
    await page.waitForFunction(() => window.retro.probe().moves >= 2);
    await resign(table);
    await expect
      .poll(async () => JSON.stringify(await table.saves()))
      .toContain(`${new URL(page.url()).searchParams.get("match")} fleets.deck.mars-armada`);
    await page.goto("index.html");
  };
  await lose();
  const shared = await table.saves();
  await lose();
  const backup = await exported(page, table.button("Export everything"));
  await page.evaluate((all) => {
    localStorage.clear();
    Object.assign(localStorage, all);
  }, shared);
  await lose();
  for (const _ of ["once", "again"]) {
    await table.button("Import a match").click();
    await importFile(page, backup);
    await table.button("Done").click();
  }
  await table.button("Profile").click();
  await expect(page.getByRole("row", { name: /^Mars Armada 0 0 3/i })).toBeVisible();
  expect((await page.locator(".plot .line").getAttribute("d")).split("L")).toHaveLength(4);
});

test("a player who keeps winning is offered a stronger level", async ({ page, table }) => {
  await page.goto("index.html");
  const items = ["easy", "medium", "medium", "hard"].map(
    (level, at) => `m${at} ${level} won ${Date.now() + at} rated`,
  );
  await page.evaluate(
    (text) => localStorage.setItem("retro-tabletop::marks:results:fleets", text),
    JSON.stringify({ format: 1, items }),
  );
  await page.reload();
  await table.lobbyButton("Fleets", /^Rating 1\d{3}\? · Expert fits you$/).click();
  await table.button("Play Expert, which fits you").click();
  await table.ready();
  expect(await table.savedRecord()).toContain("player 1 expert");
});
