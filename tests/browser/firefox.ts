// `npm run test:firefox`: the stock browser, over WebDriver BiDi. Playwright cannot drive it.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { after, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { launch } from "puppeteer-core";
import { gamesWith } from "./games.ts";
import { Host } from "./hosting.ts";

const host = await new Host().start();
const browser = await launch({
  browser: "firefox",
  executablePath: process.env.FIREFOX,
  // Without a window it has no WebGL.
  headless: false,
  defaultViewport: { width: 1280, height: 800 },
  extraPrefsFirefox: { "webgl.force-enabled": true },
});
after(() => browser.close().finally(() => host.stop()));
mkdirSync("build/screenshots", { recursive: true });

const probe = (page) => page.evaluate(() => window.retro.probe());
const press = (page, words) => page.locator(`button::-p-text(${words})`).click();
const reach = (page, moves) =>
  page.waitForFunction((least) => window.retro?.probe().moves >= least, {}, moves);

async function followThePointer(page) {
  while (!(await probe(page)).finished) {
    const { x, y, width, height } = (await probe(page)).spots.pointer ?? {};
    if (width) await page.mouse.click(x + width / 2, y + height / 2);
    await page.waitForFunction(() => window.retro.probe().idle);
    await pause(150);
  }
}

for (const game of gamesWith("lesson.txt")) {
  test(`${game}: a lesson, a computer, a save and a link`, { timeout: 300_000 }, async () => {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(`${host.home}index.html?game=${game}&mode=lesson`);
    await page.waitForFunction(() => window.retro?.probe().spots.pointer);
    await page.screenshot({ path: `build/screenshots/firefox-${game}.png` });
    await followThePointer(page);

    await page.goto(`${host.home}index.html?game=${game}&seats=human,easy&view=text`);
    for (let own = 1; own <= 8; own++) {
      const control = await page.waitForSelector("[data-move]");
      const { moves } = await probe(page);
      await control.evaluate((button) => button.click());
      await reach(page, moves + 1);
      if ((await probe(page)).finished) break;
    }
    const { moves } = await probe(page);
    assert.match(await page.$eval("#moves", (list) => list.textContent), /Computer/);
    await page.reload();
    await reach(page, moves);
    await press(page, "Share");
    if (game === "tetro" || game === "fleets") await press(page, "Go ahead");
    const link = await (await page.waitForSelector("dialog input")).evaluate(({ value }) => value);
    await page.goto("about:blank");
    await page.goto(link);
    await reach(page, moves);
    assert.deepEqual(errors, []);
    await page.close();
  });
}
