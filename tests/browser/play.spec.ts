import { desktop, expect, phone, test } from "./site.ts";
import { dragons, linkTo, movesIn, recorded } from "./table.ts";

const wholeGame = movesIn(recorded("dragons-all-out"));

for (const [name, device, tag] of [
  ["taps on a phone", phone],
  ["mouse on a desktop", desktop, "@long"],
]) {
  test.describe(name, { tag }, () => {
    test.use(device);

    test("a whole game from the lobby, with a reload on the way", async ({ page, table }) => {
      await page.goto("index.html");
      await table.lobbyButton("Dragons", "Play a friend").click();
      await page.getByLabel("Gold’s name").fill("Mara");
      await table.button("Start").click();
      await table.ready();
      for (const [index, move] of wholeGame.entries()) {
        await table.move(move);
        if (index !== 8) continue;
        await page.reload();
        await table.ready();
        await table.expect({ game: "dragons", moves: 9, finished: false });
      }
      expect(movesIn(await table.savedRecord())).toEqual(wholeGame);
      await expect(page.locator("#ending")).toContainText("Mara winsThe spore was captured.");

      await table.button("Rematch").click();
      await table.expect({ moves: 0, finished: false });
      await expect(page.locator("#names span")).toHaveText(["Gold", "Mara"]);
      await table.button("Menu").click();
      await expect(table.button("Continue")).toHaveCount(1);
      await expect(table.button("Review")).toHaveCount(1);
    });
  });
}

test("the lobby works before the wasm has arrived", async ({ page, table }) => {
  let release = () => {};
  const held = new Promise((done) => {
    release = done;
  });
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto("index.html");
  await expect(page.getByRole("img", { name: /black hole/ })).toBeVisible();
  await table.lobbyButton("Dragons", "Play the computer").click();
  await page.getByLabel("Movement").selectOption("gentleman");
  await table.button("Start").click();
  release();
  await table.ready();
  expect(await table.savedRecord()).toMatch(/player 1 easy\n.*option movement gentleman/s);
});

test("an address starts a match, and then becomes that match's own", async ({ page, table }) => {
  await table.open("index.html?game=dragons&seats=human,easy&clock=5+3&utm_source=x");
  expect(page.url()).toMatch(/index\.html\?match=\w+$/);
  expect(await table.savedRecord()).toContain("option clock 5+3");
  await page.goto("index.html?game=dragons&movement=fast");
  await expect(page.getByRole("alert")).toContainText("The option movement cannot be “fast”");
  await expect(table.button("Continue")).toHaveCount(1);
});

test("the log steps back and forth, and only the present can be played", async ({
  page,
  table,
}) => {
  await table.open(linkTo(dragons("0 7.0-7.1\n1 7.32-1.0\n0 7.1-7.2")));
  await expect(page.locator("#moves li").nth(1)).toHaveText(
    "2Azure: Spore from 7.32 over the rim to the centre.",
  );
  await table.button("Step back").click();
  await table.expect({ shown: 2, moves: 3 });
  await table.press("7.1");
  expect((await table.probe()).spots).not.toHaveProperty(["selected.7.1"]);
  await page.keyboard.press("Home");
  await table.expect({ shown: 0 });
  await page.locator("#moves button").first().click();
  await table.expect({ shown: 1 });
  await table.button("Latest position").click();
  await table.move("7.31-7.36");
});

test("between two humans, undo and draws go by consent", async ({ page, table }) => {
  await table.open(linkTo(dragons("0 7.0-7.1")));
  await table.press("button.undo");
  await expect(page.getByRole("dialog")).toContainText("Does Azure accept?");
  await table.button("Decline").click();
  await expect(page.locator("#announcer")).toHaveText(
    "The takeback was declined, so the move stands. Azure to move.",
  );
  await table.expect({ moves: 1 });
  await table.press("button.undo");
  await table.button("Accept").click();
  await table.expect({ moves: 0 });
  await expect(page.locator("#announcer")).toHaveText("The move was taken back. Gold to move.");
  await table.press("button.redo");
  await table.expect({ moves: 1 });
  await table.press("button.offer-draw");
  await table.button("Offer a draw").click();
  await table.button("Accept").click();
  await expect(page.locator("#ending")).toContainText("The players agreed to a draw.");
});

test("a double click in the text view plays one move", async ({ page, table }) => {
  await page.goto("index.html?game=dragons&view=text");
  await page.locator("[data-move]").first().dblclick();
  await table.expect({ moves: 1 });
});

test("the players choose who begins, among those who play", async ({ page, table }) => {
  await page.goto("index.html");
  await table.lobbyButton("Tetro", "Play a friend").click();
  const first = page.getByLabel("Who begins");
  await page.getByLabel("Number of players").selectOption("3");
  await first.selectOption("Player 3");
  await page.getByLabel("Number of players").selectOption("2");
  await expect(first.locator("option")).toHaveText(["Player 1", "Player 2"]);
  await first.selectOption("Player 2");
  await page.getByLabel("Objectives").selectOption("off");
  await table.button("Start").click();
  await expect(page.locator("#cover h2")).toHaveText("Pass to Player 2");
});

test("resigning asks first", async ({ page, table }) => {
  await table.open();
  await table.press("button.resign");
  await table.button("Cancel").click();
  await table.expect({ finished: false });
  await table.press("button.resign");
  await table.button("Resign").click();
  await expect(page.locator("#ending")).toContainText("Azure winsGold resigned.");
});

test("a clock keeps its time over a reload, and runs out", async ({ page, table }) => {
  await page.clock.install();
  await table.open("index.html?game=dragons&clock=60+30");
  await table.move("7.0-7.1");
  await page.clock.fastForward("20:00");
  await page.reload();
  await table.ready();
  const minutes = (await table.probe()).clocks.map((time) => time / 60_000);
  expect(minutes[0]).toBeGreaterThan(57);
  expect(minutes[1]).toBeGreaterThan(37);
  expect(minutes[1]).toBeLessThanOrEqual(40);
  await page.clock.fastForward("40:00");
  await page.clock.fastForward("00:01");
  await expect(page.locator("#ending")).toContainText("Gold winsAzure ran out of time.");
  expect(await table.savedRecord()).toContain("timeout 1");
});

test("the board flips, and an attacked spore is ringed in red", async ({ table, eye }) => {
  await table.open(linkTo(dragons("position 1 S7.0 H5.4 s4.1")));
  const isRed = ([red, green, blue]) => red > 1.4 * green && red > blue;
  const beside = { x: 0, y: 27 };
  expect(isRed(await eye.colourAt("4.1", beside))).toBe(true);
  const [bottom, top] = [await table.middleOf("7.0"), await table.middleOf("7.32")];
  await table.move("4.1-4.0");
  await table.settle();
  expect(isRed(await eye.colourAt("4.0", beside))).toBe(false);
  await table.press("button.flip");
  expect(bottom.y).toBeGreaterThan(top.y);
  expect((await table.middleOf("7.0")).y).toBeCloseTo(top.y, 0);
  await table.move("5.4-5.5");
});

test("the table can be played by keys", async ({ page, table }) => {
  await table.open(linkTo(dragons("position 0 S4.0 s4.1")));
  while (!(await page.locator("#canvas").evaluate((canvas) => canvas === document.activeElement))) {
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#announcer")).toHaveText("Spore on 4.0");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#announcer")).toHaveText("Spore on 4.0: take Spore on 4.1");
  await page.keyboard.press("Enter");
  await table.expect({ finished: true });
});

test("a whole game in the text view, by keyboard alone", async ({ page, table }) => {
  await page.goto("index.html?game=dragons&view=text");
  await expect(page.locator("[data-move]")).toHaveCount(39);
  await expect(
    page.getByRole("listitem").filter({ hasText: "Elder (power 5) on 7.63" }),
  ).toBeVisible();
  const box = page.getByLabel("Type a move");
  while (!(await box.evaluate((input) => input === document.activeElement)))
    await page.keyboard.press("Tab");

  await page.keyboard.type("7.0-7.9\n");
  await expect(page.getByRole("alert")).toHaveText("The Spore on 7.0 has no route to 7.9.");
  await page.keyboard.press("ControlOrMeta+a");
  for (const move of wholeGame.slice(0, -1))
    await page.keyboard.type(`${move.replace(/[-x]/, " ")}\n`);
  await expect(page.locator("#announcer")).toHaveText(/^Azure: .*Gold to move/);
  for (const step of [
    table.button("Wyrm (power 3) on 4.4"),
    table.button("take"),
    page.locator('[data-move="4.4x7.32"]'),
  ]) {
    while (!(await step.evaluate((control) => control === document.activeElement)))
      await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  }
  await expect(page.locator("#announcer")).toHaveText(/takes the Spore.*Gold wins$/);
  await expect(page.getByRole("heading", { name: "Gold wins" })).toBeFocused();
  await page.reload();
  await expect(page.locator("#text-view")).toBeVisible();
  await table.expect({ finished: true });
});
