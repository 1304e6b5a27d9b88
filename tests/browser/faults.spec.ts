// What can go wrong in a browser. saves.spec.ts has full and blocked storage and two tabs,
// computer.spec.ts a hung Worker, and canvas.spec.ts a lost context.

import { readFileSync } from "node:fs";
import { games, readJsonFile } from "../../tools/games.ts";
import { exported } from "./files.ts";
import { long, longUnless } from "./long.ts";
import { expect, phone, test } from "./site.ts";
import { dragons, linkTo, movesIn, recorded, TablePage } from "./table.ts";

test.use({ ...phone, reducedMotion: "reduce" });
test.describe.configure({ timeout: 400_000 });

/** By game and phase: a record's lines, and the move after which the match is in that phase. */
const phasesOf = (game) => readJsonFile(`tests/games/${game}/phases.json`);

/** Park and Miller's generator. */
function seeded(seed) {
  let state = seed;
  return (count) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % count;
  };
}

const inText = (address) => address.replace("#", "?view=text#");
const wholeGames = ["dragons-all-out", "tetro-two-seats", "fleets-earth-mars", "rogues-four-seats"];

/** Puts away whatever is open, and makes a move unless the match is over. */
async function playOn(page, table) {
  const soon = { timeout: 2000 };
  if (await page.getByRole("dialog").count()) await page.keyboard.press("Escape");
  const { game, finished, moves } = await table.probe();
  if (!game || finished) return;
  for (const control of ["#log [aria-expanded=true]", "#cover:not([hidden]) .primary"])
    if (await page.locator(control).count()) await page.locator(control).click(soon);
  if (await page.locator("#text-view").isHidden()) await table.button("Text view").click(soon);
  await table.button("Text view").press("End", soon);
  await page.locator("[data-move]").first().click(soon);
  await expect.poll(async () => (await table.probe()).moves, soon).toBeGreaterThan(moves);
}

for (const game of games) {
  test(
    `${game} is resumed at its last move, in whichever phase the page is killed`,
    longUnless(game === "tetro"),
    async ({ context, isThorough }) => {
      let table = new TablePage(await context.newPage());
      const all = Object.entries(phasesOf(game));
      for (const [phase, { lines, move }] of isThorough ? all : all.slice(-2)) {
        const record = `retro 1\ngame ${game}\n${lines.join("\n")}`;
        const moves = (movesIn(record)?.length ?? 0) + 1;
        await table.page.goto("licences.txt");
        await table.page.goto(inText(linkTo(record)));
        await table.expect({ game, moves: moves - 1, finished: false });
        await table.type(move);
        await table.expect({ moves });
        const [address, saved] = [table.page.url(), await table.savedRecord()];
        const crash = table.page.waitForEvent("crash");
        table.page.goto("chrome://kill").catch(() => {});
        await (await crash).close();

        table = new TablePage(await context.newPage());
        await table.page.goto(address);
        await table.expect({ game, moves, finished: phase === "over" });
        expect(await table.savedRecord()).toBe(saved);
        if (phase !== "over") await table.playFirstListed();
      }
    },
  );

  test(
    `random taps and keys leave ${game} playable`,
    longUnless(game === "fleets"),
    async ({ page, table, isThorough }) => {
      const [rounds, presses] = isThorough ? [4, 250] : [1, 200];
      const below = seeded(7);
      const keys = "ArrowLeft ArrowRight ArrowUp ArrowDown Enter Enter Escape Backspace".split(" ");
      keys.push(...keys, ...keys, "Enter", "Enter", "End", ..." urfg123adsxe,.", "End", "Home");
      let mostMoves = 0;
      for (let round = 0; round < rounds; round++) {
        const start = `index.html?game=${game}&seats=human,${round % 2 ? "human" : "easy"}`;
        await table.open(start);
        const room = await page.locator("#canvas").boundingBox();
        for (let press = 0; press < presses; press++) {
          const aim = await page.evaluate((luck) => {
            const { game: open, spots, finished, moves } = window.retro.probe();
            const boxes = Object.values(spots);
            return open && !finished && { moves, box: boxes[luck % boxes.length] };
          }, below(1e6));
          if (!aim) await table.open(start);
          mostMoves = Math.max(mostMoves, aim?.moves ?? 0);
          const box = (below(4) > 0 && aim?.box) || room;
          const [x, y] = [box.x + below(box.width | 1), box.y + below(box.height | 1)];
          if (below(2) === 0) await page.keyboard.press(keys[below(keys.length)]);
          else
            await page.touchscreen.tap(x, Math.min(Math.max(y, room.y), room.y + room.height - 2));
        }
        await expect(page.getByText("went wrong")).toHaveCount(0);
        await expect(() => playOn(page, table)).toPass({ intervals: [100], timeout: 90_000 });
      }
      expect(mostMoves).toBeGreaterThan(0);
    },
  );
}

test("memory stays flat from match to match", long, async ({ page, context, table }) => {
  // By the eighth each game has been shown twice. The last is of the same game.
  const [first, last] = [8, 52];
  const devtools = await context.newCDPSession(page);
  await page.goto("index.html");
  const usage = [];
  for (let match = 1; match <= last; match++) {
    const record = recorded(wholeGames[match % 4]).replace(/^match .*\n/m, "");
    await page.goto(linkTo(record));
    await table.expect({ finished: true });
    await table.button("Step back").click();
    await table.settle();
    await page.goBack();
    await table.expect({ game: null });
    // The lobby's list would grow with the saves.
    await page.evaluate(() => localStorage.clear());
    if (match !== first && match !== last) continue;
    for (let pass = 0; pass < 3; pass++) await devtools.send("HeapProfiler.collectGarbage");
    usage.push({
      ...(await devtools.send("Memory.getDOMCounters")),
      heap: (await devtools.send("Runtime.getHeapUsage")).usedSize,
      wasm: await page.evaluate(() => window.retro.heapInUse()),
    });
  }
  const [early, late] = usage;
  expect(early.wasm).toBeGreaterThan(100_000);
  // An allocation may be given a few bytes more than it asks for. That levels off near 4 kB.
  expect(late.wasm - early.wasm).toBeLessThan(4000);
  for (const part of ["nodes", "jsEventListeners"])
    expect(late[part]).toBeLessThan(early[part] * 1.2);
  // Code that the browser compiles as it warms up counts too.
  expect(late.heap - early.heap).toBeLessThan(1_000_000);
});

test(
  "names stay text in every game, in play, at the end and in the lobby",
  long,
  async ({ page, table }) => {
    const names = ["<b>%s</b> a##b {to} $&", "ليلى 🐉 %n"];
    const seats = names.map((name, seat) => `player ${seat} human "${name}"`).join("\n");
    for (const name of wholeGames) {
      const whole = recorded(name)
        .replace(/^(player|reached) .*\n/gm, "")
        .replace(/^game .*/m, (line) => `${line}\n${seats}`);
      await table.open(linkTo(whole));
      for (const text of names) await expect(page.locator("#moves")).toContainText(text);
      await expect(page.locator("#names")).toContainText(names[0]);
      await page.locator("#ending").waitFor();
      await table.button("Text view").click();
      await expect(page.locator(".position")).toContainText(names[1]);
      await expect(page.locator("b", { hasText: "%s" })).toHaveCount(0);
      await table.open(linkTo("retro 1\ngame dragons"));
    }
    await page.goto("index.html?screen=history");
    await expect(page.locator(".saves bdi", { hasText: names[0] })).toHaveCount(4);
  },
);

test(
  "no stored value, however damaged, stops the lobby or is overwritten",
  long,
  async ({ page, table }) => {
    const frozen = JSON.parse(readFileSync("tests/frozen/1/storage.json", "utf8"));
    const damages = [null, 7, "x", [null], { x: {} }];
    await page.goto("index.html");
    for (const damage of damages) {
      const stored = {};
      for (const [key, raw] of Object.entries(frozen)) {
        stored[key] = JSON.stringify(damage);
        if (!raw.startsWith("{")) continue;
        const whole = JSON.parse(raw);
        const fields = Object.keys(whole).filter((field) => field !== "format");
        if (key.includes(":match:")) {
          for (const field of [...fields, "table", "post"])
            stored[`${key}-${field}`] = JSON.stringify({ ...whole, [field]: damage });
        } else {
          stored[key] = JSON.stringify({ ...whole, [fields.at(-1)]: damage });
        }
      }
      await page.evaluate((entries) => Object.assign(localStorage, entries), stored);
      await page.reload();
      await expect(page.getByRole("article")).toHaveCount(4);
      expect(await table.saves()).toEqual(stored);
      for (const key of Object.keys(stored).filter((name) => name.includes(":match:rogues"))) {
        await page.evaluate((id) => {
          history.pushState(null, "", `?match=${id}`);
          dispatchEvent(new Event("popstate"));
        }, key.split(":").at(-1));
        await expect(page.locator("#loading")).toBeHidden();
        await expect(page.getByText("went wrong"), `${key}: ${stored[key]}`).toHaveCount(0);
      }
      await page.goto("index.html");
      await page.evaluate(() => localStorage.clear());
    }
  },
);

test.describe("after an internal error", () => {
  test.use({ expectedError: "out of order" });

  test("the match is kept, can be exported, and goes on after a reload", async ({
    page,
    table,
  }) => {
    await table.open(linkTo(dragons("option clock 5+3\n0 7.0-7.1")));
    await page.evaluate(() => {
      WebGL2RenderingContext.prototype.drawElements = () => {
        throw new Error("out of order");
      };
    });
    await page.keyboard.press("f");
    await page.setViewportSize({ width: 400, height: 800 });
    const notice = page.getByRole("alert");
    await expect(notice).toContainText("Your match is saved");
    const file = await exported(page, notice.getByRole("button", { name: "Export" }));
    expect(movesIn(file)).toEqual(["7.0-7.1"]);
    await table.button("Menu").click();
    await table.button("Continue").click();
    await table.ready();
    await table.move("7.32-7.33");
    await table.expect({ moves: 2 });
  });
});
