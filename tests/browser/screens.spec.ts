// A tour of every screen. `npm test` checks each at the smallest size and at one other, by turns, and
// `test:long` at all six. `npm run screenshots` also writes it to build/screenshots, to be looked at.
import { axeViolations, layoutFaults, sizes } from "./audit.ts";
import { firstMoves, linesIn } from "./cabinet.ts";
import { fillStorage } from "./files.ts";
import { crowded, fleets } from "./fleets.ts";
import { test as base, invitationOf, join } from "./online.ts";
import { busyFloor, rogues } from "./rogues.ts";
import { expect } from "./site.ts";
import { dragons, linkTo, recorded } from "./table.ts";

const touch = { viewport: sizes.phone, hasTouch: true };
const twoFrames = () =>
  new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));

const test = base.extend({
  /** `isFrozen` is for a page whose clock has been stopped. */
  look: async ({ page: own, isThorough }, use, { project }) => {
    const faults = [];
    const larger = Object.keys(sizes).filter((size) => size !== "small");
    let turn = 0;
    await use(async (name, { page = own, fullPage = false, isFrozen = false } = {}) => {
      const resize = async (viewport) => {
        await page.setViewportSize(viewport);
        await page.waitForFunction((width) => innerWidth === width, viewport.width);
        if (isFrozen) await page.waitForTimeout(200).then(() => page.clock.runFor(17));
        else await page.evaluate(twoFrames).then(() => page.evaluate(twoFrames));
      };
      const chosen = isThorough ? Object.keys(sizes) : ["small", larger[turn++ % larger.length]];
      const forAxe = isThorough ? ["small", "desktop"] : ["small"];
      for (const size of chosen) {
        await resize(sizes[size]);
        const path = `build/screenshots/${name}-${size}.png`;
        if (project.name === "screenshots")
          await page.screenshot({ path, fullPage, animations: "disabled" });
        await page.evaluate(() => document.getAnimations().map((animation) => animation.finish()));
        const found = await page.evaluate(layoutFaults);
        if (!isFrozen && forAxe.includes(size)) found.push(...(await axeViolations(page)));
        faults.push(...[...new Set(found)].map((fault) => `${name}-${size}: ${fault}`));
      }
      if (chosen.at(-1) !== "phone") await resize(sizes.phone);
    });
    expect(faults).toEqual([]);
  },
});
test.use({ ...touch, reducedMotion: "reduce" });
test.describe.configure({ timeout: 400_000 });

const midGame = dragons(`player 0 human "Mara"
player 1 human "Idris"
option clock 10+5
position 0 S7.0 H6.0 H5.1 H5.3 D5.12 W4.2 L6.27 E7.63 s7.32 h6.16 d5.5 w5.9 l6.12 e7.31 h4.5
0 5.1-5.2
1 4.5-4.6
0 5.12-5.10
1 5.5x5.3`);

test("the audit finds what it looks for", async ({ page }) => {
  await page.goto("index.html");
  await page.getByRole("article").first().waitFor();
  await page.evaluate(() => {
    Object.assign(document.querySelector(".facts").style, { fontSize: "11px" });
    Object.assign(document.querySelector(".blurb").style, { whiteSpace: "nowrap" });
    document.querySelector(".game img").removeAttribute("alt");
  });
  expect((await page.evaluate(layoutFaults)).join()).toMatch(/small: 2 players.*cut: Two broods/);
  expect((await axeViolations(page)).join()).toContain("image-alt");
});

test("the lobby and its dialogs", async ({ page, table, look }) => {
  const dialog = async (name, control) => {
    await control.click();
    await page.getByRole("dialog").waitFor();
    await look(name);
    await page.keyboard.press("Escape");
  };
  await page.goto("index.html");
  await table.button("Settings").waitFor();
  await look("lobby-new");
  await dialog("settings", table.button("Settings"));
  await dialog("join", table.button("Join a table"));
  await dialog("new-match", table.lobbyButton("Rogues", "Play a friend"));
  await dialog("puzzles", table.lobbyButton("Dragons", "Puzzles"));
  await dialog("import", table.button("Import a match"));
  await dialog("install", table.button("Install"));
  await table.open(
    linkTo(
      firstMoves(recorded("dragons-all-out"), 18).replace("game dragons", "$&\nplayer 1 hard"),
    ),
  );
  await table.move("4.4x7.32");
  await table.open(linkTo(midGame));
  await table.button("Menu").click();
  await look("lobby", { fullPage: true });
  await page.goto("index.html?match=gone");
  await page.getByRole("alert").waitFor();
  await look("notice");
  await page.goto("publishers.html");
  await page.locator("retro-tabletop").scrollIntoViewIfNeeded();
  await expect(page.locator("#events")).toContainText("start");
  await look("publishers", { fullPage: true });
});

test("online play", async ({ device, look }) => {
  const [host, guest] = [await device(touch), await device(touch)];
  await host.page.goto("index.html?game=rogues&seats=human,online,online,hard");
  const link = await invitationOf(host);
  await look("online-invite", host);
  await join(guest, link, "");
  await look("online-rogues", guest);
  await host.button("Connect without a broker").click();
  await host.page.getByLabel("Their reply").waitFor();
  await look("online-direct", host);
  await host.page.goto("index.html?game=dragons&seats=human,online&clock=5+3");
  await join(guest, await invitationOf(host), "");
  await guest.button("React").click();
  await look("online-react", guest);
  await guest.page.goto(link);
  await guest.page.locator("#loading small:not(:empty)").waitFor();
  await look("online-absent", guest);
});

test("the coach", async ({ page, table, look }) => {
  const tetro = firstMoves(recorded("tetro-level-01"), 20).replace(
    /^option level.*\n/m,
    "option objectives off\n",
  );
  const war = fleets(
    "player 1 easy\nposition | ; earth ; s1=battleship ; s3=lav | ; mars ; s2=destroyer at=A1 orbital=2 spent=3",
  );
  const floor = busyFloor("option timer off");
  for (const [name, record] of Object.entries({
    dragons: midGame,
    tetro,
    fleets: war,
    rogues: floor,
  })) {
    await table.open(linkTo(record));
    await table.button("Hint").click();
    await page.locator("#coach .primary").waitFor();
    await look(`hint-${name}`);
  }
  await table.open(linkTo(recorded("dragons-gentleman").replace(/^player .*\n/gm, "")));
  await table.button("Review").click();
  await page.locator(".review [role=status]").waitFor({ timeout: 200_000 });
  await look("review");
  await table.button("Show me").first().click();
  await look("review-better");
  await table.open("index.html?game=dragons&puzzle=40");
  await look("puzzle");
});

/** The whole page, which a dialog shows only a part of. */
async function pictureWholeRules(page, game) {
  await page.setViewportSize({ width: sizes.phone.width, height: 16_000 });
  await page.evaluate(twoFrames);
  await page.getByRole("dialog").screenshot({ path: `build/screenshots/rules-${game}-whole.png` });
  await page.setViewportSize(sizes.phone);
}

for (const [game, steps] of Object.entries({ dragons: 2, tetro: 2, fleets: 4, rogues: 1 })) {
  test(`learning ${game}`, async ({ page, table, look }, { project }) => {
    await page.goto(`index.html?rules=${game}`);
    await page.locator(".reference").first().waitFor();
    await look(`rules-${game}`);
    if (project.name === "screenshots") await pictureWholeRules(page, game);
    if (game === "rogues") {
      await page.getByRole("searchbox").fill("push");
      await look("rules-search");
    }
    await table.open(`index.html?game=${game}&mode=lesson`);
    for (let step = 1; step <= steps; step++) {
      await table.middleOf("pointer");
      await table.button("Do it for me").click();
      await page.getByLabel(`Step ${step + 1} of`).waitFor();
    }
    await table.middleOf("pointer");
    await look(`lesson-${game}`);
  });
}

test("Dragons", async ({ page, table, look }) => {
  await table.open("index.html?game=dragons&seats=human,easy");
  await look("dragons-start");
  await table.button("More").click();
  await look("more");
  await table.button("What is this?").click();
  await page.keyboard.press("ArrowRight");
  await look("ask");
  await table.open(linkTo(midGame));
  await table.press("4.2");
  await table.press("5.8");
  await look("dragons-aiming");
  await table.button("Text view").click();
  await look("dragons-text");
  await table.open(linkTo(dragons("position 1 S7.1 H6.29 E7.63 s7.32 w7.7 h4.4\n1 7.7-7.4")));
  await look("dragons-attacked");
  await table.move("6.29-6.28");
  await table.move("7.4x7.1");
  await expect(table.button("Rematch")).toBeVisible();
  await look("dragons-ending");
  await table.button("More").click();
  await table.button("Share").click();
  await look("share");
});

test("questions, comfort and a lesson's end", async ({ page, table, look }) => {
  await table.open(linkTo(midGame));
  await table.press("button.resign");
  await look("resign");
  await table.button("Cancel").click();
  await table.press("button.offer-draw");
  await look("offer");
  await table.button("Decline").click();
  await fillStorage(page);
  await table.move("7.0-7.1");
  await look("storage-full");

  await page.evaluate(() => localStorage.clear());
  await table.open("index.html?game=dragons&mode=lesson");
  await expect(async () => {
    await table
      .button("Do it for me")
      .click({ timeout: 500 })
      .catch(() => {});
    await expect(table.button("Play a match")).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [0] });
  await look("lesson-end");

  await table.button("Menu").click();
  await table.button("Settings").click();
  await page.getByLabel("Text size").selectOption("Larger");
  await page.getByLabel("Contrast").selectOption("High");
  await page.keyboard.press("Escape");
  await look("stark-lobby");
  await table.open(linkTo(crowded("maneuvers")));
  await look("stark-fleets");
});

test("Tetro", async ({ page, table, cabinet, look }) => {
  await table.open("index.html?game=tetro&seats=human,human,human");
  await table.press(`offer.${(await cabinet.spotsFrom("offer."))[0]}`);
  await look("tetro-objectives");
  const names = ["Mara", "Idris", "Kostas", "Bo"].map(
    (name, seat) => `player ${seat} human ${name}`,
  );
  const four = recorded("tetro-four-advanced").replace("seats 4", `seats 4\n${names.join("\n")}`);
  const lines = linesIn(four);
  const lead = lines.findIndex(
    ([seat, move], at) => at > 70 && seat === 0 && /^play .\//.test(move),
  );
  await table.open(linkTo(firstMoves(four, lead)));
  await look("cover");
  await cabinet.takeDevice();
  await cabinet.aim(lines[lead + 1][1], lines[lead][1].slice(5));
  await look("tetro-four");
  await table.open(linkTo(four));
  await expect(table.button("Rematch")).toBeVisible();
  await look("tetro-scorepad");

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
  await look("tetro-map");
  const level =
    "option level 10\nposition round=5 card=wild | board=IIIITTT./OO.DDT../OO...... coins=1 objective=edges";
  await table.open(linkTo(`retro 1\ngame tetro\nseats 1\n${level}`));
  await table.press("stock.T");
  await table.press("f9");
  await look("tetro-level");
  await table.button("Text view").click();
  await look("tetro-text");
});

test("Fleets", async ({ page, table, bridge, look }) => {
  await table.open("index.html?game=fleets&seats=human,easy");
  await look("fleets-decks");
  await table.press("button.decks");
  await table.button("Copy").first().click();
  await look("fleets-builder");
  await table.button("Cards").click();
  await look("fleets-catalogue");
  await table.button("Done").click();
  await look("fleets-shelf");
  await page.getByRole("dialog").getByRole("button", { name: "Play" }).click();
  await table.middleOf("button.end");
  await look("fleets-start");

  await table.open(linkTo(crowded("maneuvers").replace("position", "chance 2 6 1\nposition")));
  await bridge.pickShip("B1", "s1");
  await table.press("B2");
  await look("fleets-flying");
  await table.press("button.cancel");
  await table.press("close.s7");
  await look("fleets-aiming");
  await bridge.choose("shoot");
  await look("fleets-rolled");
  await table.open(linkTo(crowded("construction")));
  await table.press("hand.battleship");
  await look("fleets-building");
  await table.press("button.cancel");
  await bridge.choose("end", () => bridge.has("button.confirm"));
  await look("fleets-warning");
  await table.press("button.cancel");
  await table.press("A1");
  await table.press("A1");
  await look("fleets-card");
  await table.press("sheet");
  await table.press("piles");
  await look("fleets-piles");
  await table.button("Text view").click();
  await look("fleets-text");
  await table.open(linkTo(recorded("fleets-earth-mars")));
  await expect(table.button("Rematch")).toBeVisible();
  await look("fleets-ending");
});

test("Rogues", async ({ table, factory, look }) => {
  await table.open("index.html?game=rogues&seats=human,hard,hard,hard");
  await look("rogues-retro");
  await factory.choose("card.treadbot");
  await table.middleOf("button.place f7");
  await look("rogues-place");

  await table.open(linkTo(busyFloor("option timer off")));
  await factory.write("f1 shove right f2");
  await expect.poll(() => factory.draft(3)).not.toBe("");
  await table.press("piece.grillbot3");
  await table.press("forecast");
  await look("rogues-forecast");
  await table.press("deck");
  await look("rogues-deck");
  await table.press("crew.1");
  await look("rogues-crew");
  await table.button("Text view").click();
  await look("rogues-text");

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
  await look("rogues-upgrade");
  await factory.choose("card.armour");
  await expect(table.button("Play again")).toBeVisible();
  await look("rogues-ending");
});

test.describe("in motion", () => {
  test.use({ reducedMotion: "no-preference" });
  const stepOnto = async ({ page, table }, record, milliseconds) => {
    await page.clock.install();
    await table.open(linkTo(record));
    await page.clock.pauseAt(Date.now() + 600_000);
    await table.button("Step back").click();
    await table.button("Step forward").click();
    await page.clock.runFor(milliseconds);
  };

  test("a dive over the rim", async ({ page, table, look }) => {
    await stepOnto({ page, table }, dragons("position 0 S7.0 E7.40 s7.32 w1.0\n0 7.40x1.0"), 600);
    await look("dragons-falling", { isFrozen: true });
  });

  test("a Calamity", async ({ page, table, look }) => {
    const round =
      "seats 1\noption timer off\nposition round=2 lasbot1=a1.n.stunned | treadbot=g7.e card=lasbot\nchance overdrive\n0 run";
    await stepOnto({ page, table }, rogues(round), 600);
    await look("rogues-calamity", { isFrozen: true });
  });
});
