// The language is the viewer's.
import { readFileSync } from "node:fs";
import { playInText } from "./hosting.ts";
import { catalogueOf, said } from "./language.ts";
import { invitationOf, join, test } from "./online.ts";
import { expect } from "./site.ts";
import { linkTo, recorded } from "./table.ts";

test.use({ mayUseOwnHosts: true, reducedMotion: "reduce" });

const [de, fr, pl, ja] = ["de", "fr", "pl", "ja"].map(catalogueOf);
const expectLanguage = (page, code) => expect(page.locator("html")).toHaveAttribute("lang", code);

async function choose(page, code) {
  await page.locator("button.settings").click();
  await page.locator("#preference-language").selectOption(code);
  await expectLanguage(page, code);
  await expect(page.locator("#preference-language")).toBeFocused();
  await page.keyboard.press("Escape");
}

test("it comes from the address, the setting, the site's file or the browser, in that order", async ({
  browser,
  host,
}) => {
  const visit = async (page, query, code) => {
    await page.goto(host.home + query);
    await expect(page.locator("#lobby header")).toContainText(catalogueOf(code)["lobby.tagline"]);
    await expectLanguage(page, code);
  };
  for (const [locale, code] of [
    ["de-AT", "de"],
    ["zh-CN", "zh-Hans"],
    ["zh-TW", "en"],
  ]) {
    const other = await browser.newPage({ locale });
    await visit(other, "", code);
    await other.close();
  }
  const page = await browser.newPage({ locale: "es-MX" });
  host.replies["/site.json"] = '{"lang": "fr"}';
  await visit(page, "", "fr");
  await choose(page, "pl");
  await visit(page, "?lang=it", "pl");
  await visit(page, "?lang=ZH-hans", "zh-Hans");
  await choose(page, "ja");
  await page.reload();
  await expect(page.locator("#lobby header")).toContainText(ja["lobby.tagline"]);
  await page.locator("button.settings").click();
  await expect(page.getByRole("dialog")).toContainText(ja["preference.language.about"]);
  await page.close();
});

test("it changes in the middle of a match, whose record and redo stay as they were", async ({
  page,
  table,
}) => {
  await table.open();
  await table.move("7.0-7.1");
  await table.move("7.32-7.33");
  await table.press("button.undo");
  await table.button("Accept").click();
  await table.expect({ moves: 1 });
  const record = await table.savedRecord();
  await choose(page, "de");
  await expect(page.locator("#bar")).toContainText(de.help);
  await expect(page.locator("#log")).toContainText(de["dragons.spore"]);
  expect(await table.lettering()).toContain(de["table.resign"]);
  expect(await table.savedRecord()).toBe(record);
  await table.press("button.redo");
  await table.expect({ moves: 2 });
});

test("a lesson keeps its step, and an analysis its line", async ({ page, table }) => {
  await table.open("index.html?game=dragons&mode=lesson");
  await table.button("Do it for me").click();
  await page.getByLabel("Step 2 of").waitFor();
  await choose(page, "fr");
  await expect(page.locator("#coach progress")).toHaveAttribute("value", "2");
  await page.getByRole("button", { name: fr["lesson.do-it"] }).click();
  await expect(page.locator("#coach progress")).toHaveAttribute("value", "3");

  await table.open("index.html?game=dragons&mode=analysis");
  await table.move("7.0-7.1");
  await choose(page, "pl");
  await expect(page.locator("#analysis")).toHaveCount(1);
  await expect(page.locator("#bar h1")).toContainText(pl.analysis);
  await table.move("7.32-7.33");
});

test("two people at one table each read their own, and change it without leaving", async ({
  device,
}) => {
  const [host, guest] = [await device(), await device({ locale: "ja" })];
  await host.page.goto("index.html?game=fleets&seats=human,online&view=text&lang=en");
  const link = await invitationOf(host);
  expect(link).not.toContain("lang");
  await join(guest, link);
  await host.page.keyboard.press("Escape");
  await playInText(host.page);
  await choose(host.page, "de");
  await playInText(guest.page);
  await expect(host.page.locator("#text-view")).toContainText(de["fleets.card.earth"]);
  await expect(guest.page.locator("#log")).toContainText(ja["fleets.card.earth"]);
  await choose(guest.page, "pl");
  await expect(guest.page.locator("#log")).toContainText(pl["fleets.card.earth"]);
  await expect(guest.page.locator("#notices")).toBeEmpty();
  const mover = (await host.page.locator("[data-move]").count()) > 0 ? host : guest;
  await playInText(mover.page);
  for (const one of [host, guest]) await one.expect({ moves: 3 });
});

test("the element's lang comes first, and changes without a new frame or a second start", async ({
  page,
  host,
}) => {
  host.replies["/shop.html"] =
    `<script src="${host.home}embed.js"></script><retro-tabletop game="dragons" lang="de" cover></retro-tabletop>`;
  await page.goto(`${host.origin}/shop.html`);
  await page.locator("retro-tabletop").evaluate((element) => {
    window.heard = [];
    for (const name of ["ready", "start"]) element.addEventListener(name, () => heard.push(name));
  });
  await page.getByRole("button", { name: de["packs.level.play"] }).click();
  const bar = page.frameLocator("iframe").locator("#bar");
  await expect(bar).toContainText(de.menu);
  await page.locator("retro-tabletop").evaluate((element) => element.setAttribute("lang", "ja"));
  await expect(bar).toContainText(ja.menu);
  expect(await page.evaluate(() => heard)).toEqual(["ready", "start"]);
});

test("a deck list is read in the viewer's language and in English", async ({ page }) => {
  const lists = {
    de: (name) =>
      `${de["fleets.kind.homeworld"]}: ${name("mars")}\n${de["fleets.decks.kind.ship"]}\n20 ${name("battleship").toUpperCase()}\n10x Light Bomber`,
    ja: (name) => `カード,枚数\n${name("mars")},1\n${name("battleship")},２０\nLight Bomber,10`,
  };
  for (const [code, list] of Object.entries(lists)) {
    const words = catalogueOf(code);
    await page.goto(`index.html?lang=${code}&storage=${code}`);
    await page.getByRole("button", { name: words["fleets.decks"], exact: true }).click();
    await page.getByRole("button", { name: words["fleets.decks.import"] }).click();
    await page
      .getByRole("dialog")
      .last()
      .getByRole("textbox")
      .fill(list((id) => words[`fleets.card.${id}`]));
    await page.getByRole("dialog").last().locator(".primary").click();
    const stored = () =>
      page.evaluate(
        (start) => Object.entries(localStorage).find(([key]) => key.startsWith(start))?.[1] ?? "{}",
        `retro-tabletop:${code}:deck:`,
      );
    await expect
      .poll(async () => JSON.parse(await stored()).cards)
      .toEqual(["mars", ...Array(20).fill("battleship"), ...Array(10).fill("light-bomber")]);
  }
});

test("dates and lists follow it", async ({ page }) => {
  await page.clock.setFixedTime(new Date(2026, 2, 4, 15, 6));
  await page.goto(linkTo(recorded("dragons-all-out")));
  await page.locator("#ending").waitFor();
  await page.goto("index.html?lang=de&game=chess");
  await expect(page.locator(".saves")).toContainText("04.03.2026, 15:06");
  await page.goto("index.html?lang=de&game=dragons&mode=daily");
  await expect(page.locator("#bar")).toContainText("4. März");
  await page.goto("index.html?lang=de&games=chess");
  await expect(page.getByRole("alert")).toContainText("fleets und rogues");
});

test("a pack words things for each language, and brings a new one", async ({
  page,
  table,
  host,
}) => {
  const pack = JSON.parse(readFileSync("tests/packs/additions.json", "utf8"));
  pack.languages = {
    de: { "fleets.deck.venus": "Morgenstern" },
    nl: {
      "language.name": "Nederlands",
      "lobby.play-friend": "Speel met een vriend",
      "new.count": "{count, plural, one {1 speler} other {# spelers}}",
    },
  };
  host.replies["/pack.json"] = JSON.stringify(pack);
  await page.goto(host.home);
  await choose(page, "nl");
  await table.lobbyButton("Tetro", "Speel met een vriend").click();
  await expect(page.getByLabel("Number of players")).toContainText("1 speler2 spelers");

  await page.goto(`${host.home}?game=fleets&seats=human,easy&view=text&lang=en`);
  await expect(page.locator("#text-view")).toContainText("Morning Star");
  expect(JSON.stringify(await table.saves())).not.toContain("speler");
  host.replies["/pack.json"] = '{"retroPack": 1}';
  await page.goto(page.url().replace("lang=en", "lang=de"));
  await expect(page.locator("#text-view")).toContainText("Morgenstern");

  pack.languages.nl.menu = "{wie}";
  host.replies["/pack.json"] = JSON.stringify(pack);
  await page.goto(`${host.home}?lang=en`);
  await expect(page.getByRole("alert")).toContainText(
    "In languages nl: In menu: Nothing is filled in for {wie} here.",
  );
});

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("the language in use is kept, and no other", async ({ page, host }) => {
    await page.goto(`${host.home}?lang=pl`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    expect(
      host.requests.filter((name) => /text\/(\w+\/)?(?!pl-|gaps-)[\w-]+\.json/.test(name)),
    ).toEqual([]);
    host.stop();
    await page.goto(`${host.home}?game=rogues&mode=lesson`);
    await expect(page.getByRole("button", { name: pl["lesson.do-it"] })).toBeVisible();
    await page.locator("button.settings").click();
    await page.locator("#preference-language").selectOption("fr");
    await expect(page.getByRole("dialog").getByRole("alert")).toHaveText(
      said("problem.load", {}, "pl"),
    );
    await expectLanguage(page, "pl");
  });
});
