// `npm run screenshots` writes every screen to build/screenshots, to be looked at.
import { firstMoves, linesIn } from "./cabinet.ts";
import { crowded } from "./fleets.ts";
import { invitationOf, join, test } from "./online.ts";
import { busyFloor, rogues } from "./rogues.ts";
import { desktop, expect, phone } from "./site.ts";
import { dragons, linkTo, recorded } from "./table.ts";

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
    test("Online", async ({ device: newDevice }) => {
      const [host, guest, watcher] = [
        await newDevice(device),
        await newDevice(device),
        await newDevice(),
      ];
      const shoot = ({ page }, name) =>
        page.screenshot({ path: `build/screenshots/${size}-online-${name}.png` });
      await host.page.goto("index.html");
      await host.button("Join a table").waitFor();
      await shoot(host, "lobby");
      await host.page.goto("index.html?game=rogues&seats=human,online,online,hard");
      const link = await invitationOf(host);
      await shoot(host, "invite");
      await join(guest, link, "");
      await join(watcher, link.replace("join", "watch"));
      await host.button("Connect without a broker").click();
      await host.page.getByLabel("Their reply").waitFor();
      await shoot(host, "direct");
      await host.page.goto("index.html?game=dragons&seats=human,online&clock=5+3");
      await join(guest, await invitationOf(host), "");
      await host.move("4.0-3.1");
      await host.button("React").click();
      await host.button("Hello!").click();
      await host.button("React").click();
      await host.button("Point at the board").click();
      await host.press("3.1");
      await guest.page.locator(".pointed").waitFor();
      await shoot(guest, "guest");
      await guest.page.goto(link);
      await guest.page.locator("#loading small:not(:empty)").waitFor();
      await shoot(guest, "absent");
    });

    test("Coach", async ({ page, table }) => {
      const shoot = async (name) => {
        await table.settle();
        await page.screenshot({ path: `build/screenshots/${size}-coach-${name}.png` });
      };
      const fleets =
        "retro 1\ngame fleets\nplayer 1 easy\nposition | ; earth ; s1=battleship ; s3=lav | ; mars ; s2=destroyer at=A1 orbital=2 spent=3\n";
      const tetro = `${firstMoves(recorded("tetro-level-01"), 20).replace(/^option level.*\n/m, "option objectives off\n")}`;
      for (const [name, record] of Object.entries({
        dragons: midGame,
        tetro,
        fleets,
        rogues: busyFloor(),
      })) {
        await table.open(linkTo(record));
        await table.button("Hint").click();
        await page.locator("#coach .primary").waitFor();
        await shoot(name);
      }
      for (const name of [
        "dragons-gentleman",
        "tetro-two-seats",
        "fleets-earth-mars",
        "rogues-four-seats",
      ]) {
        await table.open(linkTo(recorded(name).replace(/^player .*\n/gm, "")));
        await table.button("Review").click();
        await page.locator(".review [role=status]").waitFor({ timeout: 100_000 });
        await shoot(`review-${name.split("-")[0]}`);
      }
      await table.button("Show me").first().click();
      await shoot("better");
      await table.open("index.html?game=dragons&puzzle=40");
      await shoot("puzzle");
      await page.goto("index.html");
      await table.lobbyButton("Dragons", "Puzzles").click();
      await page.locator(".puzzles").first().waitFor();
      await shoot("puzzles");
    });

    test("Publishers", async ({ page, table }) => {
      const shoot = (name, fullPage) =>
        page.screenshot({ path: `build/screenshots/${size}-${name}.png`, fullPage });
      await page.goto("index.html");
      await table.button("Install").click();
      await shoot("install");
      const logo = await page.locator("link[rel=icon]").getAttribute("href");
      await page.goto("publishers.html");
      await page.getByLabel("Accent colour").fill("#d9480f");
      await page.getByLabel("Logo").fill(logo);
      await page.getByLabel("Buy the game").fill("shop.html");
      await page.keyboard.press("Tab");
      await page.locator("retro-tabletop").scrollIntoViewIfNeeded();
      await expect(page.locator("#events")).toContainText("move");
      await shoot("publishers", true);
      await page.frameLocator("iframe").getByRole("button", { name: "Menu" }).click();
      await shoot("embedded-lobby");
    });

    test("Rogues", async ({ page, table, factory }) => {
      const shoot = (name) =>
        page.screenshot({ path: `build/screenshots/${size}-rogues-${name}.png` });
      await table.open("index.html?game=rogues&seats=human,hard,hard,hard");
      await shoot("retro");
      await factory.choose("card.treadbot");
      await table.middleOf("button.place f7");
      await shoot("place");
      await factory.choose("button.quick");
      await factory.write("f2 left f3");
      await expect.poll(() => factory.draft(3)).not.toBe("");
      await shoot("start");

      await table.open(linkTo(busyFloor()));
      await factory.write("f1 shove right f2");
      await expect.poll(() => factory.draft(3)).not.toBe("");
      await table.press("piece.grillbot3");
      await shoot("path");
      await table.press("piece.grillbot3");
      await table.press("forecast");
      await shoot("forecast");
      await table.press("deck");
      await shoot("deck");
      await table.press("crew.1");
      await shoot("crew");
      await table.press("sheet");
      await factory.choose("button.ready");
      await table.middleOf("button.skip");
      await page.waitForTimeout(3000);
      await shoot("running");

      await table.open(
        linkTo(
          rogues(`seats 1
option scenario first-shift
option timer off
position round=2 catastrophes=1 crate1=g7 lasbot1=g4.n.stunned lasbot2=a1.n.stunned | treadbot=f7.e card=lasbot`),
        ),
      );
      await factory.run("shove");
      await table.middleOf("button.shove left");
      await shoot("shove");
      await table.open(
        linkTo(
          rogues(`seats 1
option scenario first-shift
position round=2 catastrophes=1 crate1=h7 lasbot1=a1.n.stunned | treadbot=g7.e card=lasbot
chance catastrophe catastrophe`),
        ),
      );
      await factory.run("f1");
      await table.middleOf("card.armour");
      await shoot("upgrade");
      await factory.choose("card.armour");
      await page.waitForTimeout(500);
      await shoot("calamity");
      await expect(table.button("Play again")).toBeVisible({ timeout: 10_000 });
      await page.waitForTimeout(500);
      await shoot("ending");
      await table.open(linkTo(busyFloor()));
      await table.button("Text view").click();
      await shoot("text");
    });

    test("Dragons", async ({ page, table }) => {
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
      await table.lobbyButton("Dragons", "Play a friend").click();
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

    test("Tetro", async ({ page, table, cabinet }) => {
      const shoot = (name) =>
        page.screenshot({
          path: `build/screenshots/${size}-tetro-${name}.png`,
          animations: "disabled",
        });
      await page.goto("index.html");
      await table.lobbyButton("Tetro", "Play a friend").scrollIntoViewIfNeeded();
      await shoot("lobby");
      await table.lobbyButton("Tetro", "Play a friend").click();
      await page.getByLabel("Number of players").selectOption("3");
      await shoot("new-match");
      await table.button("Start").click();
      await table.ready();
      await shoot("cover");
      await cabinet.takeDevice();
      await table.press(`offer.${(await cabinet.spotsFrom("offer."))[0]}`);
      await shoot("objectives");

      const names = ["Mara", "Idris", "Konstantina", "Bo"].map(
        (name, seat) => `player ${seat} human ${name}`,
      );
      const four = recorded("tetro-four-advanced").replace(
        "seats 4",
        `seats 4\n${names.join("\n")}`,
      );
      const lines = linesIn(four);
      const lead = lines.findIndex(
        ([seat, move], at) => at > 70 && seat === 0 && /^play .\//.test(move),
      );
      await table.open(linkTo(firstMoves(four, lead)));
      await cabinet.takeDevice();
      await cabinet.aim(lines[lead + 1][1], lines[lead][1].slice(5));
      await shoot("four");
      await table.button("Text view").click();
      await shoot("text");
      await table.open(linkTo(four));
      await expect(table.button("Rematch")).toBeVisible();
      await shoot("scorepad");

      const attempts = [true, true, true, false, true, true].map((isPassed) => ({
        match: "",
        isPassed,
      }));
      const progress = { format: 1, campaign: { id: "a", attempts, current: null }, daily: {} };
      await page.evaluate(
        (text) => localStorage.setItem("retro-tabletop::progress:tetro", text),
        JSON.stringify(progress),
      );
      await page.goto("index.html?game=tetro&mode=campaign");
      await expect(table.button("Play level 6")).toBeVisible();
      await shoot("map");
      await table.button("Play level 6").click();
      await table.ready();
      await shoot("level");
      await table.open(linkTo(recorded("tetro-level-10")));
      await expect(table.button("Play again")).toBeVisible();
      await shoot("passed");

      const level = `option level 10\nposition round=5 card=wild | board=IIIITTT./OO.DDT../OO...... coins=1 objective=edges`;
      await page.clock.install();
      await table.open(linkTo(`retro 1\ngame tetro\nseats 1\n${level}`));
      await table.press("stock.T");
      await table.press("f9");
      await shoot("refused");
      await cabinet.aim("V c2 c3 d3");
      await shoot("threat");
      await page.clock.pauseAt(Date.now() + 600_000);
      await page.keyboard.press("Enter");
      await page.clock.runFor(520);
      await shoot("dropped");
    });

    test("Fleets", async ({ page, table, bridge }) => {
      const shoot = (name) =>
        page.screenshot({
          path: `build/screenshots/${size}-fleets-${name}.png`,
          animations: "disabled",
        });
      await page.goto("index.html");
      await table.lobbyButton("Fleets", "Decks").scrollIntoViewIfNeeded();
      await shoot("lobby");
      await table.open("index.html?game=fleets&seats=human,easy");
      await shoot("decks");
      await table.press("button.decks");
      await table.button("Copy").first().click();
      await shoot("builder");
      if (device.viewport.width < 720) await table.button("Cards").click();
      await shoot("catalogue");
      await table.button("Done").click();
      await shoot("shelf");
      await page.getByRole("dialog").getByRole("button", { name: "Play" }).click();
      await table.middleOf("button.end");
      await shoot("start");

      await table.open(linkTo(crowded("maneuvers").replace("position", "chance 2 6 1\nposition")));
      await shoot("crowded");
      await bridge.pickShip("B1", "s1");
      await table.press("B2");
      await shoot("flying");
      await table.press("button.cancel");
      await table.press("close.s7");
      await shoot("aiming");
      await bridge.choose("shoot");
      await shoot("rolled");
      await table.open(linkTo(crowded("construction")));
      await table.press("hand.battleship");
      await shoot("building");
      await table.press("A8");
      await table.press("button.cancel");
      await bridge.choose("end", () => bridge.has("button.confirm"));
      await shoot("warning");
      await table.press("button.cancel");
      await table.press("A1");
      await table.press("A1");
      await shoot("card");
      await table.press("sheet");
      await table.press("piles");
      await shoot("piles");
    });
  });
}
