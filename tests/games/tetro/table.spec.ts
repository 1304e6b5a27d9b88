// Retro Tetro's table, and passing one device round.

import { desktop, expect, phone, test } from "../../browser/site.ts";
import { linkTo, recorded } from "../../browser/table.ts";
import { firstMoves, linesIn, tetro } from "./player.ts";

const solo = (position, more = "") =>
  linkTo(tetro(`seats 1\noption objectives off\n${more}\nposition ${position}`));
const pair = tetro(`player 0 human Mara\nplayer 1 human Idris
chance gaps edges skyline centre D/R V/I O/T S/L\n0 keep gaps\n1 keep skyline`);

test.describe("on a phone", () => {
  test.use({ ...phone, reducedMotion: "reduce" });

  test("two people finish a game by taps, passing the device once a round", async ({
    page,
    table,
    tetroPlayer,
    isThorough,
  }) => {
    test.setTimeout(600_000);
    const record = recorded("tetro-two-seats");
    const lines = linesIn(record);
    const leads = [...lines.keys()].filter((at) => lines[at][1].startsWith("play "));
    const skipped = isThorough ? 0 : leads.at(-4);
    await table.open(linkTo(firstMoves(record, skipped)));
    const holders = [
      await tetroPlayer.takeDevice(),
      ...(await tetroPlayer.playOut(lines.slice(skipped))),
    ];
    // Twice for the objectives, and then once in each of the 24 rounds.
    const expected = Array.from({ length: 26 }, (_, at) => `Player ${2 - (at % 2)}`);
    expect(holders).toEqual(isThorough ? expected : expected.slice(-5));

    await table.expect({ finished: true });
    await expect(page.getByRole("heading", { name: "Player 1 wins" })).toBeVisible();
    const rows = page.getByRole("table", { name: "Scorepad" }).locator("tbody tr");
    await expect(rows.locator("th")).toHaveText([
      "Coins",
      "Tall columns",
      "Gold squares",
      "Meeple People",
      "Objective",
      "Total",
      "Tie-break: coins",
      "Then: gold squares",
    ]);
    await expect(rows.nth(5).locator("td")).toHaveText(["58", "55"]);
  });

  test("a finger slides the ghost, and an illegal place cannot be dropped on", async ({
    table,
    tetroPlayer,
  }) => {
    await table.open(solo("round=2 card=D/T | board=DD"));
    await table.press("card.D/T.D");
    await table.press("a9");
    expect(await tetroPlayer.ghost()).toEqual(["a2", "b2"]);
    expect(await tetroPlayer.spotsFrom("button.")).not.toContain("drop");
    for (const _ of [1, 2, 3]) await table.press("button.right");
    expect(await tetroPlayer.ghost()).toEqual(["d1", "e1"]);
    await tetroPlayer.confirm("drop");
    expect(await table.savedRecord()).toContain("0 D d1 e1");
  });

  test("a pink square is dropped or saved after the piece", async ({ table, tetroPlayer }) => {
    const finish = (name) =>
      expect(async () => {
        const { moves } = await table.probe();
        await table.press(`button.${name}`);
        await expect
          .poll(async () => (await table.probe()).moves, { timeout: 500 })
          .toBe(moves + 1);
      }).toPass();
    await table.open(solo("round=2 card=D/T | pink=2 hand=R/O", "option side advanced"));
    await tetroPlayer.drop("D d1 d2");
    await table.press("d9");
    expect(await tetroPlayer.ghost()).toEqual(["d3"]);
    await finish("drop");
    await tetroPlayer.drop("O g1 h1 g2 h2", "R/O");
    await finish("save-pink");
    expect(await table.savedRecord()).toMatch(/coins=3 pink=1 .*0 P d3\n.*0 done\n$/s);
  });

  test("with no place for either shape, the player pays and picks which to set aside", async ({
    table,
    tetroPlayer,
  }) => {
    await table.open(solo(`round=9 card=O/T | coins=5 board=${"./".repeat(12)}IIIIRRR`));
    await table.press("card.O/T.T");
    await tetroPlayer.confirm("pass");
    expect(await table.savedRecord()).toContain("coins=3 aside=T");
  });
});

test.describe("on a desktop", () => {
  test.use(desktop);

  test("the mouse slides, turns with a right click, and drops with a click", async ({
    page,
    table,
    tetroPlayer,
  }) => {
    await table.open(solo("round=2 | hand=R/O,D/T"));
    await table.press("card.R/O.R");
    const { x, y } = await table.middleOf("g8");
    await page.mouse.move(x, y, { steps: 3 });
    await expect.poll(() => tetroPlayer.ghost()).toEqual(["f1", "g1", "h1"]);
    await page.mouse.click(x, y, { button: "right" });
    await expect.poll(() => tetroPlayer.ghost()).toEqual(["g1", "g2", "g3"]);
    await page.mouse.click(x, y);
    await table.expect({ moves: 2 });
    expect(await table.savedRecord()).toMatch(/0 play R\/O\n.*0 R g1 g2 g3/s);
    // One click made both moves.
    await table.press("button.undo");
    await table.expect({ moves: 0 });
  });

  test("keys alone keep an objective and place a piece, and each step is spoken", async ({
    page,
    table,
  }) => {
    await table.open(linkTo(tetro("seats 1\nchance gaps edges D/L V/I")));
    await page.locator("#canvas").focus();
    const type = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
      await table.settle();
    };
    await type("ArrowDown", "ArrowDown");
    await expect(page.locator("#announcer")).toContainText(
      "Outskirts: 1 point for every piece in columns a, h",
    );
    await type("Enter");
    await table.expect({ moves: 1 });
    await type("ArrowDown", "ArrowDown", "f", "ArrowUp", "ArrowLeft");
    await expect(page.locator("#announcer")).toHaveText("L: c1 c2 c3 d3 (Meeple −2)");
    await type("Enter");
    await table.expect({ moves: 3 });
  });

  test("the cover hides one seat's secrets from the next, even over a reload", async ({
    page,
    table,
    tetroPlayer,
  }) => {
    const words = () => page.locator("body").textContent();
    await table.open(linkTo(pair));
    expect(await words()).not.toMatch(/Fresh air|Skyline|Your hand/);
    expect(await tetroPlayer.takeDevice()).toBe("Mara");
    expect(await words()).toContain("Fresh air");
    await tetroPlayer.drop("R f1 g1 h1", "D/R");
    await expect(page.locator("#cover")).toContainText("Idris");
    await page.reload();
    await table.ready();
    expect(await words()).not.toMatch(/Fresh air|Skyline|Your hand|f1 g1 h1/);
    expect(await tetroPlayer.takeDevice()).toBe("Idris");
    expect(await words()).toContain("Your hand: O or T, S or L");
    for (const _ of ["now", "a move ago", "two moves ago"]) {
      expect(await words()).not.toMatch(/Fresh air|Corner or I|Rod on f1/);
      await table.button("Step back").click();
    }
  });

  test("a takeback goes round under the cover, and returns the device to whoever asked", async ({
    page,
    table,
    tetroPlayer,
  }) => {
    await table.open(linkTo(`${pair}0 play D/R\n0 R f1 g1 h1\n`));
    await tetroPlayer.takeDevice();
    await table.press("button.undo");
    await expect(page.getByRole("dialog")).toContainText("Mara asks to take back");
    await expect(page.locator("#cover")).toBeVisible();
    await table.button("Accept").click();
    await table.expect({ moves: 3 });
    expect(await tetroPlayer.takeDevice()).toBe("Mara");
  });

  test("an unfinished match is shared only after a warning", async ({ page, table }) => {
    await table.open(linkTo(pair));
    await table.button("Share").click();
    await expect(page.getByRole("dialog")).toContainText("Reveal the secrets?");
    await table.button("Cancel").click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await table.button("Share").click();
    await table.button("Go ahead").click();
    await expect(page.getByLabel("Link")).toHaveValue(/#record=/);
  });

  test("another seat's board can be looked at, and takes no piece", async ({
    table,
    tetroPlayer,
  }) => {
    await table.open(
      linkTo(firstMoves(recorded("tetro-two-seats"), 14).replace("seats 2", "player 1 easy")),
    );
    const before = (await table.probe()).moves;
    await table.press("rival.1");
    expect(await tetroPlayer.spotsFrom("rival.")).toEqual(["0"]);
    expect(await tetroPlayer.spotsFrom("stock.")).toEqual([]);
    await table.press("d12");
    expect(await tetroPlayer.spotsFrom("rival.")).toEqual(["1"]);
    await table.expect({ moves: before });
  });

  test("a person finishes a game against three computers in the text view", {
    tag: "@long",
  }, async ({ page, table }) => {
    await page.goto("index.html?game=tetro&seats=human,easy,hard,expert&side=advanced&view=text");
    const move = page.locator("[data-move]").first();
    const next = move.or(table.button("Rematch"));
    for (await next.waitFor(); !(await table.probe()).finished; await next.waitFor())
      await move.press("Enter");
    await expect(page.getByRole("table", { name: "Scorepad" }).locator(".total td")).toHaveCount(4);
  });
});
