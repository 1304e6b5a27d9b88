// How saves fail players.
import { exported, fillStorage, importFile } from "./files.ts";
import { expect, test } from "./site.ts";
import { dragons, linkTo, movesIn, TablePage } from "./table.ts";

test("a move is saved before it is shown, and storage is asked to last", async ({
  page,
  table,
}) => {
  await page.addInitScript(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      window.rowsWhenSaved = document.querySelectorAll("#moves li").length;
      setItem.call(this, key, value);
    };
    navigator.storage.persist = async () => {
      window.askedToPersist = true;
    };
  });
  await table.open();
  await table.move("7.0-7.1");
  await expect(page.locator("#moves li")).toHaveCount(1);
  expect(await page.evaluate(() => [window.rowsWhenSaved, window.askedToPersist])).toEqual([
    0,
    true,
  ]);
  expect(await table.savedRecord()).toContain("0 7.0-7.1");
});

test("several matches outlive their tab, and can be continued or deleted", async ({
  page,
  context,
  table,
}) => {
  await table.open(linkTo(dragons("player 0 human First\n0 7.0-7.1")));
  await table.open(linkTo(dragons("player 0 human Second")));
  await page.close();
  const later = new TablePage(await context.newPage());
  await later.page.goto("index.html");
  const row = (name) => later.page.getByRole("listitem").filter({ hasText: name });
  await row("Second").getByRole("button", { name: "Delete" }).click();
  await later.page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(row("Second")).toHaveCount(0);
  await later.button("Continue").click();
  await later.ready();
  await later.move("7.32-7.33");
  expect(Object.keys(await later.saves())).toHaveLength(1);
});

test("with storage blocked the game plays, says so, and survives a reload", async ({
  page,
  table,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  });
  await table.open();
  await expect(page.getByRole("alert")).toContainText("does not let us save");
  await table.move("7.0-7.1");
  await page.reload();
  await table.expect({ moves: 1 });
  await table.button("Menu").click();
  await page.reload();
  await expect(page.getByRole("listitem")).toContainText("1 move · Not saved");
});

test("when storage is full the player is asked, and nothing is dropped", async ({
  page,
  table,
}) => {
  await table.open(linkTo(dragons("player 0 human Older")));
  await table.open();
  await fillStorage(page);
  const before = await table.saves();
  await table.move("7.0-7.1");
  const dialog = page.getByRole("dialog", { name: "Storage is full" });
  await dialog.getByRole("button", { name: "Play on without saving" }).click();
  expect(await table.saves()).toEqual(before);

  await table.button("Make room").click();
  await dialog.getByRole("button", { name: "Delete" }).click();
  await page
    .getByRole("dialog", { name: "Delete this match?" })
    .getByRole("button", { name: "Delete" })
    .click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await table.savedRecord()).toContain("0 7.0-7.1");
});

test("room made in the lobby goes to the match that did not fit", async ({ page, table }) => {
  await table.open(linkTo(dragons("player 0 human Older")));
  await table.open();
  await fillStorage(page);
  await table.move("7.0-7.1");
  await table.button("Play on without saving").click();
  await table.button("Menu").click();
  await page
    .getByRole("listitem")
    .filter({ hasText: "Older" })
    .getByRole("button", { name: "Delete" })
    .click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByRole("listitem")).toHaveCount(1);
  expect(
    Object.values(await table.saves()).filter((raw) => raw.includes("0 7.0-7.1")),
  ).toHaveLength(1);
});

for (const hasLocks of [true, false]) {
  test(`a stale tab cannot overwrite progress, ${hasLocks ? "with" : "without"} Web Locks`, async ({
    page,
    context,
    table,
  }) => {
    if (!hasLocks) await context.addInitScript(() => delete Navigator.prototype.locks);
    await table.open();
    const other = new TablePage(await context.newPage());
    await other.open(page.url());
    await other.move("7.0-7.1");
    await page.bringToFront();
    await expect(page.getByRole("alert")).toContainText("another tab");
    await table.press("4.0");
    await table.press("4.1");
    expect(movesIn(await table.savedRecord())).toEqual(["7.0-7.1"]);
    await table.button("Play here").click();
    await table.expect({ moves: 1 });
    await table.ready();
    await table.move("7.32-7.33");
    await expect(other.page.getByRole("alert")).toContainText("another tab");
  });
}

test("an open match outlives its storage being cleared", async ({ page, table }) => {
  await table.open(linkTo(dragons("0 7.0-7.1")));
  const other = await page.context().newPage();
  await other.goto("index.html");
  await other.evaluate(() => localStorage.clear());
  await table.button("Play here").click();
  await table.ready();
  expect(movesIn(await table.savedRecord())).toEqual(["7.0-7.1"]);
});

test("damaged and newer saves are left alone, and offered for export", async ({ page, table }) => {
  await table.open();
  const [[key, raw]] = Object.entries(await table.saves());
  await page.goto("index.html");
  const stored = {
    "retro-tabletop::match:cut": raw.slice(0, 60),
    "retro-tabletop::match:newer": raw.replace('"format":1', '"format":2'),
    [key]: raw.replace("retro 1", "retro 2"),
  };
  await page.evaluate((entries) => Object.assign(localStorage, entries), stored);
  await page.reload();
  await expect(page.getByText("Unreadable save")).toHaveCount(2);
  await table.button("Continue").click();
  await expect(page.getByRole("alert")).toContainText("needs a newer version");
  await page.goto("index.html?match=cut");
  expect(
    await exported(page, page.getByRole("alert").getByRole("button", { name: "Export" })),
  ).toBe(raw.slice(0, 60));
  expect(await table.saves()).toEqual(stored);
});

test("a save from earlier rules goes on in a copy", async ({ page, table }) => {
  await table.open(linkTo(dragons("0 7.0-7.1")));
  const [[key, raw]] = Object.entries(await table.saves());
  const old = raw.replace("rules 1", "rules 0").replace("0 7.0-7.1", "0 7.0-7.9");
  await page.goto("index.html");
  await page.evaluate((entries) => Object.assign(localStorage, entries), { [key]: old });
  await table.button("Continue").click();
  await expect(page.getByRole("alert")).toContainText("The rules were corrected");
  await table.ready();
  await table.move("7.32-7.33");
  expect((await table.saves())[key]).toBe(old);
});

test("keys keep to our prefix and the publisher's namespace", async ({ page, table }) => {
  await page.goto("index.html");
  await page.evaluate(() => localStorage.setItem("match:theirs", "kept"));
  await table.open("index.html?game=dragons&storage=acme");
  await page.reload();
  await table.ready();
  expect(Object.keys(await table.saves()).sort()).toEqual([
    "match:theirs",
    expect.stringMatching(/^retro-tabletop:acme:match:\w+$/),
  ]);
  await page.goto("index.html");
  await expect(table.lobbyButton("Dragons", "Play a friend")).toBeVisible();
  await expect(page.getByRole("listitem")).toHaveCount(0);
});

test("a match travels as a link and as a file, and never replaces another", async ({
  page,
  table,
}) => {
  await table.open(linkTo(dragons("player 0 human Zoë\n0 7.0-7.1")));
  await table.button("Share").click();
  const link = await page.getByLabel("Link", { exact: true }).inputValue();
  const file = await exported(page, table.button("Export as a file"));
  expect(file).toBe(await table.savedRecord());
  await page.keyboard.press("Escape");
  await table.move("7.32-7.33");

  // The match has gone on since the link, so a copy is made only when it is asked for, and once.
  await page.goto("index.html");
  await table.open(link);
  await table.expect({ moves: 2 });
  await table.button("Open a copy from then").click();
  await table.expect({ moves: 1 });
  await table.button("Menu").click();
  await table.button("Import a match").click();
  const wrapped = link
    .replace("record=", "record=3D")
    .match(/.{1,25}/g)
    .join("=\n> ");
  await page.getByLabel("Or paste").fill(`> Your move:\n> <${wrapped}>.\n>\n> See you, Zoë`);
  await table.button("Import").click();
  await table.button("Open a copy from then").click();
  await table.expect({ moves: 1 });
  await table.button("Menu").click();
  await table.button("Import a match").click();
  await importFile(page, Buffer.from(`\uFEFF${file.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(page.locator("#names")).toContainText("Zoë");
  const lengths = async () =>
    Object.values(await table.saves())
      .map((raw) => JSON.parse(raw).moves)
      .sort();
  expect(await lengths()).toEqual([1, 2]);

  // One that has parted from it is a match of its own.
  await table.open(linkTo(file.replace("7.0-7.1", "4.0-3.1")));
  expect(await lengths()).toEqual([1, 1, 2]);
});

test("Import takes a turn link, a match's address, a quoted record and a dropped file", async ({
  page,
  table,
}) => {
  const paste = async (text) => {
    await page.goto("index.html");
    await table.button("Import a match").click();
    await page.getByLabel("Or paste").fill(text);
    await table.button("Import").click();
  };
  const turn = linkTo(dragons("match posted\nseed 1\n0 7.0-7.1")).replace("#record=", "#turn=1.");
  await paste(`Your go: https://games.example/${turn}\n\nAl`);
  await expect(page).toHaveURL(/match=posted/);
  expect(JSON.parse((await table.saves())["retro-tabletop::match:posted"]).post).toEqual({
    seats: [1],
  });
  await paste("Look at https://games.example/index.html?match=posted.");
  await table.expect({ moves: 1 });
  await paste("https://games.example/index.html?match=elsewhere");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(
    "not saved in this browser",
  );
  await paste("Al wrote:\n> retro 1\n> game tetro\n> seats 3\n\nShall we?");
  await table.expect({ game: "tetro" });

  await table.button("Menu").click();
  await table.button("Import a match").click();
  const dataTransfer = await page.evaluateHandle((text) => {
    const carried = new DataTransfer();
    carried.items.add(new File([text], "match.txt"));
    return carried;
  }, dragons("0 7.0-7.1\n1 7.32-7.33"));
  await page.getByRole("dialog").getByRole("heading").dispatchEvent("drop", { dataTransfer });
  await table.expect({ moves: 2 });
});

test("a mailed link may be wrapped inside and after its `#record=`", async ({ page, table }) => {
  const link = linkTo(dragons("0 7.0-7.1")).replace("#record=", "#rec\n> ord=\n> ");
  await page.goto("index.html");
  await table.button("Import a match").click();
  await page.getByLabel("Or paste").fill(`> ${link}\n>\n>> ${linkTo(dragons(""))}`);
  await table.button("Import").click();
  await table.expect({ moves: 1 });
});

test("a bad record or link is named, and changes nothing", async ({ page, table }) => {
  await page.goto("index.html");
  await table.button("Import a match").click();
  await importFile(page, dragons("0 7.0-7.1\n1 <b>"));
  await expect(page.getByRole("alert")).toContainText("At line 4: “<b>” is not a move.");
  await importFile(page, Buffer.from(dragons("player 0 human René"), "latin1"));
  await expect(page.getByRole("alert")).toContainText("At line 3: This is not UTF-8 text.");
  await page.goto(linkTo(dragons("0 7.0-7.1")).slice(0, -6));
  await expect(page.getByRole("alert")).toContainText("damaged or cut short");
  expect(await table.saves()).toEqual({});
});

test("a link is unpacked only as far as the limit", async ({ page, table }) => {
  await page.addInitScript(() => {
    window.inflated = 0;
    window.DecompressionStream = class extends DecompressionStream {
      get writable() {
        const writer = super.writable.getWriter();
        const write = (chunk) => {
          window.inflated += chunk.length;
          return writer.write(chunk);
        };
        return new WritableStream({ write, close: () => writer.close() });
      }
    };
  });
  await page.goto(linkTo(dragons(" ".repeat(40_000_000))));
  await expect(page.getByRole("alert")).toContainText("larger than 4 MB");
  // Blanks pack a thousandfold, so the limit lies 4 kB into this link's 40.
  const inflated = await page.evaluate(() => window.inflated);
  expect(inflated).toBeGreaterThan(3000);
  expect(inflated).toBeLessThan(10_000);
  expect(await table.saves()).toEqual({});
});
