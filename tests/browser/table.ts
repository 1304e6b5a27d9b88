// Plays at the table as a person does. The probe is only ever read.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { playInText } from "./hosting.ts";
import { translated } from "./language.ts";

export const dragons = (lines) => `retro 1\ngame dragons\n${lines}\n`;
export const linkTo = (record) => `index.html#record=${deflateSync(record).toString("base64url")}`;
export const recorded = (name) =>
  readFileSync(`tests/games/${name.replace("-", "/records/")}.txt`, "utf8");
export const movesIn = (record) => record.match(/(?<=^\d )\S+/gm);

export class TablePage {
  constructor(page, hasTouch) {
    this.page = page;
    this.hasTouch = hasTouch;
  }

  probe() {
    return this.page.evaluate(() => window.retro.probe());
  }

  async expect(fields) {
    await expect.poll(() => this.probe(), { intervals: [20, 50, 100] }).toMatchObject(fields);
  }

  async open(address = "index.html?game=dragons&seats=human,human") {
    await this.page.goto(address);
    await this.ready();
  }

  async ready() {
    await this.page.waitForFunction(
      () => window.retro?.probe().frames > 0 && window.retro.probe().spots["name.0"],
    );
    await this.settle();
  }

  async settle() {
    await this.page.waitForFunction(() => window.retro.probe().idle);
  }

  async middleOf(name) {
    const found = await this.page.waitForFunction((spot) => window.retro.probe().spots[spot], name);
    const { x, y, width, height } = await found.jsonValue();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async press(name, offset = { x: 0, y: 0 }) {
    const { x, y } = await this.middleOf(name);
    if (this.hasTouch) await this.page.touchscreen.tap(x + offset.x, y + offset.y);
    else await this.page.mouse.click(x + offset.x, y + offset.y);
    await this.settle();
  }

  async move(text) {
    const { moves } = await this.probe();
    const [from, to] = text.split(/[-x]/);
    await this.press(from);
    await this.press(to);
    if (this.hasTouch) await this.press("button.confirm");
    await this.page.waitForFunction((before) => window.retro.probe().moves > before, moves);
  }

  /** In the text view, whose cover ignores a press that comes at once. */
  async uncover() {
    await expect(async () => {
      if (await this.page.locator("#cover").isVisible())
        await this.page.locator("#cover .primary").click({ timeout: 1000 });
      await expect(this.page.locator("[data-move]").first()).toBeVisible({ timeout: 150 });
      await expect(this.page.locator("#cover")).toBeHidden({ timeout: 150 });
    }).toPass({ intervals: [100], timeout: 60_000 });
  }

  /** The cover ignores a press that comes at once. */
  async takeDevice() {
    await this.page.locator("#cover").waitFor();
    await expect(async () => {
      if (await this.page.locator("#cover").isVisible())
        await this.page.locator("#cover .primary").click({ timeout: 1000 });
      await expect(this.page.locator("#cover")).toBeHidden({ timeout: 150 });
    }).toPass({ intervals: [100] });
    await this.settle();
  }

  /** All the words on the canvas. */
  async lettering() {
    await this.settle();
    return (await this.page.evaluate(() => window.retro.lettering()))
      .map(({ text }) => text)
      .join(" ");
  }

  async type(move) {
    await this.uncover();
    await this.page.getByLabel("Type a move").fill(move);
    await this.page.keyboard.press("Enter");
  }

  async playFirstListed() {
    await this.uncover();
    await playInText(this.page);
  }

  /** A button on a game's card in the lobby. */
  lobbyButton(game, name) {
    return this.page
      .getByRole("article", { name: game })
      .getByRole("button", { name: translated(name), exact: true });
  }

  button(name) {
    return this.page.getByRole("button", { name: translated(name), exact: true });
  }

  saves() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  async savedRecord() {
    const id = new URL(this.page.url()).searchParams.get("match");
    return JSON.parse((await this.saves())[`retro-tabletop::match:${id}`]).record;
  }
}
