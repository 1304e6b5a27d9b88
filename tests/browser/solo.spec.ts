// The campaign and the daily puzzle.

import { firstMoves, linesIn, tetro } from "../games/tetro/player.ts";
import { exported, importFile } from "./files.ts";
import { long } from "./long.ts";
import { expect, phone, test } from "./site.ts";
import { linkTo, recorded } from "./table.ts";

test.use({ ...phone, reducedMotion: "reduce" });

const map = "index.html?game=tetro&mode=campaign";
const livesIn = (place) => place.getByRole("img", { name: /li(fe|ves)$/ });

/** Puts a known deal in place of the open match's random one. */
async function redeal(table, record) {
  const id = new URL(table.page.url()).searchParams.get("match");
  await table.page.evaluate(
    ([key, text]) =>
      localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage[key]), record: text })),
    [`retro-tabletop::match:${id}`, record.replace("game tetro", `game tetro\nmatch ${id}`)],
  );
  await table.page.reload();
  await table.ready();
}

async function begin(table, name) {
  await table.button(name).click();
  await expect(table.page).toHaveURL(/match=/);
  await table.ready();
}

async function giveUp(table) {
  await table.press("button.resign");
  await expect(table.page.getByRole("dialog")).toContainText(/costs a life|back to level 1/);
  await table.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
}

async function backUp(table) {
  await table.page.goto("index.html");
  await table.button("Export everything").click();
  return exported(table.page, table.button("Go ahead"));
}

async function restore(table, backup) {
  await table.page.goto("index.html");
  await table.button("Import a match").click();
  await importFile(table.page, backup);
}

test("a level is resumed and passed, and the next is failed at the cost of a life", async ({
  page,
  table,
  tetroPlayer,
}) => {
  await page.goto("index.html");
  await table.lobbyButton("Tetro", "Campaign").click();
  await begin(table, "Play level 1");
  await expect(livesIn(page.locator("#bar"))).toHaveAccessibleName("2 lives");
  const record = recorded("tetro-level-01");
  const lines = linesIn(record);
  await redeal(table, firstMoves(record, 40));
  await tetroPlayer.playOut(lines.slice(40, 44));
  expect(await tetroPlayer.spotsFrom("button.")).toEqual(["resign"]);

  await page.goto(map);
  await begin(table, "Resume level 1");
  await table.expect({ moves: 44 });
  await tetroPlayer.playOut(lines.slice(44));
  await expect(page.getByRole("heading", { name: "Level 1 passed" })).toBeVisible();
  expect(await tetroPlayer.spotsFrom("demand.")).toEqual(["0.met", "1.met"]);
  await table.button("Level map").click();
  await begin(table, "Play level 2");

  // The last piece brings the 35th point, but no two trios.
  await redeal(table, tetro("seats 1\noption level 2\nposition round=24 card=I/O | coins=17"));
  expect(await tetroPlayer.spotsFrom("demand.")).toEqual(["0.unmet", "1.unmet"]);
  await tetroPlayer.drop("I a1 b1 c1 d1");
  await expect(page.locator("#ending")).toContainText("Level 2 failed");
  await expect(page.locator("#ending")).toContainText("That cost a life. You have 1 left.");
  await expect(livesIn(page.locator("#bar"))).toHaveAccessibleName("1 life");
  await expect(page.locator("#ending")).toContainText(
    "Not met: the same 3 colours joined in two separate places.",
  );
  expect(await tetroPlayer.spotsFrom("demand.")).toEqual(["0.met", "1.unmet"]);
  expect(await tetroPlayer.spotsFrom("button.")).toEqual([]);
  await page.reload();
  await table.button("Level map").click();
  await expect(livesIn(page.getByRole("dialog"))).toHaveAccessibleName("1 life");
  await expect(table.button("Level 1, passed")).toBeVisible();
  await expect(table.button("Play level 2")).toBeVisible();
});

test("a level outside the campaign is practice, and passes nothing", async ({ page, table }) => {
  await table.open(linkTo(recorded("tetro-level-01")));
  await expect(page.locator("#bar h1")).toHaveText("Level 1, practice");
  await expect(page.locator("#ending h2")).toHaveText("Practice: all demands met");
  await expect(page.locator("#ending")).not.toContainText("passed");
  await page.goto("index.html");
  await expect(page.locator(".saves li")).toContainText(/practice.*all demands met/);
});

test("resigning or deleting an attempt costs a life, and an old backup does not give it back", async ({
  page,
  table,
}) => {
  await page.goto(map);
  await begin(table, "Play level 1");
  const backup = await backUp(table);
  await table.button("Delete").click();
  await expect(page.getByRole("dialog")).toContainText("counts as failing the level");
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(table.button("Continue")).toHaveCount(0);
  await restore(table, backup);
  await table.button("Done").click();

  await page.goto(map);
  await expect(livesIn(page.getByRole("dialog"))).toHaveAccessibleName("1 life");
  await begin(table, "Play level 1");
  await giveUp(table);
  await table.button("Level map").click();
  await expect(livesIn(page.getByRole("dialog"))).toHaveAccessibleName("0 lives");
  await begin(table, "Play level 1");
  await giveUp(table);
  await expect(page.locator("#ending")).toContainText("back to level 1");
});

test("a backup carries the campaign to another browser, and asks before replacing another", async ({
  page,
  table,
}) => {
  await page.goto(map);
  await begin(table, "Play level 1");
  await redeal(table, recorded("tetro-level-01"));
  await table.button("Level map").click();
  await begin(table, "Play level 2");
  const backup = await backUp(table);

  await page.evaluate(() => localStorage.clear());
  await page.goto(map);
  await begin(table, "Play level 1");
  await restore(table, backup);
  await table.button("Use the backup’s").click();
  await table.button("Done").click();
  await table.lobbyButton("Tetro", "Campaign").click();
  await expect(table.button("Resume level 2")).toBeVisible();
});

test("a campaign that went two ways is not replaced unasked", long, async ({ page, table }) => {
  await page.goto(map);
  await begin(table, "Play level 1");
  const before = await table.saves();
  await redeal(table, recorded("tetro-level-01"));
  await table.button("Level map").click();
  await begin(table, "Play level 2");
  const passed = await backUp(table);

  await page.evaluate((stored) => {
    localStorage.clear();
    Object.assign(localStorage, stored);
  }, before);
  await page.goto(map);
  await begin(table, "Resume level 1");
  await giveUp(table);
  await expect(page.locator("#ending")).toContainText("That cost a life");
  await restore(table, passed);
  await table.button("Keep mine").click();
  await table.button("Done").click();
  await table.lobbyButton("Tetro", "Campaign").click();
  await expect(livesIn(page.getByRole("dialog"))).toHaveAccessibleName("1 life");
});

test("damaged progress is left alone until the player discards it", async ({ page, table }) => {
  await page.goto("index.html");
  await page.evaluate(() => localStorage.setItem("retro-tabletop::progress:tetro", '{"format":1,'));
  await table.lobbyButton("Tetro", "Campaign").click();
  await expect(page.getByRole("dialog")).toContainText("progress is damaged");
  await table.button("Cancel").click();
  expect(await exported(page, table.button("Export everything"))).toContain('{\\"format\\":1,');
  await table.lobbyButton("Tetro", "Campaign").click();
  await table.button("Discard it and start anew").click();
  await expect(table.button("Play level 1")).toBeVisible();
});

test("each date has one puzzle, the same for everyone, with a result to share", async ({
  page,
  table,
  tetroPlayer,
}) => {
  const openOn = async (time) => {
    await page.clock.setFixedTime(new Date(time));
    await table.open("index.html?game=tetro&mode=daily");
    return { address: page.url(), deal: (await table.savedRecord()).match(/^seed .*/m)[0] };
  };
  const first = await openOn("2027-03-04T00:10");
  expect(await openOn("2027-03-04T23:50")).toEqual(first);
  expect((await openOn("2027-03-05T00:10")).deal).not.toBe(first.deal);
  await page.evaluate(() => localStorage.clear());
  const stranger = await openOn("2027-03-04T12:00");
  expect(stranger.address).not.toBe(first.address);
  expect(stranger.deal).toBe(first.deal);

  await redeal(
    table,
    tetro("seats 1\noption daily 2027-03-04\nposition round=24 card=I/O | coins=9 objective=edges"),
  );
  await tetroPlayer.drop("I a1 b1 c1 d1");
  await table.button("Share result").click();
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(
    /^Retro Tetro, daily puzzle 2027-03-04\n28 points\nCoins: 10\nTall columns: 0\nGold squares: 0\nMeeple People: 17\nObjective: 1\n\d+ short of the par of \d+\nhttp.*mode=daily$/,
  );
});
