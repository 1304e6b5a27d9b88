import { readFileSync } from "node:fs";
import { readScript } from "../../web/screens/coach/script.ts";
import { crowded, fleets } from "../games/fleets/player.ts";
import { busyFloor } from "../games/rogues/player.ts";
import { tetro } from "../games/tetro/player.ts";
import { english, gamesWith } from "./games.ts";
import { longUnless } from "./long.ts";
import { desktop, expect, phone, test } from "./site.ts";
import { dragons, linkTo } from "./table.ts";

const scriptOf = (game) => readScript(readFileSync(`assets/games/${game}/lesson.txt`, "utf8"));

/** Knows nothing of the game: it presses wherever the pointer is, and notes each caption. */
async function followThePointer(page, table) {
  const captions = new Set();
  while (!(await table.button("Play a match").isVisible())) {
    const { x, y, width, height } = (await table.probe()).spots.pointer ?? {};
    captions.add(await page.locator("#coach p").textContent());
    if (width) {
      await expect(page.locator("#pointer")).toBeVisible();
      const at = [x + width / 2, y + height / 2];
      await (table.hasTouch ? page.touchscreen.tap(...at) : page.mouse.click(...at));
      await table.settle();
    }
    await page.waitForTimeout(120);
  }
  return [...captions];
}

const smallPhone = { ...phone, viewport: { width: 320, height: 568 } };
for (const [device, options, tag] of [
  ["a small phone", { ...smallPhone, reducedMotion: "reduce" }],
  ["a small phone, in motion", smallPhone, "@long"],
  ["a desktop", { ...desktop, reducedMotion: "reduce" }, "@long"],
]) {
  test.describe(`on ${device}`, { tag }, () => {
    test.use(options);
    for (const game of gamesWith("lesson.txt")) {
      const title = english[`${game}.title`];
      test(
        `the pointer leads through the lesson of ${title} to its end`,
        longUnless(game === "rogues" || game === "dragons"),
        async ({ page, table }) => {
          await page.goto("index.html");
          await table.lobbyButton(title, "Learn to play").click();
          await table.ready();
          const seen = await followThePointer(page, table);
          const { lines } = scriptOf(game);
          await table.expect({ finished: true, moves: lines.length });
          for (const { caption } of lines)
            expect(seen).toContain(english[`${game}.lesson.${caption}`].replace("\n", " "));
          await table.button("Play a match").click();
          await expect(page).toHaveURL(/match=/);
          await table.button("Menu").click();
          await expect(table.button("Continue")).toHaveCount(1);
          await expect(table.lobbyButton(title, "Play the computer")).toHaveClass("primary");
        },
      );
    }
  });
}

test("a lesson refuses another move, and can make its own for the player", async ({
  page,
  table,
}) => {
  await table.open("index.html?game=dragons&mode=lesson");
  await table.press("7.0");
  await table.press("7.1");
  await expect(page.locator("#toast")).toContainText("Follow the pointer");
  await table.expect({ moves: 0 });
  await table.button("Do it for me").click();
  await expect(page.locator("#coach")).toContainText("Land on an enemy");
  await table.expect({ moves: 2 });
});

for (const [game, { card, ours }] of Object.entries({
  dragons: { card: "Leviathan", ours: "There is no check" },
  tetro: { card: "Bricklayer", ours: "the shapes and the icons are ours" },
  fleets: { card: "Espionage Agency", ours: "stop 2 damage at most" },
  rogues: { card: "Magnet Storm", ours: "Turning is free" },
})) {
  test(
    `the rules of ${game} have figures, a reference and our rulings, and can be searched`,
    longUnless(game === "fleets"),
    async ({ page, table, eye }) => {
      await page.goto("index.html");
      await table.lobbyButton(english[`${game}.title`], "How to play").click();
      await expect(page.locator(".reference li", { hasText: card }).locator("canvas")).toHaveCount(
        1,
      );
      await expect(page.locator(".ours", { hasText: ours })).toContainText(
        /^Our (ruling|reconstruction)/,
      );
      const figures = Object.keys(english).filter(
        (key) => key.startsWith(`${game}.rules.`) && key.endsWith(".figure"),
      );
      await expect(page.getByRole("figure")).toHaveCount(figures.length);
      const colours = await eye.numbersOfColours(page.locator(".pages canvas"));
      expect(Math.min(...colours)).toBeGreaterThan(1);

      await page.getByRole("searchbox").fill(card.toUpperCase());
      await expect(page.locator(".reference li:visible")).toHaveCount(1);
      await expect(page.locator(".reference mark").first()).toHaveText(card.split(" ")[0]);
      await page.getByRole("searchbox").fill("<b>(");
      await expect(page.getByRole("dialog").getByRole("status")).toContainText(
        "Nothing has those words",
      );
    },
  );
}

test("the rules leave the match beneath them as it was, and Back closes them", async ({
  page,
  table,
}) => {
  await table.open();
  await table.move("4.0-3.1");
  await table.press("4.4");
  await table.button("How to play").click();
  await page.locator(".reference").waitFor();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.goForward();
  await page.locator(".reference").waitFor();
  await table.button("Close").click();
  await expect(page).not.toHaveURL(/rules/);
  await table.press("4.5");
  await table.expect({ moves: 2 });
  await page.goto("index.html?game=tetro&mode=lesson&rules=tetro");
  await expect(page.getByRole("dialog", { name: "Retro Tetro" })).toBeVisible();
});

for (const [name, record, answers] of [
  [
    "Dragons",
    dragons(""),
    {
      4.7: "Gold: Drake",
      "1.0": "The black hole",
      6.9: "32 spaces of orbit 6",
      "button.flip": "Turns the board",
    },
  ],
  [
    "Tetro",
    tetro("seats 1\noption objectives off"),
    { c2: "worth its number", a13: "Gold square", d3: "Corner symbol", b1: "Blue half row" },
  ],
  [
    "Fleets",
    crowded("maneuvers"),
    { s1: "armor 4", "hand.university": "may draw 2 cards", "button.end": "Ends your turn" },
  ],
  [
    "Rogues",
    busyFloor("option timer off"),
    {
      "piece.lasbot1": "Its laser",
      b11: "Pit",
      "token.shove": "Moves the Bot in front",
      forecast: "every Bot that it touches",
    },
  ],
]) {
  test(`anything on the table of ${name} says what it is`, async ({ page, table }) => {
    await table.open(linkTo(record));
    await table.button("What is this?").click();
    const answer = page.locator("#inquiry p");
    for (const [spot, words] of Object.entries(answers)) {
      await table.press(spot);
      await expect(answer).toContainText(words);
    }
    // The keys reach every answer, and none lacks its words.
    const all = await page.evaluate(() => {
      const sheet = document.querySelector("#inquiry");
      return Array.from({ length: 230 }, () => {
        sheet.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
        return sheet.textContent;
      });
    });
    expect(new Set(all).size).toBeGreaterThan(15);
    expect(all.filter((text) => /[a-z]\.[a-z]|\{/.test(text))).toEqual([]);
    await page.keyboard.press("Escape");
    await expect(answer).toBeHidden();
    await table.expect({ moves: 0 });
  });
}

test("an answer about a secret goes when the device changes hands", async ({
  page,
  table,
  tetroPlayer,
}) => {
  await table.open(
    linkTo(fleets("position phase=construction | hand=espionage-agency ; earth tapped | ; mars")),
  );
  await tetroPlayer.takeDevice();
  await table.button("What is this?").click();
  await table.press("hand.espionage-agency");
  await expect(page.locator("#inquiry")).toContainText("Espionage Agency");
  await table.button("Text view").click();
  await page.locator("[data-move=end]").click();
  await expect(page.locator("#cover")).toBeVisible();
  await expect(page.locator("body")).not.toContainText("Espionage Agency");
});

test("a press that comes to nothing says why", async ({ page, table }) => {
  const toast = page.locator("#toast");
  await table.open(linkTo(dragons("position 0 S7.0 D4.6 H4.5 H5.12 H5.13 H3.3 s7.32")));
  await table.press("7.32");
  await expect(toast).toContainText("belongs to the other side");
  await table.press("4.6");
  await table.press("4.4");
  await expect(toast).toHaveText("Every route from 4.6 to 4.4 is blocked.");
  await page.keyboard.press("u");
  await expect(toast).toContainText("no move of yours to take back");

  await table.open(
    linkTo(tetro("seats 1\noption objectives off\nposition round=2 card=D/T | board=.VV/..V")),
  );
  await table.press("d8");
  await expect(toast).toHaveText("Pick a shape first.");
  const { "stock.D": domino } = (await table.probe()).spots;
  await table.press("stock.D", { x: domino.width, y: 0 });
  await expect(toast).toContainText("a shape on the card in play");

  await table.open(
    linkTo(fleets("player 1 easy\nposition | ; earth ; s1=lav | ; mars ; s2=lav at=A1 spent=4")),
  );
  await table.press("s1");
  await table.press("s2");
  const { "button.less": less, dial } = (await table.probe()).spots;
  await page.mouse.click(dial.x + 6 + 44 + 2 + 58 + 2 + 22, less.y + 10);
  await expect(toast).toHaveText("The ship has no more delta-vee.");
});
