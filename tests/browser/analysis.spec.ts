// The analysis board, and the review in it.

import { fleets } from "../games/fleets/player.ts";
import { exported, importFile } from "./files.ts";
import { games } from "./games.ts";
import { longUnless } from "./long.ts";
import { desktop, expect, phone, test } from "./site.ts";
import { dragons, linkTo, recorded } from "./table.ts";

test.use({ ...desktop, reducedMotion: "reduce" });

/** Azure takes an Elder, and loses the spore. */
const blunder = dragons(
  "player 0 easy\nposition 0 S7.40 H5.3 E7.10 s4.1 h7.9 e6.2 l6.3\n0 5.3-5.4\n1 7.9x7.10\n0 5.4x4.1",
);
const tab = ({ page }, name) => page.locator("#analysis nav").getByRole("button", { name });
const lines = ({ page }) => page.locator(".variations li");
const positionOf = ({ page }) => page.getByLabel("The position as text");

async function review(table, record) {
  await table.open(linkTo(record));
  await table.button("Review").click();
  await table.page.locator("#analysis").waitFor();
  await table.ready();
}

for (const game of games) {
  test(
    `${game} opens on an analysis, whose best line is played for every seat and kept`,
    longUnless(game === "fleets" || game === "rogues"),
    async ({ page, table }) => {
      await page.goto(`index.html?game=${game}&mode=analysis&view=text`);
      await page.locator(".evaluation li button").nth(2).click();
      await expect(page).toHaveURL(/analysis=/);
      const { moves } = await table.probe();
      expect(moves).toBeGreaterThanOrEqual(3);
      await expect(page.locator("#cover, dialog[open]").filter({ visible: true })).toHaveCount(0);
      await page.reload();
      await table.expect({ moves });
      await table.button("First position").click();
      await page.locator("[data-move]").last().click();
      await table.expect({ moves: 1 });
      await page.goto("index.html");
      await expect(page.locator(".analyses li")).toHaveCount(1);
      await expect(table.button("Continue")).toHaveCount(0);
    },
  );
}

test("a move from the middle of a match is a variation, which is saved, shared and deleted", async ({
  page,
  table,
}) => {
  await review(table, blunder);
  await tab(table, "Lines").click();
  await table.move("5.3-5.4");
  await expect(lines(table)).toHaveCount(1);
  await table.move("4.1-4.2");
  await table.move("7.40-7.41");
  await expect(lines(table)).toHaveText([
    /^The match as played3 moves/,
    /^Move 2: Azure: Spore .*4\.2.*2 moves/,
  ]);
  await expect(page.locator("#moves")).not.toContainText("takes");

  await table.button("Share").click();
  const link = await page.getByRole("dialog").getByRole("textbox").inputValue();
  await page.keyboard.press("Escape");
  await lines(table).first().getByRole("button").click();
  await expect(page.locator("#moves")).toContainText("takes the Spore");
  await table.expect({ moves: 1 });
  await table.button("Delete the line from move 2").click();
  await expect(lines(table)).toHaveCount(1);

  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await table.open(link);
  await table.expect({ moves: 3, finished: false });
  await tab(table, "Lines").click();
  await expect(lines(table)).toHaveCount(2);
});

test.describe("on a phone", () => {
  test.use(phone);
  test("the review lies beside the table, and its mistake is tried again", async ({
    page,
    table,
  }) => {
    await review(table, blunder);
    await expect(page.locator(".review li")).toContainText(/Move 2.*Played: Take the Elder /s);
    await expect(page.getByRole("img", { name: /ended at 0%/ })).toBeVisible();
    await expect(page.locator(".evaluation")).toContainText(/Gold: \d+% to win/);
    const [canvas, panel] = await Promise.all(
      ["#canvas", "#analysis"].map((id) => page.locator(id).boundingBox()),
    );
    expect(panel.y).toBeGreaterThanOrEqual(canvas.y + canvas.height - 1);

    await table.button("Try your mistakes again").click();
    await table.expect({ moves: 1 });
    await expect(page.locator("#analysis")).toBeHidden();
    await table.button("Text view").click();
    await table.type("7.9x7.10");
    await expect(page.locator("#coach")).toContainText("That is what was played");
    await table.expect({ moves: 1 });
    await table.button("Show me").click();
    const [, from, to] = /Better: .*?(\d\.\d+).*?(\d\.\d+)/.exec(
      await page.locator("#coach").textContent(),
    );
    await table.button("Done").click();
    await table.button("Try your mistakes again").click();
    await page.locator(`[data-move*="${from}"][data-move*="${to}"]`).click();
    await expect(page.locator("#coach")).toContainText("That is a good move");
    await table.expect({ moves: 2, finished: false });
  });
});

test("play goes on from a position of the review, and the match stays as it was", async ({
  page,
  table,
}) => {
  await review(table, blunder);
  await page.locator(".review li button").click();
  await tab(table, "Position").click();
  await table.button("Play on from here").click();
  await expect(page).toHaveURL(/\?match=/);
  expect(await table.savedRecord()).toMatch(/player 0 easy\n.*position 1 S7.40 H5.4 E7.10 s4.1/s);
  await table.button("Menu").click();
  await table.button("Review").click();
  await table.expect({ moves: 3, finished: true });
});

for (const name of ["tetro-two-seats", "fleets-earth-mars", "rogues-four-seats"]) {
  test(
    `${name} is reviewed with progress on show, and stepped through`,
    longUnless(name.startsWith("tetro")),
    async ({ page, table }) => {
      let release = () => {};
      const held = new Promise((done) => {
        release = done;
      });
      await page.context().route("**/worker-*.js", (route) => held.then(() => route.continue()));
      await review(table, recorded(name));
      await expect(page.getByRole("progressbar")).toBeVisible();
      release();
      await expect(page.locator(".review").getByRole("status")).toContainText(
        /costl|nothing clearly/,
        { timeout: 120_000 },
      );
      await expect(page.locator(".plot .mark")).toHaveCount(
        await page.locator(".review li").count(),
      );
      const length = recorded(name).match(/^\d /gm).length;
      await page.keyboard.press("End");
      await table.expect({ moves: length, finished: true });
      await page.keyboard.press(",");
      await table.expect({ moves: length - 1, finished: false });
      await expect(page.locator(".evaluation li").first()).toBeVisible();
    },
  );
}

test("dice are chosen or rolled, and the match's own stay", async ({ page, table }) => {
  await review(
    table,
    fleets(
      "position phase=maneuvers | ; earth ; s1=destroyer at=B1 orbital=1 | ; mars\nchance 1 1 1\n0 bombard s1 B1 3\nresign 0",
    ),
  );
  await page.keyboard.press(".");
  await tab(table, "Luck").click();
  await page.getByLabel("Result 1").selectOption("6");
  await expect(page.locator("#moves")).not.toContainText("Mars is destroyed");
  // Two hits of 2 damage are as much as Mars can take.
  await page.getByLabel("Result 3").selectOption("5");
  await expect(page.locator("#moves")).toContainText("Mars is destroyed");
  await expect(async () => {
    await table.button("Roll again").click();
    await expect(page.getByLabel("Result 2")).not.toHaveValue("1", { timeout: 100 });
  }).toPass();
  await tab(table, "Lines").click();
  await expect(lines(table)).toHaveCount(2);
  await lines(table).first().getByRole("button").click();
  await expect(page.locator("#moves")).toContainText("1 1 1");
});

test("a Dragons position is typed, and edited by dragging and by keys", async ({ page, table }) => {
  await table.open("index.html?game=dragons&mode=analysis&position=1+S7.0+s7.32");
  await tab(table, "Position").click();
  await positionOf(table).fill("0 S7.0 Q5.0");
  await table.button("Set up").click();
  await expect(page.locator("#analysis [role=alert]")).toContainText("Q5.0");
  await positionOf(table).fill("position 0 S7.0\nH5.0 s7.32 e4.4");
  await table.button("Set up").click();
  await table.button("Edit the board").click();
  const drag = async (from, to) => {
    await table.settle();
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  };
  await drag(
    await table
      .button("Gold Drake")
      .boundingBox()
      .then(({ x, y }) => ({ x: x + 20, y: y + 20 })),
    await table.middleOf("6.3"),
  );
  await drag(await table.middleOf("5.0"), await table.middleOf("3.2"));
  await drag(await table.middleOf("4.4"), { x: 100, y: 300 });
  await table.button("Azure Spore").press("Enter");
  await page.getByLabel("Space", { exact: true }).fill("6.16");
  await table.button("Put").press("Enter");
  await expect(positionOf(table)).toHaveValue("0 S7.0 H3.2 D6.3 s6.16");
  await table.button("Edit the board").click();
  await table.move("7.0-7.1");
  await page.goto("index.html");
  await expect(page.locator(".analyses li")).toHaveCount(1);
});

test("it never opens on an unfinished match's secrets, an attempt or a daily", async ({
  page,
  table,
}) => {
  const refuses = async (address, words) => {
    await page.goto(address);
    await expect(page.locator("#notices")).toContainText(words);
    await expect(page.locator("#analysis")).toHaveCount(0);
  };
  for (const start of [
    "tetro&seats=human,human",
    "rogues&level=2&timer=off",
    "rogues&mode=daily",
  ]) {
    await page.goto(`index.html?game=${start}&view=text`);
    await table.playFirstListed();
    const record = await table.savedRecord();
    const id = new URL(page.url()).searchParams.get("match");
    await refuses(`index.html?match=${id}&mode=analysis`, "not over yet");
    await refuses(linkTo(record).replace("#record", "#analysis"), "not over yet");
    const position = encodeURIComponent(/^reached \d+ (.*)/m.exec(record)[1]);
    const options = start.replace(
      "mode=daily",
      /^option (daily .*)/m.exec(record)?.[1].replace(" ", "="),
    );
    await refuses(
      `index.html?game=${options}&mode=analysis&position=${position}`,
      /not over yet|the daily of/,
    );
  }
  await refuses("index.html?game=tetro&mode=analysis&daily=2027-01-01", "the daily of 2027-01-01");
  await refuses("index.html?analysis=none", "no such analysis");
  await refuses(
    linkTo('{"format":2}').replace("#record", "#analysis"),
    "damaged, or from a newer version",
  );
});

test("two devices' lines of one analysis merge in a backup, once", async ({ page, table }) => {
  await review(table, blunder.replace("game dragons", "game dragons\nmatch ours"));
  const before = await table.saves();
  await table.move("7.40-7.41");
  await page.goto("index.html");
  const backup = await exported(page, table.button("Export everything"));
  await page.evaluate((all) => {
    localStorage.clear();
    Object.assign(localStorage, all);
  }, before);
  await table.open("index.html?match=ours&mode=analysis");
  await table.move("7.40-7.39");
  for (const report of [/Added1 analysis/, /Already here.*1 analysis/]) {
    await page.goto("index.html");
    await table.button("Import a match").click();
    await importFile(page, backup);
    await expect(page.getByRole("dialog")).toContainText(report);
  }
  await expect(page.locator(".analyses li")).toContainText("3 lines");
});
