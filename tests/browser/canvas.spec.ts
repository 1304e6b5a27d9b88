// How canvases and their input fail players.

import { readFileSync } from "node:fs";
import { long } from "./long.ts";
import { desktop, expect, phone, test } from "./site.ts";
import { dragons, linkTo } from "./table.ts";

const isGold = ([red, , blue]) => red > 170 && red > blue + 50;
/** A place on a piece that its number does not cover. */
const brow = { x: 0, y: -7 };

async function touch(page) {
  const session = await page.context().newCDPSession(page);
  return (type, ...points) =>
    session.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
}

for (const [ratio, tag] of [[1], [1.25], [2, "@long"], [3, "@long"]]) {
  test.describe(`pixel ratio ${ratio}`, { tag }, () => {
    test.use({ ...phone, deviceScaleFactor: ratio });

    test("the picture is sharp and taps land, upright and after turning", async ({
      page,
      table,
      eye,
    }) => {
      const expectFit = () =>
        expect(async () => {
          const canvas = page.locator("#canvas");
          const box = await canvas.boundingBox();
          const size = await canvas.evaluate(({ width, height }) => [width, height]);
          expect(size).toEqual([Math.round(box.width * ratio), Math.round(box.height * ratio)]);
          expect(isGold(await eye.colourAt("4.0", brow))).toBe(true);
        }).toPass();
      await table.open();
      await expectFit();
      await table.move("7.0-7.1");
      await page.setViewportSize({ width: 844, height: 390 });
      await expectFit();
      await table.move("7.32-7.33");
    });
  });
}

test.describe("a thumb at 360 px", () => {
  test.use({ ...phone, viewport: { width: 360, height: 780 } });

  test("reaches each of the 64 outer spaces", long, async ({ page, table }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    // From 2.0 an elder reaches 7.0 to 7.31, and from 2.1 the other half.
    for (const half of [0, 1]) {
      await table.open(linkTo(dragons(`position 0 S1.0 E2.${half} s2.${1 - half}`)));
      await table.press(`2.${half}`);
      for (let index = 32 * half; index < 32 * half + 32; index++) {
        await table.press(`7.${index}`, { x: 3, y: -3 });
        expect((await table.probe()).spots).toHaveProperty([`preview.7.${index}`]);
      }
    }
  });

  test("mends a slip in the close-up or with the arrows", async ({ table }) => {
    await table.open(linkTo(dragons("position 0 S7.20 H6.0 s7.32")));
    await table.press("6.0", { x: 12, y: -14 });
    await table.press("7.2");
    const [near, next] = [
      await table.middleOf("close-up.7.2"),
      await table.middleOf("close-up.7.3"),
    ];
    expect(Math.hypot(near.x - next.x, near.y - next.y)).toBeGreaterThan(43.9);
    await table.press("close-up.7.3");
    await table.middleOf("preview.7.3");
    await table.press("button.previous");
    await table.expect({ moves: 0 });
    await table.press("button.confirm");
    await table.expect({ moves: 1 });
    expect(await table.savedRecord()).toContain("0 6.0-7.2");
  });
});

test.describe("touch", () => {
  test.use(phone);

  test("a drag only previews, and a second tap plays", async ({ page, table }) => {
    await table.open(linkTo(dragons("position 0 S4.0 s7.32")));
    const finger = await touch(page);
    await finger("touchStart", await table.middleOf("4.0"));
    await finger("touchMove", await table.middleOf("4.1"));
    await table.middleOf("preview.4.1");
    await finger("touchEnd");
    await table.settle();
    await table.expect({ moves: 0 });
    await table.press("4.1");
    await table.expect({ moves: 1 });
  });

  test("a cancelled touch or a second finger does nothing", async ({ page, table }) => {
    await table.open(linkTo(dragons("position 0 S4.0 s7.32")));
    const finger = await touch(page);
    await table.press("4.0");
    await table.press("4.1");
    const confirm = await table.middleOf("button.confirm");
    await finger("touchStart", confirm);
    await finger("touchCancel");
    await finger("touchStart", confirm);
    await finger("touchStart", confirm, await table.middleOf("7.16"));
    await finger("touchEnd");
    await table.settle();
    await table.middleOf("preview.4.1");
    await finger("touchStart", await table.middleOf("4.1"));
    await finger("touchCancel");
    await table.settle();
    expect((await table.probe()).spots).not.toHaveProperty(["preview.4.1"]);
    await table.move("4.0-3.0");
    expect(await table.savedRecord()).toMatch(/\n0 4\.0-3\.0\n$/);
  });

  test("a double tap on Move does not reach the button that takes its place", async ({
    page,
    table,
  }) => {
    await page.clock.install();
    await table.open();
    const draw = await table.middleOf("button.offer-draw");
    await table.press("4.0");
    await table.press("4.1");
    await page.clock.pauseAt(Date.now() + 600_000);
    const tapAndWait = async (time) => {
      await page.touchscreen.tap(draw.x, draw.y);
      await page.clock.runFor(time);
    };
    await tapAndWait(150);
    await tapAndWait(600);
    await table.expect({ moves: 1 });
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await tapAndWait(150);
    await expect(page.getByRole("dialog")).toContainText("Offer a draw?");
  });

  test("one tap presses a button, and leaves no hover", async ({ table, eye }) => {
    await table.open();
    const corner = { x: -25, y: -10 };
    const [before, spore] = [
      await eye.colourAt("button.flip", corner),
      await table.middleOf("7.0"),
    ];
    await table.press("button.flip");
    expect((await table.middleOf("7.0")).y).toBeLessThan(spore.y - 200);
    expect(await eye.colourAt("button.flip", corner)).toEqual(before);
  });
});

test.describe("desktop", () => {
  test.use(desktop);

  test("a mouse drags a piece", async ({ page, table }) => {
    await table.open();
    const [from, to] = [await table.middleOf("7.63"), await table.middleOf("7.58")];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
    await table.expect({ moves: 1 });
    expect(await table.savedRecord()).toContain("0 7.63-7.58");
  });

  test("the canvas has the focus, and leaves other keys and the wheel alone", async ({
    page,
    table,
  }) => {
    await table.open();
    await expect(page.locator("#canvas")).toBeFocused();
    await page.evaluate(() => {
      window.taken = {};
      for (const type of ["keydown", "wheel"]) {
        addEventListener(type, (event) =>
          Object.assign(window.taken, { [event.key ?? type]: event.defaultPrevented }),
        );
      }
    });
    await table.press("3.1");
    await expect(page.locator("#canvas")).toBeFocused();
    await page.mouse.wheel(0, 100);
    for (const key of ["ArrowRight", "F7", "a", "Tab"]) await page.keyboard.press(key);
    await expect
      .poll(() => page.evaluate(() => window.taken))
      .toEqual({ wheel: false, ArrowRight: true, F7: false, a: false, Tab: false });
    await expect(page.locator("#canvas")).not.toBeFocused();
  });
});

test("names are the browser's to draw, and stay text", async ({ page, table }) => {
  const names = ["<b>%s</b> a##b {to}", "ليلى 🐉"];
  await table.open(
    linkTo(dragons(`player 0 human "${names[0]}"\nplayer 1 human ${names[1]}\n0 7.0-7.1`)),
  );
  await expect(page.locator("#names span")).toHaveText(names);
  await expect(page.locator("#names span").last()).toBeVisible();
  await expect(page.locator("#moves")).toContainText(`${names[0]}: Spore`);
  await table.button("Menu").click();
  await expect(page.locator(".saves bdi")).toHaveText(names);
});

test(
  "a piece takes time to fall from the rim, unless motion is reduced",
  long,
  async ({ page, table, eye }) => {
    await page.clock.install();
    await table.open(linkTo(dragons("position 0 S7.20 E7.63 s7.32\n0 7.63-1.0")));
    await page.clock.pauseAt(Date.now() + 600_000);
    const hasLandedAfter = async (time) => {
      await page.keyboard.press(",");
      await page.keyboard.press(".");
      await page.clock.runFor(time);
      return isGold(await eye.colourAt("1.0", { x: 0, y: -4 }));
    };
    await page.locator("#canvas").focus();
    expect(await hasLandedAfter(450)).toBe(false);
    expect(await hasLandedAfter(1200)).toBe(true);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await expect(page.locator("html")).toHaveClass(/still/);
    expect(await hasLandedAfter(50)).toBe(true);
  },
);

test("an idle untimed table draws no frames", async ({ page, table }) => {
  await page.clock.install();
  await table.open();
  await table.move("7.0-1.0");
  await table.settle();
  const { frames } = await table.probe();
  expect(frames).toBeGreaterThan(0);
  await page.clock.runFor(60_000);
  await table.expect({ frames });
});

test("play, saves and computers go on while no frame can be drawn", async ({ page, table }) => {
  await page.addInitScript(() => {
    window.requestAnimationFrame = () => 1;
  });
  await page.goto("index.html?game=dragons&seats=easy,easy");
  await expect.poll(async () => (await table.probe()).moves).toBeGreaterThan(2);
  expect(await table.savedRecord()).toMatch(/^1 /m);
  await table.expect({ frames: 0 });
});

test("the table comes back after its WebGL context is lost", async ({ page, table, eye }) => {
  await table.open();
  const extension = await page
    .locator("#canvas")
    .evaluateHandle((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context"));
  await extension.evaluate((context) => context.loseContext());
  await expect(page.getByRole("alert")).toContainText("stopped drawing the table");
  await table.press("button.resign");
  await extension.evaluate((context) => context.restoreContext());
  await expect(page.getByRole("alert")).toHaveCount(0);
  await table.settle();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(isGold(await eye.colourAt("4.0", { x: 0, y: -15 }))).toBe(true);
  await table.move("7.0-7.1");
});

test("without WebGL the text view takes over", async ({ page, table }) => {
  await page.addInitScript(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await page.goto("index.html?game=dragons&seats=human,easy");
  await expect(page.locator("#notices")).toContainText("needs WebGL 2");
  await page.locator("[data-move]").first().click();
  await table.expect({ moves: 2 });
});

const pageWasm = () => readFileSync("build/wasm/dragons.page.wasm");

for (const fault of ["missing", "cut off"]) {
  test(`a wasm file that is ${fault} gets a message and Retry`, async ({ page, table }) => {
    const reply = fault === "missing" ? { status: 404 } : { body: pageWasm().subarray(0, 90_000) };
    await page.route("**/page-*.wasm", (route) => route.fulfill(reply));
    await page.goto("index.html?game=dragons");
    await expect(page.getByRole("alert")).toContainText("The game could not be loaded");
    await page.unrouteAll();
    await table.button("Retry").click();
    await table.ready();
  });
}

test("neither instance's memory can grow past 256 MB", async ({ page, table }) => {
  const spy = () => {
    const { instantiate } = WebAssembly;
    WebAssembly.instantiate = async (...given) => {
      const instance = await instantiate(...given);
      globalThis.memory = Object.values(instance.exports).find(
        (item) => item instanceof WebAssembly.Memory,
      );
      return instance;
    };
  };
  await page.addInitScript(spy);
  await page.route("**/worker-*.js", async (route) => {
    const body = `(${spy})();${await (await route.fetch()).text()}`;
    await route.fulfill({ contentType: "text/javascript", body });
  });
  await page.goto("index.html?game=dragons&seats=easy,human");
  await table.expect({ moves: 1 });
  for (const realm of [page, page.workers()[0]]) {
    const grow = () => globalThis.memory.grow(4097 - globalThis.memory.buffer.byteLength / 65_536);
    await expect(realm.evaluate(grow)).rejects.toThrow(/Maximum memory size exceeded/);
  }
});
