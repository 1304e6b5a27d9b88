// Using the workshop as a designer does.
import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { test as base, expect } from "./site.ts";

await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm")).catch(() => undefined);

export const additions = readFileSync("tests/packs/additions.json", "utf8");
export const fileOf = (name, contents) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(contents),
});

/** All of it is magenta. */
export const png = (width, height = width) =>
  new Resvg(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><rect width="100%" height="100%" fill="#f0f"/></svg>`,
  )
    .render()
    .asPng();

/** Runs in the page. */
export function hasMagenta(canvas) {
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return data.some(
    (red, at) => at % 4 === 0 && red > 245 && data[at + 1] < 10 && data[at + 2] > 245,
  );
}

export async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export class Workshop {
  constructor(page) {
    this.page = page;
    this.status = page.locator("footer.status");
    this.notice = page.locator("#notices");
  }

  async open(place, home = "") {
    await this.page.goto(`${home}workshop.html?${place}`);
    await this.page.locator("main").waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  press(name) {
    return this.button(name).click();
  }

  choose(name) {
    return this.page
      .getByRole("rowheader")
      .getByRole("button", { name: new RegExp(`^${name}`) })
      .click();
  }

  field(label) {
    return this.page.locator(".entry").getByLabel(label, { exact: true });
  }

  square(name) {
    return this.page.getByRole("button", { name: new RegExp(`^${name}:`) });
  }

  /** As it is stored. */
  pack() {
    return this.page.evaluate(() => {
      const id = new URLSearchParams(location.search).get("kept");
      return JSON.parse(localStorage[`retro-tabletop::kept-pack:${id}`] ?? "{}").pack;
    });
  }

  async bringIn(file) {
    await this.press("Import");
    await this.page.getByRole("dialog").locator("input[type=file]").setInputFiles(file);
    await expect(this.notice).toContainText("is among your packs");
  }
}

export const test = base.extend({ workshop: ({ page }, use) => use(new Workshop(page)) });
