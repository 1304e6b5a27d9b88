// Retrograde: Fleets at its table, and its deck builder.

import { exported, importFile } from "../../browser/files.ts";
import { long } from "../../browser/long.ts";
import { desktop, expect, phone, test } from "../../browser/site.ts";
import { linkTo } from "../../browser/table.ts";
import { crowded, fleets } from "./player.ts";

const at = (position, more = "") =>
  linkTo(fleets(`player 1 random\n${more}\nposition ${position}`));
const namesIn = (page) =>
  page.getByRole("list", { name: "The deck, from the top" }).locator(".card > span:not(.handle)");

test.describe("on a phone", () => {
  test.use({ ...phone, reducedMotion: "reduce" });

  test(
    "two people play a whole game by taps, one with a deck that they build",
    long,
    async ({ page, table, fleetsPlayer, tetroPlayer }) => {
      test.setTimeout(400_000);
      await table.open(linkTo(fleets("player 0 human Mara\nplayer 1 human Idris\nchance 0 6 5")));
      expect(await tetroPlayer.takeDevice()).toBe("Mara");
      await table.press("button.decks");
      await table.button("New deck").tap();
      await table.button("Use Mars").tap();
      await page.getByRole("searchbox").fill("destroy");
      for (let copy = 0; copy < 30; copy++) await table.button("Add Destroyer").tap();
      await expect(page.getByRole("dialog", { name: "Deck builder" })).toContainText(
        "Ready to play.",
      );
      await table.button("Done").tap();
      await page.getByRole("dialog").getByRole("button", { name: "Play" }).tap();
      expect(await tetroPlayer.takeDevice()).toBe("Idris");
      await table.press("button.decks");
      await expect(page.getByRole("dialog")).toContainText("My deck");
      await expect(table.button("Edit")).toHaveCount(0);
      await table.button("Close").tap();
      await table.press("deck.earth");

      const fly = async (from, to) => {
        await fleetsPlayer.pickShip(from, "s1");
        await table.press(to);
        await fleetsPlayer.choose("fly");
      };
      const turns = [
        async () => {
          await fleetsPlayer.choose("next");
          await table.press("hand.destroyer");
          await fleetsPlayer.choose("build");
        },
        () => fly("A1", "close.A1/3"),
        () => fly("A1", "B1/4"),
        () => fly("B1", "close.B1/2"),
        () => fly("B1", "close.B1/1"),
      ];
      for (const turn of turns) {
        expect(await tetroPlayer.takeDevice()).toBe("Mara");
        await turn();
        await fleetsPlayer.endTurn();
        expect(await tetroPlayer.takeDevice()).toBe("Idris");
        await fleetsPlayer.endTurn();
      }
      await tetroPlayer.takeDevice();
      await fleetsPlayer.pickShip("B1", "s1");
      await table.press("close.B1");
      await table.press("button.less");
      await fleetsPlayer.choose("shoot");
      await fleetsPlayer.endTurn();
      await expect(page.locator("#ending")).toContainText("Mara wins");
      await expect(page.locator("#ending")).toContainText("Earth was destroyed.");
      expect(await table.savedRecord()).toMatch(
        /0 deck mars( destroyer){30}\n.*0 bombard s1 B1 2\n0 end\n$/s,
      );
    },
  );

  test("every asset of a crowded board is on the screen, and opens to its card", async ({
    table,
    fleetsPlayer,
  }) => {
    await table.open(linkTo(crowded("maneuvers")));
    const { spots } = await table.probe();
    const tiles = Object.keys(spots).filter((name) => /^[AB]\d+$/.test(name));
    expect(tiles).toHaveLength(20);
    for (const name of tiles) expect(spots[name].height).toBeGreaterThan(32);
    await table.press("B10");
    expect(await fleetsPlayer.has("close.B10")).toBe(true);
    await table.press("B10");
    expect(await fleetsPlayer.has("button.end")).toBe(false);
    await table.press("sheet");
    expect(await fleetsPlayer.has("button.end")).toBe(true);
  });

  test("ending a turn among debris asks first, and can be called off", async ({
    table,
    fleetsPlayer,
  }) => {
    await table.open(at("| ; earth debris=1 ; s1=lav spent=6 | ; mars"));
    await fleetsPlayer.choose("end", () => fleetsPlayer.has("button.confirm"));
    await table.press("button.cancel");
    await table.expect({ moves: 0 });
    await fleetsPlayer.endTurn();
    expect(await table.savedRecord()).toContain("earth debris=1,1 |");
  });
});

test.describe("on a desktop", () => {
  test.use(desktop);

  test("a covered table holds no secret, on the page or on the canvas", async ({
    page,
    table,
    fleetsPlayer,
    tetroPlayer,
    eye,
  }) => {
    const secrets = /Battleship|University|Supergiant|Elite|Booster/i;
    const war = (hand, hidden) =>
      linkTo(
        fleets(
          `position phase=construction | hand=${hand} deck=university ; earth ; p1=${hidden} | hand=elite-fighter deck=booster-rockets ; mars`,
        ),
      );
    const coveredCanvas = async () => {
      await expect(page.locator("#cover")).toBeVisible();
      await table.settle();
      expect(await page.locator("body").innerHTML()).not.toMatch(secrets);
      expect(Object.keys((await table.probe()).spots).join()).not.toMatch(/hand\./);
      // What is under the cover must be clean too.
      await page.locator("#cover").evaluate((cover) => cover.style.setProperty("opacity", "0"));
      return eye.picture();
    };
    const pictures = [];
    for (const [hand, hidden] of [
      ["battleship", "supergiant"],
      ["lav", "moon-1212"],
    ]) {
      await table.open(war(hand, hidden));
      await tetroPlayer.takeDevice();
      await table.press(`hand.${hand}`);
      await table.press("button.cancel");
      await fleetsPlayer.endTurn();
      await page.mouse.move(0, 0);
      pictures.push(await coveredCanvas());
    }
    expect(pictures[0].equals(pictures[1])).toBe(true);
    await tetroPlayer.takeDevice();
    const words = await page.locator("body").textContent();
    expect(words).toContain("Elite Fighter");
    expect(words).not.toMatch(/L\.A\.V|University|Moon 1212/);
  });

  test("a picked ship leaves the way on in sight, and the dice leave the hand", async ({
    table,
    fleetsPlayer,
  }) => {
    await table.open(
      at(
        "| hand=university ; earth ; s1=battleship ; s3=light-bomber | ; mars ; s2=lav at=A1 spent=6",
        "chance 1 1 1",
      ),
    );
    await table.press("s3");
    expect(Object.keys((await table.probe()).spots)).toEqual(
      expect.arrayContaining(["button.scuttle s3", "button.next"]),
    );
    await table.press("s1");
    await table.press("s2");
    await fleetsPlayer.choose("shoot");
    const { dice, "hand.university": card } = (await table.probe()).spots;
    expect(dice.x).toBeGreaterThan(card.x + card.width);
  });

  test("keys alone pick a ship, aim and roll", async ({ page, table }) => {
    await table.open(
      at("| ; earth ; s1=battleship | ; mars ; s2=lav at=A1 spent=6", "chance 1 1 1"),
    );
    await page.locator("#canvas").focus();
    const type = async (key) => {
      await page.keyboard.press(key);
      await table.settle();
    };
    const reach = async (words, keys) => {
      for (const key of keys) {
        await type(key);
        if ((await page.locator("#announcer").textContent()).includes(words)) return type("Enter");
      }
      throw new Error(`The keys did not reach ${words}`);
    };
    await reach("Battleship", ["ArrowDown", "ArrowDown", "ArrowLeft", "ArrowDown", "ArrowUp"]);
    await expect(page.locator("#announcer")).toContainText("Battleship has 6 delta-vee");
    await reach("L.A.V.", ["ArrowUp"]);
    await reach("Roll the dice", [
      ...Array(6).fill("ArrowRight"),
      ...Array(6).fill("ArrowDown"),
      "ArrowLeft",
      "ArrowUp",
    ]);
    await expect(page.locator("#moves")).toContainText("L.A.V. is destroyed.");
  });

  test("the computer plays a game to its end from the address, in the text view", {
    tag: "@long",
  }, async ({ page, table }) => {
    test.setTimeout(400_000);
    await page.goto("index.html?game=fleets&seats=human,hard&view=text");
    await table.button("Mars").click();
    const end = page.locator("[data-move=end]");
    const next = end.or(table.button("Rematch"));
    for (await next.waitFor(); !(await table.probe()).finished; await next.waitFor())
      await end.press("Enter");
    await expect(page.locator("#ending")).toContainText("Mars was destroyed.");
  });

  test("a deck is filtered, ordered by drag and keys, kept, exported and backed up", async ({
    page,
    table,
  }) => {
    await page.goto("index.html");
    await table.lobbyButton("Fleets", "Decks").click();
    await table.button("New deck").click();
    await page.getByLabel("Deck name").fill("<b>Raid</b>");
    await table.button("Use Jupiter").click();
    await page.getByLabel("Kind of card").selectOption("Ships");
    await page.getByRole("searchbox").fill("corvette");
    await expect(page.locator(".catalogue li:visible strong")).toHaveText([
      "Light Corvette",
      "Heavy Corvette",
      "Light Bomber",
    ]);
    for (const card of ["Light Corvette", "Heavy Corvette", "Light Bomber", "Light Bomber"])
      await table.button(`Add ${card}`).click();
    await namesIn(page).nth(0).dragTo(namesIn(page).nth(2), { steps: 4 });
    await expect(namesIn(page)).toHaveText([
      "Heavy Corvette",
      "Light Bomber",
      "Light Corvette",
      "Light Bomber",
    ]);
    for (const key of ["ArrowDown", "Home", "ArrowDown"]) await page.keyboard.press(key);
    await expect(
      page.getByText("Opening hand: Heavy Corvette, Light Corvette, Light Bomber, Light Bomber"),
    ).toBeVisible();
    await expect(page.getByRole("dialog", { name: "Deck builder" })).toContainText(
      "this one has 4.",
    );
    expect(await exported(page, table.button("Export"))).toBe(
      "Deck: <b>Raid</b>\n\nJupiter\nHeavy Corvette\nLight Corvette\n2x Light Bomber\n",
    );

    await page.reload();
    const backup = await exported(page, table.button("Export everything"));
    await page.evaluate(() => localStorage.clear());
    await table.button("Import a match").click();
    await importFile(page, backup);
    await expect(page.getByRole("dialog")).toContainText("Added1 deck");
    await table.button("Done").click();
    await table.lobbyButton("Fleets", "Decks").click();
    await expect(page.getByRole("dialog").getByText("<b>Raid</b>")).toBeVisible();
  });

  test("a pasted list is refused with its line and the nearest card, and then read", async ({
    page,
    table,
  }) => {
    await page.goto("index.html");
    await table.lobbyButton("Fleets", "Decks").click();
    await table.button("Import a list").click();
    const list = page.getByLabel("Or paste a list");
    await list.fill("Rush\n\nmars\n2x Destoyer");
    await table.button("Import").click();
    await expect(page.getByRole("alert")).toHaveText(
      "At line 4: There is no card “Destoyer”. Did you mean Destroyer?",
    );
    await list.fill("Rush\n\nmars\n2x Destroyer");
    await table.button("Import").click();
    await expect(page.getByLabel("Deck name")).toHaveValue("Rush");
    await expect(namesIn(page)).toHaveText(["Destroyer", "Destroyer"]);
  });
});
