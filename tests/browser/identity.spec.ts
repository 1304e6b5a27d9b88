// site.json, themes, and a pack's pictures.

import { execSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { readSite } from "../../web/services/site/file.ts";
import { setMessages } from "../../web/services/words.ts";
import { crowded } from "../games/fleets/player.ts";
import { busyFloor } from "../games/rogues/player.ts";
import { axeViolations } from "./audit.ts";
import { english, games } from "./games.ts";
import { installPackage } from "./installing.ts";
import { long } from "./long.ts";
import { frameOf, publish } from "./publishing.ts";
import { desktop, expect, test } from "./site.ts";
import { linkTo, recorded } from "./table.ts";

setMessages(english);
test.use({ ...desktop, mayUseOwnHosts: true, reducedMotion: "reduce" });

const opening = linkTo("retro 1\ngame fleets\nplayer 1 easy\nposition | hand=lav ; earth | ; mars");
const onTheWorld = { x: 0, y: -10 };
const cream = "rgb(251, 245, 230)";

test.describe("the manual's example", () => {
  test.use({ serviceWorkers: "allow" });

  test("gives a branded site, whose shared link looks the same, offline too", async ({
    page,
    host,
    table,
    eye,
  }) => {
    const { cwd, inside, run } = installPackage();
    const [, example] = /```sh\n(mkdir play.*?)```/s.exec(
      readFileSync("docs/embedding.md", "utf8"),
    );
    execSync(`set -e\n${example.replace("https://example.com/play/", host.home)}`, { cwd });
    host.site = inside("play");
    const manifest = JSON.parse(readFileSync(inside("play/manifest.webmanifest"), "utf8"));
    expect(manifest).toMatchObject({ name: "Acorn Games", background_color: "#fbf5e6" });
    expect(manifest.icons).not.toEqual(
      JSON.parse(readFileSync("dist/manifest.webmanifest", "utf8")).icons,
    );
    expect(readFileSync(inside("play/index.html"), "utf8")).toContain(
      `property="og:image" content="${host.home}preview.png"`,
    );

    await publish(page, host, `<retro-tabletop record="${opening}"></retro-tabletop>`);
    const frame = await frameOf(page);
    for (const name of ["Share", "Go ahead"]) await frame.getByRole("button", { name }).click();
    await table.open(await frame.getByLabel("Link").inputValue());
    await expect(page.locator("body")).toHaveCSS("background-color", cream);
    await expect(page.locator("#bar .logo")).toBeVisible();
    await expect(page.getByRole("link", { name: "Buy the game" })).toHaveAttribute(
      "href",
      "https://example.com/shop",
    );
    await table.button("Menu").click();
    await expect(page.getByRole("article")).toHaveCount(2);
    await expect(page).toHaveTitle("Acorn Games");

    await expect
      .poll(() =>
        page.evaluate(async () =>
          Boolean(navigator.serviceWorker.controller && (await caches.match("our-earth.svg"))),
        ),
      )
      .toBe(true);
    host.stop();
    await page.goto("about:blank");
    await table.open(host.home + opening);
    await expect(page.locator("body")).toHaveCSS("background-color", cream);
    expect(await eye.colourAt("A1", onTheWorld)).toEqual([0x7a, 0x2e, 0x0e]);

    const faultsIn = (name, text) => {
      writeFileSync(inside(name), text);
      const { status, stderr } = run("check", name);
      return status === 2 ? stderr : "";
    };
    expect(faultsIn("site.json", '{"logo":"gone.svg"}')).toContain("“logo” names gone.svg");
    expect(faultsIn("ours.json", '{"retroPack":1,"art":{"fleets.erth":"a.svg"}}')).toContain(
      "no picture “fleets.erth”",
    );
    expect(faultsIn("ours.json", '{"retroPack":1,"games":{"tetro":{"rounds":0}}}')).toContain(
      "rounds",
    );
    const schema = JSON.parse(
      readFileSync(inside("node_modules/retro-tabletop/build/package/schemas/site.json"), "utf8"),
    );
    expect(schema.properties.games.type).toBe("array");
    rmSync(cwd, { recursive: true });
  });
});

test("a site file is read as people write it, and each fault is named with its field", () => {
  const read = (json) => readSite(typeof json === "string" ? json : JSON.stringify(json), games);
  expect(read({ Name: " Acorn ", GAMES: ["Tetro "], theme: "Light", logo: null })).toEqual({
    site: { name: "Acorn", games: ["tetro"], theme: "light" },
    faults: [],
  });
  const faults = [
    ["{", "not a JSON object"],
    [" ".repeat(200_000), "100 kB"],
    [{ nmae: "A" }, "no field “nmae”"],
    [{ games: ["chess"] }, "“games” has “chess”"],
    [{ buy: "javascript:alert(1)" }, "“buy” is faulty"],
    [{ theme: { text: "brown" } }, "“theme.text” is faulty"],
    // WCAG gives 4.48 for this pair.
    [
      { theme: { background: "#fff", text: "#777" } },
      "“text” on “background” has a contrast of 4.4 to 1",
    ],
  ];
  for (const [json, words] of faults)
    expect(read(json)).toEqual({
      site: {},
      faults: expect.arrayContaining([expect.stringContaining(words)]),
    });
  for (const theme of ["dark", "light"]) expect(read({ theme }).faults).toEqual([]);
});

test("the element's attributes come before the file, and a link cannot", async ({ page, host }) => {
  host.replies["/site.json"] = JSON.stringify({
    games: ["tetro"],
    theme: "light",
    buy: { tetro: "https://example.com/t" },
    logo: 7,
  });
  await page.goto(`${host.home}?game=dragons&games=dragons`);
  await expect(page.locator("#notices")).toContainText(
    /“logo” is faulty.*There is no game “dragons”/,
  );
  await expect(page.getByRole("article").getByRole("link")).toHaveAttribute(
    "href",
    "https://example.com/t",
  );
  await publish(page, host, '<retro-tabletop game="dragons" theme="dark"></retro-tabletop>');
  const frame = await frameOf(page);
  await expect(frame.locator("#bar h1")).toContainText("Dragons");
  await expect(frame.locator("body")).toHaveCSS("background-color", "rgb(10, 9, 24)");
});

test(
  "a player can choose the light theme, in which every page and table can be read",
  long,
  async ({ page, table, eye }) => {
    await page.goto("index.html");
    await table.button("Settings").click();
    await page.getByLabel("Theme").selectOption("Light");
    const faults = await axeViolations(page);
    await page.keyboard.press("Escape");
    faults.push(...(await axeViolations(page)));
    const places = [
      linkTo(crowded("maneuvers")),
      linkTo(busyFloor("option timer off")),
      linkTo(recorded("tetro-two-seats")),
      "index.html?game=tetro",
      "index.html?game=dragons&mode=lesson",
      "index.html?game=dragons&rules=dragons",
    ];
    for (const place of places) {
      await table.open(place);
      faults.push(...(await axeViolations(page)));
    }
    expect(faults).toEqual([]);
    await table.open();
    expect(await eye.colourAt("button.resign", { x: 0, y: -22 })).toEqual([0xe1, 0xde, 0xf2]);
  },
);

test("a site's typeface letters its pages and its tables", async ({ page, table, host }) => {
  const widthOfResign = async () => {
    await table.open(`${host.home}?game=dragons`);
    return (await page.evaluate(() => window.retro.lettering())).find(
      ({ text }) => text === "Resign",
    ).box.width;
  };
  const ours = await widthOfResign();
  const { default: subsetFont } = await import("subset-font");
  const thin = readFileSync(
    "node_modules/@fontsource/oxanium/files/oxanium-latin-200-normal.woff2",
  );
  const body = await subsetFont(thin, "Resign", { targetFormat: "truetype" });
  await page.route("**/theirs.ttf", (route) => route.fulfill({ body }));
  host.replies["/site.json"] = '{"theme":{"font":"theirs.ttf"}}';
  expect(await widthOfResign()).not.toBe(ours);
  await expect(page.locator("#bar h1")).toHaveCSS("font-family", /^Publisher/);
});

test("a pack's words reach a lesson, a missing picture is ours, and no record carries art", async ({
  page,
  table,
  host,
  eye,
}) => {
  const art = { "fleets.mars": "gone.png", "fleets.cover": "gone.webp" };
  host.replies["/pack.json"] = JSON.stringify({
    retroPack: 1,
    art,
    text: { "dragons.hatchling": "Egglet" },
  });
  await table.open(`${host.home}?game=dragons&mode=lesson`);
  expect(await table.lettering()).toContain("Egglet");
  await table.open(host.home + opening);
  const [red, , blue] = await eye.colourAt("B1", onTheWorld);
  expect(red).toBeGreaterThan(blue + 40);
  await table.open(`${host.home}?game=fleets&seats=human,easy`);
  expect(await table.savedRecord()).not.toMatch(/pack|gone/);
  await table.button("Menu").click();
  await expect(page.getByRole("article", { name: "Fleets" }).getByRole("img")).toHaveAttribute(
    "src",
    /cover-/,
  );
});
