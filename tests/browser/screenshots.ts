// `npm run screenshots` writes every screen to build/screenshots, to be looked at.
import { desktop, expect, phone, test } from "./site.ts";
import { dragons, linkTo } from "./table.ts";

const sizes = {
  desktop,
  phone: { ...phone, deviceScaleFactor: 2 },
  small: { ...phone, viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 },
  sideways: { ...phone, viewport: { width: 844, height: 390 }, deviceScaleFactor: 2 },
};

const midGame = dragons(`player 0 human "Mara"
player 1 human "Idris"
option clock 10+5
position 0 S7.0 H6.0 H5.1 H5.3 D5.12 W4.2 L6.27 E7.63 s7.32 h6.16 d5.5 w5.9 l6.12 e7.31 h4.5
0 5.1-5.2
1 4.5-4.6
0 5.12-5.10
1 5.5x5.3`);

for (const [size, device] of Object.entries(sizes)) {
  test.describe(size, () => {
    test.use(device);
    test("every screen", async ({ page, table }) => {
      const shoot = (name) =>
        page.screenshot({ path: `build/screenshots/${size}-${name}.png`, animations: "disabled" });
      await table.open("index.html?game=dragons&seats=human,easy");
      await shoot("start");
      await table.open(linkTo(midGame));
      await table.press("4.2");
      if (device.hasTouch) await table.press("5.8");
      else await page.mouse.move(...Object.values(await table.middleOf("5.8")));
      await table.settle();
      await shoot("aiming");
      await table.button("Text view").click();
      await shoot("text");
      await table.button("Menu").click();
      await shoot("lobby");
      await table.button("Play a friend").click();
      await shoot("new-match");
      await table.open(
        linkTo(
          dragons(
            "position 1 S7.0 H6.0 E7.63 s7.32 w6.5 h4.4\n1 6.5-6.8\n0 6.0-6.31\n1 6.8-7.10\n0 7.0-7.1\n1 7.10-7.7\n0 6.31-6.30\n1 7.7-7.4",
          ),
        ),
      );
      await shoot("attacked");
      await table.move("6.30-6.29");
      await table.move("7.4x7.1");
      await expect(table.button("Rematch")).toBeVisible();
      await shoot("ending");
      await table.button("How to play").click();
      await shoot("help");
      await page.keyboard.press("Escape");
      await table.button("Share").click();
      await shoot("share");

      await page.clock.install();
      await table.open(linkTo(dragons("position 0 S7.0 E7.40 s7.32 w1.0\n0 7.40x1.0")));
      await page.clock.pauseAt(Date.now() + 600_000);
      await table.button("Step back").click();
      await table.button("Step forward").click();
      await page.clock.runFor(620);
      await shoot("falling");
      await page.clock.runFor(400);
      await shoot("capturing");
    });
  });
}
