import { unzipSync } from "fflate";
import { expect } from "../../browser/site.ts";
import { downloaded, fileOf, hasMagenta, png, test } from "../../browser/workshop.ts";

test.use({ reducedMotion: "reduce" });

const cardsIn = async (workshop) => (await workshop.pack())?.games.fleets?.cards;
const importCsv = (page, contents) =>
  page.getByLabel("Import CSV").setInputFiles(fileOf("cards.csv", contents));

test("a card is made, pictured, put in a deck, played and exported", async ({
  page,
  table,
  workshop,
}) => {
  await workshop.open("game=fleets");
  await workshop.choose("Destroyer");
  await workshop.press("Add a copy");
  await workshop.field("Name").fill("Lancer");
  await page.getByLabel("Cost of Lancer").fill("13");
  await expect(workshop.field("Cost")).toHaveAccessibleDescription(
    "“Cost” must be a whole number from 1 to 12.",
  );
  await workshop.press("Play it");
  await expect(workshop.notice).toContainText("Mend the pack’s faults first.");
  // What has a fault is saved too.
  await page.reload();
  await expect(workshop.status).toContainText("1 fault. In Lancer:");
  await workshop.field("Cost").fill("2");
  await workshop.press("Add one");
  await expect(workshop.field("Ability")).toHaveAccessibleDescription(/cannot have the ability/);
  await workshop.field("Ability").selectOption({ label: "Limited attacks" });

  const picture = page.getByLabel("Choose a picture");
  const before = await workshop.pack();
  for (const [file, cause] of [
    [fileOf("a.png", "<svg/>"), "“a.png” is not a PNG, JPEG or WebP"],
    [fileOf("b.png", png(64).slice(0, 40)), "“b.png” is not a PNG, JPEG or WebP"],
    [fileOf("c.png", png(6001, 2)), "“c.png” is too large"],
  ]) {
    await picture.setInputFiles(file);
    await expect(page.locator(".picture-field")).toContainText(cause);
  }
  expect(await workshop.pack()).toEqual(before);
  await picture.setInputFiles(fileOf("lancer.png", png(900, 600)));
  await expect.poll(() => page.locator(".preview canvas").evaluate(hasMagenta)).toBe(true);

  await workshop.press("Decks");
  await workshop.choose("Mars Armada");
  await workshop.press("Add a copy");
  await page.getByLabel("from the top 2", { exact: false }).first().selectOption("Lancer");
  await workshop.press("Cards");
  await workshop.choose("Lancer");
  // On its way to the new name it has that of another card.
  await workshop.field("Name").fill("");
  await workshop.field("Name").pressSequentially("Mars Lancer");
  const { games, art } = await workshop.pack();
  expect(games.fleets.decks["deck-a"].slice(0, 2)).toEqual(["Mars", "Mars Lancer"]);
  expect(games.fleets.cards).toMatchObject([
    { name: "Mars Lancer", cost: 2, abilities: [{ does: "attack-limit", amount: 1 }] },
  ]);

  const zip = unzipSync((await downloaded(page, workshop.button("Export"))).bytes);
  expect(Object.keys(zip)).toEqual(["pack.json", art["fleets.mars-lancer"]]);

  await workshop.press("Play it");
  await table.ready();
  await table.press("deck.deck-a");
  await expect.poll(() => table.lettering()).toContain("Mars Lancer");
  expect(await table.savedRecord()).not.toContain("pictures/");
  await page.goBack();
  await expect(workshop.field("Name")).toHaveValue("Mars Lancer");
});

test("undo takes back a whole word, and a card that returns to the stock leaves the pack", async ({
  page,
  workshop,
}) => {
  await workshop.open("game=fleets");
  await workshop.field("Name").press("End");
  await workshop.field("Name").pressSequentially(" Two");
  await workshop.field("Power").fill("6");
  await page.keyboard.press("Control+z");
  await expect(workshop.field("Power")).toHaveValue("5");
  await workshop.press("Undo");
  await expect(workshop.field("Name")).toHaveValue("Earth");
  expect((await workshop.pack()).games).toEqual({});
  await workshop.press("Redo");
  expect(await cardsIn(workshop)).toMatchObject([
    { name: "Earth", remove: true },
    { name: "Earth Two", power: 5 },
  ]);
  await workshop.press("Undo");
  await workshop.field("Name").fill("Mars");
  await expect(workshop.field("Name")).toHaveAccessibleDescription(/Two entries are called “Mars”/);
});

test("cards go out as CSV and come back the same, with formulas as text", async ({
  page,
  workshop,
}) => {
  await workshop.open("game=fleets");
  const names = ["=SUM(A1)", "+Plus", "-Minus", "@At", "'=Quoted", "Żółw"];
  for (const name of names) {
    await workshop.press("Add a copy");
    await workshop.field("Name").fill(name);
  }
  const cards = await cardsIn(workshop);
  const csv = String((await downloaded(page, workshop.button("Export CSV"))).bytes);
  expect(csv).not.toMatch(/(^|,)"?[=+\-@]/m);
  expect(csv).toContain(
    "Earth,homeworld,,ocean,,5,3,4,,,,,fighter frigate,3 2 1 1,3 3 3 3,guard 2\r\n",
  );

  const spellings = [
    csv,
    `Our cards\n\n${csv.slice(1).replaceAll(",", ";").replaceAll("\r\n", "\n;;\n")}`,
    Buffer.from(csv.replaceAll(",", "\t").replace("name\tkind", "NAME\t Kind "), "utf16le"),
  ];
  for (const spelling of spellings) {
    await workshop.press("New pack");
    await expect(workshop.status).toContainText("Change anything");
    await importCsv(page, spelling);
    await expect(workshop.notice).toContainText("The file added 6 and changed 0.");
    await expect.poll(() => cardsIn(workshop)).toEqual(cards);
  }
});

test("a CSV may have a few columns and rows, and a bad one changes nothing", async ({
  page,
  workshop,
}) => {
  await workshop.open("game=fleets");
  await importCsv(page, "Name,Delta-vee,Notes\nDESTROYER,９.0,faster\n");
  await expect(workshop.button("Remove the 43 that it lacks")).toBeVisible();
  const refusals = {
    "a,b\n1,2": "It needs a header row",
    "name,cost\nLAV,1\nDestroyer,many": "In row 3: “many” is not a whole number.",
    "name,cost\nLAV,99": "In row 2: “Cost” must be a whole number from 1 to 12.",
    "name,cost\nLAV,1\nlav,2": "In row 3: Two entries are called",
    "name,cost\nLancer,1": "In row 2: “Kind” is missing.",
    'name,cost\n"LAV,1': "A quotation mark in row 2",
    ["x".repeat(500_001)]: "500 kB at most",
  };
  for (const [contents, cause] of Object.entries(refusals)) {
    await importCsv(page, contents);
    await expect(workshop.notice).toContainText(cause);
    expect(await cardsIn(workshop)).toEqual([{ name: "Destroyer", deltaVee: 9 }]);
  }
});
