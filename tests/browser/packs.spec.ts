import { readFileSync } from "node:fs";
import { playInText, probeOf } from "./hosting.ts";
import { expect, test } from "./site.ts";

test.use({ mayUseOwnHosts: true });

const house = readFileSync("tests/packs/house.json", "utf8");
const mark = "|L........3*";
const stored = (page) => page.evaluate(() => Object.values(localStorage).join("\n"));

async function begin(page, host, query) {
  await page.goto(`${host.home}index.html?view=text&${query}`);
  await page.locator("[data-move]").first().waitFor();
}

test("pack.json replaces boards, cards, scenarios and wording", async ({ page, table, host }) => {
  host.replies["/pack.json"] = house;
  await page.goto(host.home);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("House of <b>Games</b> #1");
  await table.lobbyButton("Retros vs Rogues", "Play a friend").click();
  await expect(page.getByLabel("Scenario").locator("option")).toHaveText(["The Annex"]);
  await page.keyboard.press("Escape");
  await table.lobbyButton("Retrograde: Fleets", "Decks").click();
  await expect(page.getByRole("dialog").locator("li")).toHaveText([/Café World/]);

  for (const game of ["tetro", "fleets", "rogues"]) {
    await begin(page, host, `game=${game}&seats=hard,human`);
    await playInText(page);
    await expect.poll(async () => (await probeOf(page)).moves).toBeGreaterThan(1);
  }
  await expect(page.locator("#text-view")).toContainText("The Annex");
  await begin(page, host, "game=tetro&level=1");
  expect(await table.savedRecord()).not.toContain("pack");
});

test("matches keep the pack that they began with, stored once, until the last is deleted", async ({
  page,
  table,
  host,
}) => {
  host.replies["/ours.json"] = house;
  for (let match = 0; match < 2; match++)
    await begin(page, host, "game=tetro&seats=human&pack=ours.json");
  await playInText(page);
  expect((await stored(page)).split(mark)).toHaveLength(2);

  host.replies["/ours.json"] = '{"retroPack": 1, "text": {"tetro.title": "Second Edition"}}';
  await page.reload();
  await expect(page.locator("#bar h1")).toHaveText("Block Party #1");
  await playInText(page);
  await table.button("Menu").click();
  await expect(page.getByRole("article", { name: "Second Edition" })).toBeVisible();
  for (const copies of [2, 1]) {
    await page.locator(".saves .delete").first().click();
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await expect.poll(async () => (await stored(page)).split(mark).length).toBe(copies);
  }
});

test("a backup and a link carry the pack to a site without it", async ({ page, table, host }) => {
  host.replies["/pack.json"] = house;
  await begin(page, host, "game=dragons");
  await playInText(page);
  await table.button("Share").click();
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();
  await page.keyboard.press("Escape");
  await table.button("Menu").click();
  const download = page.waitForEvent("download");
  await table.button("Export everything").click();
  const backup = await (await download).path();

  await page.goto(`index.html?storage=a${new URL(link).hash}`);
  await expect(page.locator("#bar h1")).toHaveText("Orbit Wyrms");
  await page.goto("index.html?storage=b");
  await table.button("Import a match").click();
  await page.locator("input[type=file]").setInputFiles(backup);
  await table.button("Done").click();
  await table.button("Continue").click();
  await expect(page.locator("#bar h1")).toHaveText("Orbit Wyrms");
});

test("the page names each fault of a pack, and plays on without it", async ({ page, host }) => {
  host.replies["/pack.json"] = house
    .replace('"rounds": 6', '"rounds": 0')
    .replace('"armor": 1', '"armor": "thick"');
  const faults = page.getByRole("alert").locator("li");
  await page.goto(host.home);
  await expect(faults).toHaveText([
    /^In games tetro: “rounds” must be/,
    /^In games fleets: In cards 4: .*“armor”/,
  ]);
  // One game is opened without the code that could check another's part.
  await begin(page, host, "game=tetro");
  await expect(faults).toHaveText([/^In games tetro: “rounds” must be/]);
  await expect(page.locator("#bar h1")).toHaveText("Retro Tetro");
  await page.goto(`${host.home}index.html?pack=lost.json`);
  await expect(page.getByRole("alert")).toContainText("lost.json could not be fetched");
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("the last copy of the pack serves", async ({ page, host }) => {
    host.replies["/pack.json"] = house;
    await page.goto(host.home);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    host.stop();
    await begin(page, host, "game=tetro");
    await expect(page.locator("#bar h1")).toHaveText("Block Party #1");
  });
});
