// The pictures on the table, and its lettering.
import { desktop, expect, phone, test } from "../../browser/site.ts";
import { linkTo } from "../../browser/table.ts";
import { fleets } from "./player.ts";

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

test.describe("on a phone", () => {
  test.use({ ...phone, mayUseOwnHosts: true });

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
