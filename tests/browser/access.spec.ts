import { readFileSync } from "node:fs";
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { readScript } from "../../web/screens/coach/script.ts";
import { crowded, fleets } from "../games/fleets/player.ts";
import { busyFloor } from "../games/rogues/player.ts";
import { tetro } from "../games/tetro/player.ts";
import { english, gamesWith } from "./games.ts";
import { long, longUnless } from "./long.ts";
import { expect, test } from "./site.ts";
import { dragons, linkTo, recorded } from "./table.ts";

test.use({ mayUseOwnHosts: true });

async function tabTo(page, selector) {
  await page.locator(selector).waitFor();
  for (let tabs = 0; tabs < 80; tabs++) {
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab does not reach ${selector}`);
}

async function keys(table, names) {
  for (const name of names.split(" ")) {
    await table.page.keyboard.press(name);
    await table.settle();
  }
}

test.describe("without a pointer", () => {
  test.use({ reducedMotion: "reduce" });

  for (const game of gamesWith("lesson.txt")) {
    test(
      `${game} is finished in the text view, with one announcement a move`,
      longUnless(game === "fleets"),
      async ({ page, table }) => {
        const { start, lines } = readScript(
          readFileSync(`assets/games/${game}/lesson.txt`, "utf8"),
        );
        await page.goto(linkTo(start.replace(/^player .*\n/m, "")).replace("#", "?view=text#"));
        await page.evaluate(() => {
          window.spoken = [];
          const announcer = document.querySelector("#announcer");
          const note = (changes) => window.spoken.push(...changes.map(() => announcer.textContent));
          new MutationObserver(note).observe(announcer, { childList: true });
        });
        for (const [made, { seat, move }] of lines.entries()) {
          if (game === "fleets" && seat !== lines[made - 1]?.seat) {
            await page.locator("#cover").waitFor();
            await expect(async () => {
              await page.keyboard.press("Enter");
              await expect(page.locator("#cover")).toBeHidden({ timeout: 100 });
            }).toPass();
          }
          await tabTo(page, "#text-view input");
          await page.evaluate(() => window.spoken.splice(0));
          await page.keyboard.insertText(move);
          await page.keyboard.press("Enter");
          await table.expect({ moves: made + 1 });
          // When the device changes hands, the cover has its own say.
          if (game !== "fleets" || lines[made + 1]?.seat === seat)
            expect(await page.evaluate(() => window.spoken)).toEqual([
              expect.stringMatching(/\w+ \w+/),
            ]);
        }
        await expect(page.locator("#ending-title")).toBeFocused();
      },
    );
  }

  test("Dragons and Tetro are finished at the table by keys", async ({ page, table }) => {
    await table.open(linkTo(dragons("position 0 S7.0 s6.0")));
    await tabTo(page, "#canvas");
    await keys(table, "ArrowRight Enter ArrowRight Enter");
    await table.expect({ finished: true });
    await table.open(linkTo(tetro("seats 1\noption objectives off\nposition round=24 card=D/T |")));
    await tabTo(page, "#canvas");
    await keys(table, "ArrowDown ArrowUp ArrowLeft Enter");
    await table.expect({ finished: true });
  });

  test("Fleets is finished at the table by keys", async ({ page, table }) => {
    await table.open(
      linkTo(
        fleets("player 1 easy\nposition phase=construction | ; earth tapped | ; mars destroyed"),
      ),
    );
    await tabTo(page, "#canvas");
    await keys(
      table,
      "ArrowDown ArrowRight ArrowRight ArrowRight ArrowDown ArrowDown ArrowDown ArrowUp",
    );
    await expect(page.locator("#announcer")).toHaveText("End turn");
    await keys(table, "Enter");
    await table.expect({ finished: true });
  });

  test("a long list of moves is chosen from in steps, which reach every move", async ({
    page,
    table,
  }) => {
    await page.goto(
      linkTo(tetro("seats 1\noption objectives off\nposition round=1 card=wild |")).replace(
        "#",
        "?view=text#",
      ),
    );
    const moves = page.locator("[data-move]");
    await moves.first().waitFor();
    const reached = new Set();
    await page.getByRole("button", { name: "L", exact: true }).click();
    for (const step of await page
      .getByRole("group", { name: "narrow it down" })
      .getByRole("button")
      .all()) {
      await step.click();
      expect(await page.locator(".legal button").count()).toBeLessThan(40);
      for (const move of await moves.evaluateAll((all) => all.map(({ dataset }) => dataset.move)))
        reached.add(move);
    }
    // Four ways lying down in six places, and four standing up in seven.
    expect(reached.size).toBe(4 * 6 + 4 * 7);
    await moves.last().click();
    await table.expect({ moves: 1 });
  });
});

test("larger text, high contrast and reduced motion are honoured, and remembered", async ({
  page,
  table,
}) => {
  const heightOf = async (text) =>
    (await page.evaluate(() => window.retro.lettering())).find((line) => line.text === text).box
      .height;
  const muted = () =>
    page.evaluate(() => getComputedStyle(document.body).getPropertyValue("--muted"));
  await table.open();
  const [usualHeight, usualMuted] = [await heightOf("Undo"), await muted()];
  await page.emulateMedia({ contrast: "more" });
  await expect.poll(muted).not.toBe(usualMuted);
  await page.emulateMedia({ contrast: "no-preference" });
  await table.button("Settings").click();
  await page.getByLabel("Text size").selectOption("Larger");
  await page.getByLabel("Contrast").selectOption("High");
  await page.getByLabel("Motion").selectOption("Reduced");
  await page.reload();
  await table.ready();
  expect(await heightOf("Undo")).toBeCloseTo(usualHeight * 1.3);
  expect(await muted()).not.toBe(usualMuted);
  await table.move("4.0-3.1");
  await table.open(linkTo(recorded("tetro-two-seats")));
  await expect(page.locator(".scorepad")).toBeVisible();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test(
  "in a pseudo-locale no English is left, on the page or on the canvas",
  long,
  async ({ page, table, host }) => {
    // A pack has plain gaps where the catalogue has ICU's arguments.
    const gapsIn = (parts) =>
      parts.flatMap(({ type, value, options = {} }) => [
        ...([TYPE.argument, TYPE.number].includes(type) ? [`{${value}}`] : []),
        ...Object.values(options).flatMap((option) => gapsIn(option.value)),
      ]);
    const garbled = (text) =>
      ["þþþ", ...new Set(gapsIn(parse(text, { ignoreTag: true })))].join(" ");
    const text = Object.fromEntries(
      Object.entries(english).map(([key, words]) => [key, garbled(words)]),
    );
    host.replies["/pack.json"] = JSON.stringify({ retroPack: 1, text });
    // A name, a sample code, the word that the browser joins a list with, and the languages' own names.
    const content = new Set([
      "Mara",
      "BCDF",
      "and",
      "English",
      "Deutsch",
      "Espa",
      "Fran",
      "ais",
      "Polski",
    ]);
    const check = async () => {
      const all = await page.evaluate(() => {
        const copy = document.body.cloneNode(true);
        for (const other of copy.querySelectorAll("noscript, script, time, textarea, #loading"))
          other.remove();
        const names = [...copy.querySelectorAll("*")].flatMap((element) => [
          ...[...element.childNodes].map(({ data }) => data),
          ...["aria-label", "title", "alt", "data-empty"].map((name) => element.getAttribute(name)),
          !element.closest("#text-view") && element.getAttribute("placeholder"),
        ]);
        return [document.title, ...names, ...window.retro.lettering().map((line) => line.text)]
          .filter(Boolean)
          .join(" ");
      });
      expect(all).toContain("þþþ");
      const words = all.replace(/\+\w{7}/, "").match(/[a-z]{3,}…?/gi) ?? [];
      expect(words.filter((word) => !content.has(word))).toEqual([]);
    };
    await page.goto(host.home);
    // Every button of the lobby that opens a dialog.
    const openers = page.locator(
      "header button, .ways button:nth-child(3), .links button, #lobby > footer button:not(:nth-child(3))",
    );
    await openers.first().waitFor();
    for (let at = 0; at < (await openers.count()); at++) {
      await openers.nth(at).click();
      await page
        .locator(
          "dialog[open]:not(:has([aria-busy])), #play:not([hidden]), #lobby:not([hidden], :has(.games))",
        )
        .waitFor();
      await check();
      await page.goto(host.home);
      await openers.first().waitFor();
    }
    const pack = (game) =>
      `pack ${JSON.stringify({ retroPack: 1, text: Object.fromEntries(Object.entries(text).filter(([key]) => key.startsWith(`${game}.`))) })}`;
    for (const record of [
      recorded("dragons-all-out"),
      recorded("tetro-two-seats"),
      crowded("construction"),
      busyFloor(),
    ]) {
      await table.open(
        host.home +
          linkTo(record.replace(/^game (\w+)/m, (line, game) => `${line}\n${pack(game)}`)),
      );
      await check();
    }
  },
);
