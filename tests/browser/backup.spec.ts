// Backups, the history, and the warning that saves may be erased.

import { rogues } from "../games/rogues/player.ts";
import { exported, fillStorage, importFile } from "./files.ts";
import { long } from "./long.ts";
import { expect, test } from "./site.ts";
import { dragons, linkTo } from "./table.ts";

test.use({ reducedMotion: "reduce" });

const key = (name) => `retro-tabletop::${name}`;
const store = (page, entries) => page.evaluate((all) => Object.assign(localStorage, all), entries);
const smallThings = {
  [key("deck:mine")]: '{"format":1,"name":"Mine","cards":["mars"],"later":true}',
  [key("marks:lessons")]: '{"format":1,"items":["tetro"]}',
  [key("progress:tetro")]:
    '{"format":1,"campaign":{"id":"c","attempts":[{"match":"a","isPassed":true}],"current":null},"daily":{"2026-01-02":"b"}}',
  [key("table:BCDF2345")]:
    '{"format":1,"guest":{"token":"sixteen-letters!","name":"Bo"},"game":"tetro","isOver":false}',
  [key("preferences")]: '{"sound":"off","format":1}',
  [key("name")]: "Bo",
  [key("frame:shop")]: "",
  [key("of-a-later-version")]: "kept",
};

async function restore(table, backup) {
  await table.page.goto("index.html");
  await table.button("Import a match").click();
  await importFile(table.page, backup);
  const report = table.page.getByRole("dialog", { name: "Backup imported" });
  await expect(report).toBeInViewport();
  return report;
}

/** So many copies of one finished match, a day apart, as the entries of storage. */
async function manySaves(table, count) {
  await table.open(linkTo(dragons("match m\nplayer 0 human Al\nresign 1")));
  const raw = (await table.saves())[key("match:m")];
  await table.page.goto("index.html");
  await table.page.evaluate(() => localStorage.clear());
  const copy = (at) =>
    JSON.stringify({
      ...JSON.parse(raw.replace("match m", `match m${at}`).replaceAll("Al", at % 4 ? "Al" : "Bo")),
      updated: 1e12 + at * 864e5,
    });
  return Object.fromEntries(Array.from({ length: count }, (_, at) => [`m${at}`, copy(at)]));
}

test("a backup gives back every field of everything that was stored, and only once", async ({
  page,
  table,
}) => {
  await table.open("index.html?game=fleets&seats=human,link");
  await table.press("deck.earth");
  await table.expect({ moves: 1 });
  const posted = page.url();
  await table.open(linkTo(rogues("seats 1\noption timer off\n0 quick")));
  await page.keyboard.press("2");
  await table.expect({ drafts: ["run f2"] });
  await table.open("index.html?game=dragons&seats=human,online&broker=off");
  await page.goto("index.html");
  await store(page, smallThings);
  const before = await table.saves();
  for (const field of ["post", "drafts", "table"])
    expect(Object.values(before).join()).toContain(`"${field}":`);
  await table.button("Export everything").click();
  const backup = await exported(page, table.button("Go ahead"));

  await page.evaluate(() => localStorage.clear());
  await expect(await restore(table, backup)).toContainText("Added3 matches1 deck");
  expect(await table.saves()).toEqual(before);
  await expect(await restore(table, backup)).toContainText(
    /^Backup imported(Close)?Already here3 matches1 deck/,
  );
  expect(await table.saves()).toEqual(before);
  await table.open(posted);
  await expect(table.button("Send the link")).toBeVisible();
  await expect(page.locator("#cover")).toBeHidden();
});

test(
  "an old backup adds no stale copy, a newer one catches up, and one that has parted is kept once",
  long,
  async ({ page, table }) => {
    const backupOf = async (moves) => {
      await page.goto("index.html");
      await page.evaluate(() => localStorage.clear());
      await table.open(linkTo(dragons(`match m\nseed 1\n${moves}`)));
      await page.goto("index.html");
      return exported(page, table.button("Export everything"));
    };
    const lengths = async () =>
      Object.values(await table.saves())
        .map((raw) => JSON.parse(raw).moves)
        .sort();
    const [newer, parted, older] = [
      await backupOf("0 7.0-7.1\n1 7.32-7.33"),
      await backupOf("0 4.0-3.1"),
      await backupOf("0 7.0-7.1"),
    ];
    await restore(table, newer);
    expect(await lengths()).toEqual([2]);
    await expect(await restore(table, older)).toContainText("Already here1 match");
    for (const _ of [1, 2]) await restore(table, parted);
    expect(await lengths()).toEqual([1, 2]);
  },
);

test("what is faulty or does not fit is named, and the small things go in first", async ({
  page,
  table,
}) => {
  const matches = await manySaves(table, 30);
  matches.m0 = matches.m0.replace("resign 1", "0 7.0-7.9");
  const backup = {
    retroBackup: 1,
    matches,
    decks: { mine: smallThings[key("deck:mine")] },
    progress: { tetro: smallThings[key("progress:tetro")] },
  };
  await page.evaluate(() => localStorage.setItem("room", "x".repeat(6000)));
  await fillStorage(page);
  await page.evaluate(() => localStorage.removeItem("room"));
  const report = await restore(table, JSON.stringify(backup));
  const kept = Object.keys(await table.saves());
  expect(kept).toEqual(
    expect.arrayContaining([key("deck:mine"), key("progress:tetro"), key("match:m29")]),
  );
  const fitted = kept.filter((name) => name.includes("match:")).length;
  expect(fitted).toBeLessThan(20);
  await expect(report).toContainText(`Added${fitted} matches`);
  await expect(report.getByRole("list", { name: "No room" }).getByRole("listitem")).toHaveCount(
    29 - fitted,
  );
  await expect(report.getByRole("list", { name: "Faulty" })).toContainText(
    /Bo vs Azure.*At line \d+: The Spore/,
  );
});

test("a long import shows its progress, and closing it leaves nothing half done", async ({
  page,
  table,
}) => {
  const matches = await manySaves(table, 3000);
  await table.button("Import a match").click();
  await importFile(page, JSON.stringify({ retroBackup: 1, matches }));
  await page.waitForFunction(() => {
    const share = document.querySelector("dialog progress")?.value;
    if (share > 0 && share < 1) document.querySelector("dialog").close();
    return share > 0 && share < 1;
  });
  await expect(
    await restore(table, JSON.stringify({ retroBackup: 1, matches: { m0: matches.m0 } })),
  ).toContainText("Added1 match");
  expect(Object.keys(await table.saves())).toHaveLength(1);
});

test("the history filters and deletes many matches, and looking at one leaves its date", async ({
  page,
  table,
}) => {
  const saves = await manySaves(table, 160);
  await store(
    page,
    Object.fromEntries(Object.entries(saves).map(([id, raw]) => [key(`match:${id}`), raw])),
  );
  await table.open("index.html?match=m3");
  expect(JSON.parse((await table.saves())[key("match:m3")]).updated).toBe(1e12 + 3 * 864e5);
  await table.open("index.html?game=tetro");
  await page.goto("index.html");
  await expect(page.locator(".saves li")).toHaveCount(4);
  await table.button("History").click();
  await expect(page.getByRole("status")).toHaveText("161 matches");
  await page.getByLabel("Select all").check();
  await page.getByLabel("State").selectOption("Finished");
  await page.getByLabel("Search by player").fill("bo");
  await table.button("Delete 40 selected").click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("status")).toHaveText("No match");
  expect(Object.keys(await table.saves())).toHaveLength(121);
  await page.reload();
  await page.getByLabel("Game", { exact: true }).selectOption("Retro Tetro");
  await expect(page.locator(".saves li")).toHaveCount(1);
});

const browsers = {
  Safari: "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/604.1",
  Firefox: "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0",
};
for (const [name, userAgent] of Object.entries(browsers)) {
  test.describe(`as ${name}`, () => {
    test.use({ userAgent });

    test("saves that the browser may erase get a warning, which follows its answer", async ({
      page,
      table,
    }) => {
      await page.addInitScript(() => {
        window.asked = 0;
        navigator.storage.persisted = async () => Boolean(window.isGranted);
        navigator.storage.persist = async () => ++window.asked && Boolean(window.isGranted);
      });
      await table.open();
      await table.move("7.0-7.1");
      expect(await page.evaluate(() => window.asked)).toBe(name === "Firefox" ? 0 : 1);
      await table.button("Menu").click();
      const warning = page.getByRole("complementary", { name: "Your saves" });
      await expect(warning).toContainText(name === "Safari" ? "seven days" : "short of room");
      await table.button("Ask to keep them").click();
      await expect(warning).toContainText("would not promise");
      await page.evaluate(() => Object.assign(window, { isGranted: true }));
      await table.button("Ask to keep them").click();
      await expect(warning).toBeHidden();
      await page.reload();
      expect(await exported(page, table.button("Save a backup"))).toContain("7.0-7.1");
      await expect(warning).toBeHidden();
    });
  });
}
