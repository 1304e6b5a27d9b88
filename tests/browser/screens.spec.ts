// The screens that every game shares. Each game has its own in tests/games/ID/screens.spec.ts.

import { readFileSync } from "node:fs";
import { midGame } from "../games/dragons/player.ts";
import { crowded, fleets } from "../games/fleets/player.ts";
import { busyFloor, rogues } from "../games/rogues/player.ts";
import { firstMoves } from "../games/tetro/player.ts";
import { axeViolations, layoutFaults, sizes } from "./audit.ts";
import { fillStorage, importFile } from "./files.ts";
import { games, gamesWith } from "./games.ts";
import { said, translated } from "./language.ts";
import { long } from "./long.ts";
import { playedFor } from "./mid-game.ts";
import { invitationOf, join } from "./online.ts";
import { expect } from "./site.ts";
import { dragons, linkTo, recorded } from "./table.ts";
import { test, touch, twoFrames } from "./tour.ts";

test.use({ ...touch, reducedMotion: "reduce" });
test.describe.configure({ timeout: 400_000 });

test("the audit finds what it looks for", { tag: "@once" }, async ({ page }) => {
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
  await table.button("History").click();
  await page.getByLabel(translated("Select all")).check();
  await look("history");
  await table.button("Import a match").click();
  await importFile(page, '{"retroBackup":1,"matches":{"cut":"{"},"others":{"name":"Bo"}}');
  await table.button("Done").waitFor();
  await look("backup-report");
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
  await host.page.getByLabel(translated("Their reply")).waitFor();
  await look("online-direct", host);
  await host.page.goto("index.html?game=dragons&seats=human,online&clock=5+3");
  await join(guest, await invitationOf(host), "");
  await guest.button("React").click();
  await look("online-react", guest);
  await guest.page.goto(link);
  await guest.page
    .getByText(said("online.state.left.badge"))
    .filter({ visible: true })
    .first()
    .waitFor();
  await look("online-absent", guest);
});

test("packs and the workshop", long, async ({ page, table, look }) => {
  await page.goto("index.html");
  await page.evaluate(
    (all) => Object.assign(localStorage, all),
    JSON.parse(readFileSync("tests/frozen/5/storage.json", "utf8")),
  );
  await table.button("Packs").click();
  await page.getByRole("dialog").waitFor();
  await look("packs");
  for (const [game, part] of [
    ["fleets", "cards"],
    ["tetro", "boards"],
    ["rogues", "floors"],
    ["dragons", "print"],
    ["fleets", "fair"],
  ]) {
    await page.goto(`workshop.html?game=${game}&part=${part}`);
    await page.locator("main").waitFor();
    if (part === "fair") {
      await table.button("Play the games").click();
      await page.locator(".matrix").waitFor();
      await table.button("Stop").click();
    }
    await look(`workshop-${part}`, { fullPage: true });
  }
});

test("the coach", long, async ({ page, table, look }) => {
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
  await table.button("Try your mistakes again").click();
  await table.button("Show me").click();
  await look("review-better");
});

test("analysis, puzzles and dailies", async ({ page, table, look }) => {
  for (const game of games) {
    await table.open(`index.html?game=${game}&mode=analysis`);
    await page.locator(".evaluation li").first().waitFor();
    await look(`analysis-${game}`);
    await table.open(`index.html?game=${game}&mode=daily&date=2026-03-04`);
    // The date, and then the par.
    await page.locator("#bar", { hasText: /4\D(.*\D)?\d{1,3}\D*$/ }).waitFor();
    await look(`daily-${game}`);
  }
  await table.open("index.html?game=dragons&mode=analysis");
  await table.button("Position").click();
  await table.button("Edit the board").click();
  await page.locator(".tabs canvas").first().waitFor();
  await look("editor");
  await table.open("index.html?game=rogues&puzzle=30");
  await look("puzzle");

  await page.evaluate(
    (all) => Object.assign(localStorage, all),
    JSON.parse(readFileSync("tests/frozen/4/storage.json", "utf8")),
  );
  await page.goto("index.html?screen=profile");
  await page.locator(".plot").first().waitFor();
  await look("profile");
  await page.goto("index.html?game=rogues&mode=campaign");
  await table.button(said("mission.play", { level: 3 })).waitFor();
  await look("missions");
  await table.button("Close").click();
  await table.button("Archive").click();
  await table.button("Earlier month").click();
  await look("archive");
});

for (const game of games) {
  test(`the middle of seeded games of ${game}`, long, async ({ page, table, look, isThorough }) => {
    const { seats, secrets } = JSON.parse(readFileSync(`assets/games/${game}/game.json`, "utf8"));
    const length = { fleets: 160, tetro: 60 }[game] ?? 24;
    for (const seed of isThorough ? [1, 2, 3, 4, 5, 6] : [1, 2]) {
      const level = game === "fleets" ? "medium" : "easy";
      const count = Math.max(seats.most + 1 - seed, seats.usual);
      await table.open(linkTo(await playedFor(length, { game, seats: count, seed, level })));
      if (secrets) await table.takeDevice();
      expect((await table.probe()).moves).toBeGreaterThan(length / 4);
      await expect(page.locator("#ending")).toBeHidden();
      await look(`${game}-game-${seed}`);
    }
  });
}

/** The whole page, which a dialog shows only a part of. */
async function pictureWholeRules(page, game) {
  await page.setViewportSize({ width: sizes.phone.width, height: 16_000 });
  await page.evaluate(twoFrames);
  await page.getByRole("dialog").screenshot({ path: `build/screenshots/rules-${game}-whole.png` });
  await page.setViewportSize(sizes.phone);
}

for (const game of gamesWith("lesson.txt")) {
  const steps = { fleets: 4, rogues: 1 }[game] ?? 2;
  test(`learning ${game}`, long, async ({ page, table, look }, { project }) => {
    await page.goto(`index.html?rules=${game}`);
    await page.locator(".reference").first().waitFor();
    await look(`rules-${game}`);
    if (project.name === "screenshots") await pictureWholeRules(page, game);
    if (game === "rogues") {
      await page.getByRole("searchbox").fill(said("rogues.name.shove"));
      await look("rules-search");
    }
    await table.open(`index.html?game=${game}&mode=lesson`);
    for (let step = 1; step <= steps; step++) {
      await table.middleOf("pointer");
      expect(await page.evaluate(layoutFaults)).toEqual([]);
      await table.button("Do it for me").click();
      await page.locator(`#coach progress[value="${step + 1}"]`).waitFor();
    }
    await table.middleOf("pointer");
    await look(`lesson-${game}`);
  });
}

test("questions, comfort and a lesson's end", async ({ page, table, look }) => {
  await table.open(linkTo(midGame));
  await table.press("button.resign");
  await look("resign");
  await table.button("Cancel").click();
  await table.press("button.offer-draw");
  await table.button("Offer a draw").click();
  await look("offer");
  await table.button("Decline").click();
  // A match with a clock is saved now and then, and would find the storage full before the move.
  await table.open();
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
  await page.getByLabel(translated("Text size")).selectOption("larger");
  await page.getByLabel(translated("Contrast")).selectOption("high");
  await page.keyboard.press("Escape");
  await look("stark-lobby");
  await table.open(linkTo(crowded("maneuvers")));
  await look("stark-fleets");
});

test.describe("with a pack", () => {
  test.use({ mayUseOwnHosts: true });

  test("a low board leaves room for the objectives", async ({ table, host, look }) => {
    host.replies["/pack.json"] = readFileSync("tests/packs/house.json", "utf8");
    await table.open(`${host.home}?game=tetro&seats=human,easy`);
    await look("pack-objectives");
    await table.press(
      Object.keys((await table.probe()).spots).find((name) => name.startsWith("offer.")),
    );
    await table.press("button.keep");
    await table.middleOf("objective");
    await look("pack-board");
  });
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
