// The dailies, the searched puzzles and the missions.
import { readFileSync } from "node:fs";
import { exported, importFile } from "./files.ts";
import { games } from "./games.ts";
import { expect, test } from "./site.ts";
import { linkTo } from "./table.ts";

test.use({ reducedMotion: "reduce" });

const listed = (game, file) =>
  JSON.parse(readFileSync(`assets/games/${game}/${file}.json`, "utf8"));
const frozen = (name) => readFileSync(`tests/frozen/4/${name}.txt`, "utf8");
const coach = ({ page }) => page.locator("#coach");
const tile = ({ page }, game) =>
  page.locator(".today").getByRole("button", { name: new RegExp(game, "i") });

async function playAll(table, moves, step = 1) {
  const { moves: first } = await table.probe();
  for (const [at, move] of moves.entries()) {
    await table.expect({ moves: first + at * step });
    await table.type(move);
  }
}

/** The list's first is that of 1 January 2026. */
async function solveDragons(table, day, slip) {
  await table.page.goto(`index.html?game=dragons&mode=daily&date=2026-01-0${day}&view=text`);
  const line = listed("dragons", "dailies")[day - 1].line.split(" ");
  if (slip) {
    await table.page.locator(`[data-move]:not([data-move="${line[0]}"])`).first().click();
    await expect(coach(table)).toContainText("Not that one");
    await table.page.reload();
  }
  const own = line.filter((_, at) => at % 2 === 0);
  await table.page.locator("[data-move]").first().waitFor();
  await playAll(table, own, 2);
  await expect(coach(table)).toContainText("Solved!");
  return own.length;
}

test("the lobby has today's daily of every game, and each opens with its par", async ({
  page,
  table,
}) => {
  for (const game of games) {
    await page.goto("index.html");
    await tile(table, game).click();
    await table.ready();
    await expect(page.locator("#bar h1")).toHaveText(/^Daily \d\d? [A-Z].*[pP]ar [1-9]/);
    await expect(table.button("Hint")).toHaveCount(0);
  }
  for (const date of ["2025-12-31", "2999-01-01", "2026-02-30"]) {
    await page.goto(`index.html?game=dragons&mode=daily&date=${date}`);
    await expect(page.locator("#notices")).toContainText(`There is no daily for “${date}”`);
  }
});

test("a daily puzzle counts slips and streaks, and two devices' days merge", async ({
  page,
  table,
}) => {
  await page.clock.setFixedTime(new Date("2026-01-02T09:00"));
  const position = encodeURIComponent(listed("dragons", "dailies")[1].position);
  await page.goto(`index.html?game=dragons&mode=analysis&position=${position}`);
  await expect(page.locator("#notices")).toContainText("once you have finished it");
  const par = await solveDragons(table, 2, true);
  await table.button("Share result").click();
  const result = await page.getByRole("dialog").getByRole("textbox").inputValue();
  expect(result).toContain(`2026-01-02\n${par + 1} moves, par ${par}\n🟥${"🟩".repeat(par)}\n`);
  expect(result.split("\nhttp")[0]).not.toMatch(/\d\.\d/);
  await page.keyboard.press("Escape");
  await table.button("Analyse").click();
  await page.locator("#analysis").waitFor();
  await page.goto("index.html");
  const backup = await exported(page, table.button("Export everything"));

  await page.evaluate(() => localStorage.clear());
  await page.clock.setFixedTime(new Date("2026-01-03T23:00"));
  for (const day of [1, 2, 3]) await solveDragons(table, day);
  await expect(coach(table)).toContainText("Streak: 1 day.");
  await page.goto("index.html");
  await table.button("Import a match").click();
  await importFile(page, backup);
  await table.button("Done").click();
  await expect(tile(table, "dragons")).toHaveAccessibleName(/Streak: 2 days/);
  await table.button("Archive").click();
  await expect(table.button(`2 January 2026: ${par + 1} moves, par ${par}`)).toBeEnabled();
  await expect(table.button("4 January 2026")).toBeDisabled();
  await page.clock.setFixedTime(new Date("2026-01-05T00:10"));
  await page.reload();
  await expect(tile(table, "dragons")).toHaveAccessibleName(/New today$/);
});

test("a daily floor's par is what the computer scores on it", async ({ page, table }) => {
  await page.clock.setFixedTime(new Date("2027-03-06T12:00"));
  await page.goto("index.html?game=rogues&mode=daily&view=text");
  await playAll(table, frozen("daily-rogues").match(/(?<=^0 ).*/gm));
  // 10 for each of the four Rogues, and 5 for each round short of twelve.
  const round = Number(/^reached .*round=(\d+)/m.exec(frozen("daily-rogues"))[1]);
  const score = 40 + 5 * Math.max(12 - round, 1);
  await expect(page.locator("#ending")).toContainText(
    new RegExp(`Total${score}.*the par of \\d+Streak: 1 day`),
  );
  const par = /par of (\d+)/.exec(await page.locator("#ending").textContent())[1];
  await table.button("See how the computer did it").click();
  await page.locator("#analysis").waitFor();
  await page.keyboard.press("End");
  await expect(page.locator(".evaluation strong")).toHaveText(new RegExp(`\\b${par} points`));
  await page.goto("index.html");
  await expect(tile(table, "rogues")).toContainText(`${score} points, par ${par}`);
});

test("a Fleets puzzle takes any order that keeps the odds, and gives the dice to win", async ({
  page,
  table,
}) => {
  const puzzles = listed("fleets", "puzzles");
  const ships = ({ moves }) => new Set(moves.map((move) => move.split(" ")[1])).size;
  const at = puzzles.findIndex(
    (one) => one.moves.every((move) => move.startsWith("bombard")) && ships(one) === 2,
  );
  await page.goto(`index.html?game=fleets&puzzle=${at + 1}&view=text`);
  await table.type("end");
  await expect(coach(table)).toContainText(
    `leaves a chance of 0%, and ${Number(puzzles[at].goal.toFixed(1))}%`,
  );
  await table.type("bombard s99 A1 1");
  await expect(page.locator("#text-view [role=alert]")).not.toBeEmpty();
  await table.expect({ moves: 0 });
  await table.type(puzzles[at].moves.at(-1));
  await table.expect({ moves: 1 });
  await expect(async () => {
    if (await table.button("Show me").isVisible()) {
      await table.button("Show me").click();
      await table.button("Play it").click();
    }
    await expect(coach(table)).toContainText("Solved!", { timeout: 500 });
  }).toPass();
  await expect(page.locator("#moves")).toContainText("is destroyed");
  await table.button("Analyse").click();
  await expect(page.locator(".evaluation li").first()).toBeVisible();
});

test("a Rogues puzzle takes any program that sinks enough", async ({ page, table }) => {
  const puzzles = listed("rogues", "puzzles");
  const at = puzzles.findIndex(({ moves: [run] }) => run.split(" ").length < 6);
  const [run, ...answers] = puzzles[at].moves;
  await page.goto(`index.html?game=rogues&puzzle=${at + 1}&view=text`);
  await table.type("run");
  await expect(coach(table)).toContainText("That sinks none");
  await playAll(table, [`${run} left`, ...answers]);
  await expect(coach(table)).toContainText("Solved!");
  await page.goto("index.html");
  await table.lobbyButton("Rogues", "Puzzles").click();
  await expect(table.button(`Puzzle ${at + 1}, solved`)).toBeVisible();
});

test("a mission earns stars and opens the next, and a finished record earns none", async ({
  page,
  table,
}) => {
  await table.open(linkTo(frozen("mission-02").replace(/^player .*\n/m, "")));
  await page.goto("index.html?game=rogues&mode=campaign&view=text");
  await expect(page.getByRole("dialog")).toContainText("The campaign is ours");
  await expect(page.getByRole("dialog")).toContainText("0 of 36 stars");
  await table.button("Mission 5, still ahead").click();
  await table.button("Play mission 1").click();
  await expect(page.locator("#bar h1")).toHaveText("Mission 1");
  await expect(table.button("Undo")).toHaveCount(0);
  await table.button("Menu").click();
  await table.lobbyButton("Rogues", "Campaign").click();
  await table.button("Resume mission 1").click();

  // The record's Calamities are scripted, so that its moves still win.
  const id = await page
    .waitForURL(/match=/)
    .then(() => new URL(page.url()).searchParams.get("match"));
  const script = frozen("mission-01").match(/^chance .*/gm) ?? [];
  await page.evaluate(
    ([key, lines]) => {
      const save = JSON.parse(localStorage[key]);
      localStorage[key] = JSON.stringify({ ...save, record: `${save.record}\n${lines}` });
    },
    [`retro-tabletop::match:${id}`, script.join("\n")],
  );
  await page.reload();
  await page.locator("[data-move]").first().waitFor();
  await playAll(table, frozen("mission-01").match(/(?<=^0 ).*/gm));
  await expect(page.locator("#ending").getByRole("img", { name: "3 stars" })).toBeVisible();
  await table.button("Level map").click();
  await expect(page.getByRole("dialog")).toContainText("3 of 36 stars");
  await expect(table.button("Play mission 2")).toBeVisible();
});
