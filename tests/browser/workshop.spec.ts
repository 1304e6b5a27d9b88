// What the workshop does for every game. Each game's own forms are tried in its folder.

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { axeViolations, layoutFaults, sizes } from "./audit.ts";
import { fillStorage } from "./files.ts";
import { games } from "./games.ts";
import { longUnless } from "./long.ts";
import { expect } from "./site.ts";
import { additions, downloaded, fileOf, test, Workshop } from "./workshop.ts";

test.use({ mayUseOwnHosts: true, reducedMotion: "reduce" });

const keysIn = /\b[a-z]+\.[a-z-]+\.[a-z-]+\b|workshop\.\w/;

for (const game of games) {
  test(
    `every part of ${game} is worded, accessible and uncut`,
    longUnless(game === "tetro"),
    async ({ page, workshop, isThorough }) => {
      await workshop.open(`game=${game}`);
      await workshop.bringIn(fileOf("pack.json", additions));
      for (const part of await page.locator(".parts button").all()) {
        await part.click();
        await expect(part).toHaveAttribute("aria-pressed", "true");
        expect(await page.locator("#workshop").textContent()).not.toMatch(keysIn);
        await expect(workshop.status).toContainText("Saved, with no faults.");
        for (const size of isThorough ? Object.values(sizes) : [sizes.desktop, sizes.small]) {
          await page.setViewportSize(size);
          expect(await page.evaluate(layoutFaults)).toEqual([]);
        }
        if (isThorough || (await part.evaluate((one) => !one.previousSibling)))
          expect(await axeViolations(page)).toEqual([]);
      }
    },
  );

  test(
    `${game} prints cards of 63 by 88 mm with their backs behind them`,
    longUnless(game === "fleets"),
    async ({ page, workshop }) => {
      await workshop.open(`game=${game}&part=print`);
      await workshop.bringIn(fileOf("pack.json", additions));
      const [paper, size] = game === games[0] ? ["US Letter", [215.9, 279.4]] : ["A4", [210, 297]];
      await page.getByLabel("Paper").selectOption({ label: paper });
      const pdf = (await downloaded(page, workshop.button("Make the PDF"))).bytes.toString(
        "latin1",
      );
      const inMillimetres = (points) => Math.round((points * 254) / 72) / 10;
      const boxes = [...pdf.matchAll(/MediaBox \[0 0 (\S+) (\S+)\]/g)].map((box) =>
        box.slice(1).map(inMillimetres),
      );
      expect(new Set(boxes.map(String))).toEqual(new Set([String(size)]));
      await expect(page.locator(".order")).toContainText(`It has ${boxes.length} pages.`);
      expect(pdf).toContain("/Author (The tests)");

      const [front, back] = [...pdf.matchAll(/FlateDecode\s*>>\s*stream\n(.*?)\nendstream/gs)].map(
        ([, stream]) => String(inflateSync(Buffer.from(stream, "latin1"))),
      );
      const cardsOn = (stream) =>
        [...stream.matchAll(/(\S+) 0 0 (\S+) (\S+) (\S+) cm/g)]
          .map((place) => place.slice(1).map(inMillimetres))
          .filter(([width, height]) => width === 63 && height === 88);
      expect(cardsOn(front).length).toBeGreaterThanOrEqual(6);
      for (const [at, [, , x, y]] of cardsOn(front).entries()) {
        expect(Math.abs(cardsOn(back)[at][2] - (size[0] - x - 63))).toBeLessThan(0.15);
        expect(cardsOn(back)[at][3]).toBe(y);
      }
      // Four cuts across and at least three down, each marked at both ends.
      expect(front.match(/ l\nS/g).length).toBeGreaterThanOrEqual(14);
    },
  );
}

test("saving ink leaves a page mostly white", async ({ page, workshop }) => {
  await workshop.open("game=fleets&part=print");
  const inked = () =>
    page.getByRole("img", { name: "Page 1", exact: true }).evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return (
        data.filter((alpha, at) => at % 4 === 3 && alpha > 200 && data[at - 2] < 128).length /
        (data.length / 4)
      );
    });
  await expect.poll(inked).toBeGreaterThan(0.6);
  await page.getByLabel("Save ink").check();
  await expect.poll(inked).toBeLessThan(0.2);
});

test("a pack comes out of the workshop as it went in, and one of format 1 becomes changes", async ({
  page,
  workshop,
}, info) => {
  for (const [text, deck] of [
    [additions, "venus"],
    [readFileSync("tests/packs/house.json", "utf8"), "house"],
  ]) {
    await workshop.open("game=fleets");
    await workshop.bringIn(fileOf("pack.json", text));
    await expect(page.getByLabel("Name of the pack")).toHaveValue(JSON.parse(text).name);
    const { name, bytes } = await downloaded(page, workshop.button("Export"));
    expect([name, JSON.parse(bytes).retroPack]).toEqual(["pack.json", 2]);
    const [before, after] = [text, bytes].map((contents, at) => {
      const path = info.outputPath(`${at}.json`);
      writeFileSync(path, contents);
      const play = (line) =>
        execFileSync(
          "build/native/retro",
          `selfplay ${line} --seats easy,easy --games 3 --pack ${path}`.split(" "),
          { encoding: "utf8", stdio: "pipe" },
        );
      return [
        play(`fleets --decks ${deck},${deck}`),
        play("tetro"),
        play("rogues --option scenario=annex"),
      ];
    });
    expect(after).toEqual(before);
  }
});

test("Is it fair? gives what retro balance gives, and says when it cannot tell", async ({
  page,
  workshop,
}) => {
  await workshop.open("game=fleets&part=fair");
  await workshop.bringIn(fileOf("pack.json", additions));
  await page.getByLabel("Games for each row").selectOption("10");
  await workshop.press("Play the games");
  await expect(page.locator(".fairness")).toContainText("Each row or pair has 10 games.");
  const [own, stock] = ["--pack tests/packs/additions.json", "--seed 0"].map((flag) =>
    JSON.parse(
      execFileSync("build/native/retro", `balance fleets --games 10 ${flag}`.split(" "), {
        stdio: "pipe",
      }),
    ),
  );
  const percent = (share) => share.toLocaleString("en", { style: "percent" });
  const figure = ({ score, interval }) => `${percent(score)} ${interval.map(percent).join("–")}`;
  const figuresOf = (name) => page.locator(".bars tr", { hasText: name }).locator(".figure");
  await expect(figuresOf("Morning Star")).toHaveText([figure(own.decks[0]), "–"]);
  await expect(figuresOf("Whoever begins")).toHaveText([
    figure(own.first_player),
    figure(stock.first_player),
  ]);
  await expect(page.locator(".matrix tbody td").nth(1)).toHaveText(figure(own.pairs[0]));
  await expect(page.locator(".fairness")).toContainText("too few games to tell");
  expect(await axeViolations(page)).toEqual([]);
  await page.setViewportSize(sizes.small);
  expect(await page.evaluate(layoutFaults)).toEqual([]);

  await workshop.press("Cards");
  await workshop.field("Power").fill("9");
  await workshop.press("Is it fair?");
  await expect(page.locator(".fairness")).toContainText("The pack has changed since");
});

test("Stop ends the Workers, and leaves the floors' win rates so far", async ({
  page,
  workshop,
}) => {
  await workshop.open("game=rogues&part=fair");
  await workshop.bringIn(fileOf("pack.json", additions));
  await page.getByLabel("Games for each row").selectOption("400");
  await workshop.press("Play the games");
  await expect(page.getByRole("row", { name: /^The Annex/ })).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await workshop.press("Stop");
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.getByRole("row", { name: /^The Closet/ })).toContainText("%");
  await expect(page.getByRole("row", { name: /^Deadly Spiral/ }).locator(".figure")).toHaveText([
    /%/,
    /%/,
  ]);
});

test("two tabs follow each other, and full storage is told and loses nothing", async ({
  page,
  context,
  workshop,
}) => {
  await workshop.open("game=fleets");
  await workshop.field("Power").fill("7");
  const other = new Workshop(await context.newPage());
  await other.open(new URL(page.url()).search.slice(1));
  await other.field("Population").fill("9");
  await expect(workshop.field("Population")).toHaveValue("9");
  await other.page.close();
  await fillStorage(page);
  await workshop.press("Add a copy");
  await expect(workshop.notice).toContainText("Storage is full");
  await workshop.press("Play it");
  await expect(workshop.notice).toContainText("only with a pack that has been saved");
  expect(
    JSON.parse((await downloaded(page, workshop.button("Export"))).bytes).games.fleets.cards,
  ).toHaveLength(2);
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("a player downloads none of the workshop, and a designer keeps all of it", async ({
    page,
    workshop,
    host,
  }) => {
    await page.goto(host.home);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(host.requests.filter((name) => name.includes("workshop"))).toEqual([]);
    await page.getByRole("link", { name: "Workshop" }).click();
    await expect
      .poll(() => page.evaluate(async () => (await caches.match("kept"))?.text()))
      .toBe("en true");
    host.stop();
    await workshop.open("game=dragons&part=print", host.home);
    expect((await downloaded(page, workshop.button("Make the PDF"))).name).toMatch(/\.pdf$/);
    await workshop.press("Play it");
    await page.waitForFunction(() => window.retro?.probe().game === "dragons");
  });
});
