// What is fetched, and when.

import { readFileSync } from "node:fs";
import { template } from "../../tools/games.ts";
import { compressedSize, limits } from "../../tools/site/size.ts";
import { languagesIn, shellFolder } from "../../tools/words/catalogues.ts";
import { sizes } from "./audit.ts";
import { leaveUnpainted } from "./eye.ts";
import { english, games } from "./games.ts";
import { longUnless } from "./long.ts";
import { expect, test } from "./site.ts";
import { TablePage } from "./table.ts";

test.use({ mayUseOwnHosts: true });

const compressed = {};

function bytesOf(requests) {
  const names = new Set(requests.map((name) => name || "index.html"));
  for (const name of names) compressed[name] ??= compressedSize(readFileSync(`dist/${name}`));
  return [...names].reduce((sum, name) => sum + compressed[name], 0);
}

test("the lobby is within its limit, and asks for no wasm", async ({ page, table, host }) => {
  await page.goto(host.home, { waitUntil: "networkidle" });
  await expect(page.getByRole("article")).toHaveCount(games.length);
  await expect(page.getByRole("article", { name: new RegExp(template, "i") })).toHaveCount(0);
  console.log(`The lobby: ${bytesOf(host.requests)} bytes`);
  expect(bytesOf(host.requests)).toBeLessThanOrEqual(limits.lobby);
  await table.button("Settings").click();
  expect(host.requests.filter((name) => name.endsWith(".wasm"))).toEqual([]);
  expect(bytesOf(["embed.js"])).toBeLessThanOrEqual(limits.embed);
});

for (const [name, viewport] of Object.entries({ phone: sizes.phone, desktop: sizes.desktop })) {
  test(`the lobby's first screen on a ${name} has every game, and an unfinished match`, async ({
    page,
    table,
  }) => {
    const expectGames = async () => {
      for (const game of games)
        await expect(
          page.getByText(english[`${game}.title`]).filter({ visible: true }).first(),
        ).toBeInViewport({ ratio: 1 });
    };
    await page.setViewportSize(viewport);
    await page.goto("index.html");
    await expectGames();
    await table.open();
    await table.move("7.0-7.1");
    await page.goto("index.html");
    await expectGames();
    await expect(page.getByRole("button", { name: /^Continue/ })).toBeInViewport({ ratio: 1 });
  });
}

for (const game of games) {
  test(
    `${game} loads alone, and within its limit`,
    longUnless(game === "fleets"),
    async ({ table, host }) => {
      // A computer may move first, so its Worker counts.
      await table.open(`${host.home}?game=${game}&seats=easy,human`);
      await expect.poll(async () => (await table.probe()).moves).toBeGreaterThan(0);
      const folders = host.requests
        .filter((name) => name.startsWith("games/"))
        .map((name) => name.split("/")[1]);
      expect([...new Set(folders)]).toEqual([game]);
      console.log(`${game}: ${bytesOf(host.requests)} bytes`);
      expect(bytesOf(host.requests)).toBeLessThanOrEqual(limits.firstMove);
    },
  );
}

for (const language of languagesIn(shellFolder).slice(1)) {
  // Polish is the largest, since it needs more of the typeface.
  test(
    `in ${language} the limits hold, and no other language is fetched`,
    longUnless(language === "pl"),
    async ({ browser, host }) => {
      for (const game of [undefined, ...games]) {
        const context = await browser.newContext({ locale: language });
        await leaveUnpainted(context);
        const table = new TablePage(await context.newPage());
        host.requests = [];
        if (game) {
          await table.open(`${host.home}?game=${game}&seats=easy,human`);
          await expect.poll(async () => (await table.probe()).moves).toBeGreaterThan(0);
        } else {
          await table.page.goto(host.home, { waitUntil: "networkidle" });
        }
        await context.close();
        const fetched = host.requests.flatMap(
          (name) => /text\/([\w-]+)-\w{8}\.json/.exec(name)?.[1] ?? [],
        );
        expect([...new Set(fetched)]).toEqual([language]);
        console.log(`${game ?? "The lobby"} in ${language}: ${bytesOf(host.requests)} bytes`);
        expect
          .soft(bytesOf(host.requests))
          .toBeLessThanOrEqual(game ? limits.firstMove : limits.lobby);
      }
    },
  );
}

test("the page paints before any script, and asks for the wasm before the app has arrived", async ({
  page,
  table,
}) => {
  const app = {};
  const held = new Promise((done) => Object.assign(app, { resolve: done }));
  await page.route("**/app-*.js", (route) => held.then(() => route.continue()));
  await page.goto(`index.html?game=${games[0]}`, { waitUntil: "commit" });
  await expect(page.getByRole("status")).toHaveText(english.loading);
  await expect(page.getByRole("progressbar")).toHaveJSProperty("value", 1);
  app.resolve();
  await table.ready();
});

test("a script that does not arrive gets a message", async ({ page }) => {
  await page.route("**/app-*.js", (route) => route.abort());
  await page.goto("index.html");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
});

test("a site's pack is checked by the open game alone, and its lobby needs no wasm", async ({
  page,
  table,
  host,
}) => {
  host.replies["/pack.json"] = readFileSync("tests/packs/house.json", "utf8");
  await table.open(`${host.home}?game=tetro`);
  expect(await table.savedRecord()).toMatch(/^pack /m);
  expect(host.requests.filter((name) => /^games\/(?!tetro)/.test(name))).toEqual([]);
  await page.route("**/*.wasm", () => {});
  await page.goto(host.home);
  await expect(
    page.getByRole("article", {
      name: JSON.parse(host.replies["/pack.json"]).text["tetro.title"],
    }),
  ).toBeVisible();
});

test("a pack of format 1 still words what has since moved to a game, with its own singular", async ({
  page,
  table,
  host,
}) => {
  const text = {
    decks: "Piles",
    "decks.new": "It's <new> #1",
    "new.count": "{count} of us",
    "new.count.one": "Only me",
  };
  host.replies["/pack.json"] = JSON.stringify({ retroPack: 1, text });
  await page.goto(host.home);
  await table.lobbyButton("Fleets", "Piles").click();
  await expect(table.button("It's <new> #1")).toBeVisible();
  await page.keyboard.press("Escape");
  await table.lobbyButton("Tetro", "Play a friend").click();
  await expect(page.getByLabel("Number of players")).toContainText("Only me2 of us");
});

test("one tab goes from game to game and back, each on its own canvas", async ({ page, table }) => {
  await page.goto("index.html");
  for (const game of [...games, games[0]]) {
    await table.lobbyButton(english[`${game}.title`], "Play the computer").click();
    await table.button("Start").click();
    await table.ready();
    await expect(page.locator("canvas")).toHaveCount(1);
    await expect
      .poll(() => page.evaluate(() => window.retro.lettering().length))
      .toBeGreaterThan(0);
    await table.button("Menu").click();
  }
});
