// A player's own packs.
import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { axeViolations, layoutFaults, sizes } from "./audit.ts";
import { exported, importFile } from "./files.ts";
import { invitationOf, join, test } from "./online.ts";
import { expect } from "./site.ts";
import { additions, fileOf, hasMagenta, png } from "./workshop.ts";

test.use({ mayUseOwnHosts: true, reducedMotion: "reduce" });

const pictured = JSON.stringify({
  ...JSON.parse(additions),
  art: { "fleets.lancer": "art/Lancer.png" },
});
const zipped = () =>
  fileOf(
    "ours.zip",
    zipSync({
      "ours/pack.json": Buffer.from(pictured),
      "ours/art/Lancer.png": png(64),
      "__MACOSX/ours/._pack.json": Buffer.from("x"),
    }),
  );
const dialog = (page) => page.getByRole("dialog").last();

async function offer(table, file) {
  await table.page.goto("index.html");
  await table.button("Packs").click();
  await table.button("Import a pack").click();
  await dialog(table.page).locator("input[type=file]").setInputFiles(file);
}

async function keep(table, file = fileOf("pack.json", additions)) {
  await offer(table, file);
  await expect(table.page.getByText("is among your packs")).toBeVisible();
  await table.page.goto("index.html");
}

async function setUp(table, game, way = "Play the computer") {
  await table.lobbyButton(game, way).click();
  await table.page
    .getByRole("combobox", { name: "Pack" })
    .selectOption({ label: "One more of everything" });
}

test("a pack is imported, chosen for one match, and kept for its rematch", async ({
  page,
  table,
}) => {
  await keep(table);
  await keep(table, fileOf("house.json", readFileSync("tests/packs/house.json")));
  await keep(table);
  await table.button("Packs").click();
  await expect(dialog(page).locator("li")).toHaveCount(2);
  await page.setViewportSize(sizes.small);
  expect([...(await axeViolations(page)), ...(await page.evaluate(layoutFaults))]).toEqual([]);
  await page.setViewportSize(sizes.desktop);
  await page.keyboard.press("Escape");

  await setUp(table, "Tetro");
  await page.getByLabel("Board", { exact: true }).selectOption({ label: "The Boulevard" });
  await expect(dialog(page)).toContainText("Ten columns.");
  await table.button("Start").click();
  await table.ready();
  await table.button("Text view").click();
  await table.button("Resign").click();
  await dialog(page).getByRole("button", { name: "Resign" }).click();
  const first = page.url();
  await table.button("Rematch").click();
  await page.waitForURL((address) => address.href !== first);
  expect(await table.savedRecord()).toMatch(/^pack .*^option side wide$/ms);

  await table.button("Menu").click();
  await table.lobbyButton("Tetro", "Play the computer").click();
  await expect(page.getByLabel("Board", { exact: true }).locator("option")).toHaveText([
    "Standard",
    "Advanced",
  ]);
});

test("a seventh deck is on the table's next page, with its picture in the builder", async ({
  page,
  table,
}) => {
  await keep(table, zipped());
  await setUp(table, "Fleets");
  await expect(dialog(page).locator("option", { hasText: "Morning Star" }).first()).toBeAttached();
  await table.button("Start").click();
  await table.ready();
  expect(await table.lettering()).toMatch(
    /Morning Star.*Nothing but Lancers.*1\/2|1\/2.*Morning Star/,
  );
  await table.press("button.more-decks");
  expect(await table.lettering()).toContain("Mars Raiders");
  await table.press("button.decks");
  await table.button("New deck").click();
  await expect
    .poll(() =>
      dialog(page)
        .locator("li", { hasText: "Lancer" })
        .locator("canvas")
        .first()
        .evaluate(hasMagenta),
    )
    .toBe(true);
});

test("the levels of a kept pack and of the site's stand beside the campaign, and earn nothing", async ({
  page,
  table,
  host,
}) => {
  await keep(table);
  await table.lobbyButton("Rogues", "Campaign").click();
  await table.button("Play The Closet").click();
  await table.ready();
  await table.button("Text view").click();
  for (const move of ["run f1 left shove f1 right shove", "shove right", "shove right"])
    await table.type(move);
  await expect(page.locator("#ending")).toBeVisible();
  expect(Object.keys(await table.saves()).filter((key) => key.includes("stars"))).toEqual([]);

  host.replies["/pack.json"] = additions;
  await page.goto(`${host.home}?game=tetro&mode=campaign`);
  await expect(dialog(page)).toContainText("Sprint2 pointsSix rounds are all that you get.");
  await table.open(`${host.home}?game=tetro&level=13`);
  expect(await table.savedRecord()).toMatch(/^pack /m);
  await table.open(`${host.home}?game=tetro&level=1`);
  expect(await table.savedRecord()).not.toMatch(/^pack /m);
});

test("a pack travels by link when it is accepted, and in a backup with its pictures", async ({
  page,
  table,
}) => {
  await keep(table, zipped());
  const stored = Object.entries(await table.saves()).filter(([key]) =>
    /kept-pack|picture/.test(key),
  );
  expect(stored).toHaveLength(2);
  const backup = await exported(page, table.button("Export everything"));
  await table.button("Packs").click();
  await table.button("Share this pack").click();
  const link = await page.getByLabel("Link").inputValue();
  await page.keyboard.press("Escape");
  await table.button("Delete").click();
  await dialog(page).getByRole("button", { name: "Delete" }).click();
  await expect.poll(() => table.saves()).toEqual({});

  await page.goto("about:blank");
  await page.goto(link);
  await expect(dialog(page)).toContainText("Keep the pack “One more of everything”?");
  expect(await table.saves()).toEqual({});
  await table.button("Keep it").click();
  await expect(dialog(page)).toContainText("One of its pictures did not come with it");

  await page.goto("index.html?storage=other");
  await table.button("Import a match").click();
  await importFile(page, backup);
  await expect(dialog(page)).toContainText("Added1 pack1 picture");
  for (const [key, value] of stored)
    expect((await table.saves())[key.replace("::", ":other:")]).toBe(value);
});

test("a bad file is refused with its cause, and nothing is stored", async ({ page, table }) => {
  const refusals = [
    [additions.replace('"cost": 7', '"cost": 70'), "In cards Battleship: “cost” must be"],
    ['{"retroPack": 3}', "needs a newer version"],
    [" ".repeat(1_000_001), "500 kB at most"],
    [zipped().buffer.subarray(0, 200), "This zip is damaged"],
    [zipSync({ "notes.txt": Buffer.from("x") }), "A zip must hold one pack"],
    [zipSync({ "pack.json": Buffer.alloc(21_000_000) }), "20 MB"],
    [
      zipSync({ "pack.json": Buffer.from(pictured), "art/lancer.png": Buffer.from("x") }),
      "“art/Lancer.png” is not a PNG",
    ],
  ];
  for (const [at, [contents, cause]] of refusals.entries()) {
    if (at === 0) await offer(table, fileOf("a", contents));
    else await dialog(page).locator("input[type=file]").setInputFiles(fileOf("a", contents));
    await expect(dialog(page).getByRole("alert")).toContainText(cause);
  }
  expect(await table.saves()).toEqual({});
});

test("an online guest gets the pack from the host", async ({ device }) => {
  const host = await device();
  await keep(host);
  await setUp(host, "Fleets", "Play online");
  await host.button("Start").click();
  const guest = await join(await device(), await invitationOf(host));
  await guest.page.locator("[data-move]", { hasText: "Morning Star" }).click();
  await host.expect({ moves: 1 });
});

test("a pack, its picture and its match of the fifth folder open", async ({ page, table }) => {
  await page.goto("index.html");
  await page.evaluate(
    (keys) => Object.assign(localStorage, keys),
    JSON.parse(readFileSync("tests/frozen/5/storage.json", "utf8")),
  );
  await page.goto("index.html?match=frozen&view=text");
  await expect(page.locator("#text-view")).toContainText("Lancer");
  await page.goto("workshop.html?game=fleets&entry=43");
  await expect(page.locator(".entry").getByLabel("Name", { exact: true })).toHaveValue("Lancer");
  await expect.poll(() => page.locator(".preview canvas").evaluate(hasMagenta)).toBe(true);
  await table.button("Play it").click();
  await table.ready();
});
