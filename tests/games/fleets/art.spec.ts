// The pictures on the table, and its lettering.
import { desktop, expect, phone, test } from "../../browser/site.ts";
import { linkTo } from "../../browser/table.ts";
import { crowded, fleets } from "./player.ts";

test.use({ ...desktop, reducedMotion: "reduce" });

const opening = linkTo(fleets("player 1 easy\nposition | hand=lav ; earth | ; mars"));
const isRusty = ([red, , blue]) => red > blue + 40;
const onTheWorld = { x: -12, y: -20 };

test("pictures come back after a lost context", async ({ page, table, eye }) => {
  await table.open(opening);
  const before = await eye.colourAt("B1", onTheWorld);
  expect(isRusty(before)).toBe(true);
  const extension = await page
    .locator("#canvas")
    .evaluateHandle((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context"));
  await extension.evaluate((context) => context.loseContext());
  await expect(page.getByRole("alert")).toContainText("stopped drawing the table");
  await extension.evaluate((context) => context.restoreContext());
  await expect.poll(() => eye.colourAt("B1", onTheWorld)).toEqual(before);
});

test("a picture that does not arrive leaves a stand-in, until the network is back", async ({
  page,
  table,
  eye,
}) => {
  await page.route("**/art/mars-*.svg", (route) => route.abort());
  await table.open(opening);
  expect(await eye.colourAt("B1", onTheWorld)).toEqual([0x3b, 0x37, 0x6b]);
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(async () => isRusty(await eye.colourAt("B1", onTheWorld))).toBe(true);
});

test("a ship wears its seat's colour", async ({ page, table }) => {
  await table.open(
    linkTo(fleets("position | ; earth | ; mars ; s1=lav at=B1 orbital=3\n0 end\n1 burn s1 2")),
  );
  const tints = () =>
    page
      .locator("#moves canvas")
      .last()
      .evaluate((sheet) => {
        const { data } = sheet.getContext("2d").getImageData(0, 0, sheet.width, sheet.height);
        const warmth = [...new Uint32Array(data.buffer)].map(
          (pixel) => (pixel & 255) - ((pixel >> 16) & 255),
        );
        return { isOrange: warmth.some((by) => by > 100), isCyan: warmth.some((by) => by < -100) };
      });
  await expect.poll(tints).toEqual({ isOrange: true, isCyan: false });
});

test.describe("in motion", () => {
  test.use({ reducedMotion: "no-preference" });

  /** The effects of a record's last move, in the order that they begin. */
  async function effectsOf({ page, table }, lines) {
    await page.clock.install();
    await table.open(linkTo(fleets(`player 1 easy\n${lines}`)));
    await page.clock.pauseAt(Date.now() + 600_000);
    await table.button("Step back").click();
    await page.clock.runFor(50);
    await table.button("Step forward").click();
    const seen = new Set();
    for (let time = 0; time < 1600; time += 200) {
      await page.clock.runFor(200);
      for (const name of Object.keys((await table.probe()).spots))
        if (name.startsWith("effect.")) seen.add(name.replace("effect.", ""));
    }
    return [...seen];
  }

  test("shots fly and land, and the hull breaks", async ({ page, table }) => {
    const kill =
      "position | ; earth ; s1=battleship at=B1 orbital=3 | ; mars ; s2=destroyer at=B1 orbital=3 spent=3\nchance 1 1 1\n0 attack s1 s2 6";
    expect(await effectsOf({ page, table }, kill)).toEqual(["salvo", "breakup", "impact"]);
  });

  test("a finished card turns over, and launches", async ({ page, table }) => {
    const work = "position phase=construction | ; earth ; p1=lav at=A1 | ; mars\n0 build A1 p1";
    expect(await effectsOf({ page, table }, work)).toEqual(["pulse", "unveiling", "flight"]);
  });

  test("the computer's turn can be skipped, without waiting for any of it", async ({
    page,
    table,
    fleetsPlayer,
  }) => {
    await table.open(linkTo(crowded("construction")));
    await fleetsPlayer.choose("end", () => fleetsPlayer.has("button.confirm"));
    await fleetsPlayer.choose("confirm", () => fleetsPlayer.has("button.skip"));
    await fleetsPlayer.choose("skip", async () => !(await fleetsPlayer.has("button.skip")));
    const effects = await page.evaluate(async () => {
      const seen = [];
      while (!window.retro.probe().spots["button.end"]) {
        seen.push(
          ...Object.keys(window.retro.probe().spots).filter((name) => name.startsWith("effect.")),
        );
        await new Promise(requestAnimationFrame);
      }
      return seen;
    });
    expect(effects).toEqual([]);
    await expect(page.locator("#moves .heading")).toHaveText([/Turn 24/, /Turn 25/]);
  });
});

test.describe("on a phone", () => {
  test.use({ ...phone, mayUseOwnHosts: true });

  test("every letter and quotation mark has a shape of its own", async ({ table, host, eye }) => {
    const shapes = new Set();
    const words = ["?", "ł", "ż", "„", "艦", "船"];
    for (const word of words) {
      host.replies["/pack.json"] = JSON.stringify({
        retroPack: 1,
        text: { "fleets.table.decks": word },
      });
      await table.open(`${host.home}?game=fleets&seats=human,easy`);
      const { box } = (await eye.page.evaluate(() => window.retro.lettering())).find(
        ({ text }) => text === word,
      );
      shapes.add(
        (await eye.page.screenshot({ clip: { ...box, x: 170, width: 50 } })).toString("base64"),
      );
    }
    expect(shapes.size).toBe(words.length);
  });

  test("a script without spaces breaks between its words, and never before a full stop", async ({
    page,
    table,
    host,
  }) => {
    const sentence = "この艦は、戦闘機の施設がある拠点で建造します。すぐに出撃できます。";
    host.replies["/pack.json"] = JSON.stringify({
      retroPack: 1,
      text: { "fleets.deck.mars-armada.plan": sentence },
    });
    await table.open(`${host.home}?game=fleets&seats=human,easy`);
    const lines = (await page.evaluate(() => window.retro.lettering())).filter(({ text }) =>
      sentence.includes(text),
    );
    expect(lines.length).toBeGreaterThan(2);
    expect(lines.map(({ text }) => text).join("")).toBe(sentence);
    expect(lines.filter(({ text, isCut }) => isCut || /^[、。]/.test(text))).toEqual([]);
  });
});
