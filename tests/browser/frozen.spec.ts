// What released versions stored must open in every later one. Nothing in tests/frozen is ever
// edited: a new format gets a new folder.
import { readFileSync } from "node:fs";
import { importFile } from "./files.ts";
import { expect, test } from "./site.ts";

test.use({ reducedMotion: "reduce" });

const frozen = (name) => readFileSync(`tests/frozen/1/${name}`, "utf8");
const stored = JSON.parse(frozen("storage.json"));
const { "retro-tabletop::preferences": _, ...withoutSettings } = stored;
const positionIn = (record) => /^reached .*/m.exec(record)[0];
const recordOf = (id) => JSON.parse(stored[`retro-tabletop::match:${id}`]).record;
const unfinished = { dragons: 10, tetro: 60, fleets: 120, rogues: 1, packed: 1 };

const ways = {
  "in storage": (page) => page.evaluate((all) => Object.assign(localStorage, all), stored),
  async "in a backup"(page, table) {
    await table.button("Import a match").click();
    await importFile(page, frozen("backup.json"));
    await expect(page.getByRole("dialog")).toContainText("Added9 matches1 deck");
  },
};

for (const [way, restore] of Object.entries(ways)) {
  test(`matches, progress, results and decks of format 1 open ${way}`, async ({ page, table }) => {
    await page.goto("index.html");
    await restore(page, table);
    expect(await table.saves()).toEqual(way === "in storage" ? stored : withoutSettings);
    await page.goto("index.html?screen=history");
    await expect(page.locator(".saves li")).toHaveCount(9);
    await table.button("Menu").click();
    await table.button("Profile").click();
    await expect(page.getByRole("row", { name: /^Hard .*1 0 0/ })).toBeVisible();
    await table.button("Menu").click();
    await table.lobbyButton("Fleets", "Decks").click();
    await expect(page.getByRole("dialog")).toContainText("My EarthReady to play.");
    await page.goto("index.html?game=tetro&mode=campaign");
    await expect(page.getByRole("dialog").locator("footer")).toContainText("level 2");

    for (const [id, moves] of Object.entries(unfinished)) {
      await page.goto(`index.html?match=${id}&view=text`);
      await table.expect({ moves, finished: false });
      expect(positionIn(await table.savedRecord())).toBe(positionIn(recordOf(id)));
      expect(await table.savedRecord()).toContain("\nrules 1\n");
      if (id !== "packed") expect(await table.savedRecord()).toContain('human "Zoë #1"');
      if (id === "rogues") await table.expect({ drafts: ["run f2 left"] });
      await table.playFirstListed();
    }
  });
}

test("settings and a link of format 1 open", async ({ page, table }) => {
  await page.goto("index.html");
  await page.evaluate(
    ([key, all]) => localStorage.setItem(key, all[key]),
    ["retro-tabletop::preferences", stored],
  );
  await table.open(frozen("link.txt").trim());
  await table.expect({ game: "dragons", moves: 10 });
  expect(positionIn(await table.savedRecord())).toBe(positionIn(recordOf("dragons")));
  await table.button("Settings").click();
  await expect(page.getByLabel("Sound")).toHaveValue("off");
  await expect(page.getByLabel("Contrast")).toHaveValue("high");
});

test("an analysis, ratings, stars and dailies of the fourth folder open", async ({
  page,
  table,
}) => {
  await page.goto("index.html");
  const all = JSON.parse(readFileSync("tests/frozen/4/storage.json", "utf8"));
  await page.evaluate((keys) => Object.assign(localStorage, keys), all);
  await table.open("index.html?analysis=frozen");
  await expect(page.locator("#moves")).toContainText("7.33");
  await page.goto("index.html?screen=profile");
  const sheet = (name) => page.getByRole("article", { name });
  await expect(sheet("Fleets")).toContainText(/Wins in a row3.*Medium \(\d+\)614.*Earth Lance101/);
  await expect(sheet("Tetro")).toContainText("Best score52");
  await expect(sheet("Rogues")).toContainText("Stars4");
  await expect(sheet("Dragons")).toContainText(
    "Longest daily streak2Dailies finished2Dailies at par or better1",
  );
});
