import { playInText, probeOf } from "./hosting.ts";
import { frameOf, heard, publish } from "./publishing.ts";
import { desktop, expect, test } from "./site.ts";
import { recorded } from "./table.ts";

test.use({ ...desktop, mayUseOwnHosts: true });

const call = (page, method, argument) =>
  page
    .locator("retro-tabletop")
    .evaluate(
      (element, [name, value]) =>
        element[name](value).catch((error) => `refused: ${error.message}`),
      [method, argument],
    );

test("one tag gives a game that is played on its canvas, and outlasts a reload", async ({
  page,
  host,
}) => {
  await publish(
    page,
    host,
    '<retro-tabletop game="dragons" options="movement=gentleman"></retro-tabletop>',
  );
  let frame = await frameOf(page);
  await expect(page.locator("#search")).toBeFocused();
  await expect(page.locator("iframe")).toHaveAttribute(
    "allow",
    "clipboard-write; web-share; fullscreen; screen-wake-lock",
  );
  const corner = await page.locator("iframe").boundingBox();
  for (const space of ["7.0", "7.1"]) {
    await frame.waitForFunction(() => window.retro.probe().frames > 0 && window.retro.probe().idle);
    const { x, y, width, height } = (await probeOf(frame)).spots[space];
    await page.mouse.click(corner.x + x + width / 2, corner.y + y + height / 2);
  }
  await expect
    .poll(() => heard(page, "move"))
    .toMatchObject([
      { game: "dragons", seat: 0, moves: 1, text: expect.stringContaining("Spore") },
      { seat: 1, moves: 2 },
    ]);
  expect(await heard(page, "ready")).toMatchObject([
    { version: expect.stringMatching(/^\d+\.\d+/) },
  ]);
  const [start] = await heard(page, "start");
  expect(start).toMatchObject({
    seats: ["human", "easy"],
    options: { movement: "gentleman" },
    moves: 0,
  });

  await page.reload();
  frame = await frameOf(page);
  await expect.poll(() => heard(page, "start")).toMatchObject([{ match: start.match, moves: 2 }]);
  const entries = await page.evaluate(() => history.length);
  await frame.getByRole("button", { name: "Menu" }).click();
  await expect(frame.getByRole("article")).toHaveCount(1);
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("bare iframes play too, and each finds its own match again", async ({ page, host }) => {
  const iframe = `<iframe width="700" height="600" src="${host.home}index.html?game=dragons&view=text"></iframe>`;
  await publish(page, host, `<div id="a">${iframe}</div><div id="b">${iframe}</div>`, "127.0.0.1");
  await playInText(await frameOf(page, "#b"));
  await page.reload();
  expect((await probeOf(await frameOf(page, "#a"))).moves).toBe(0);
  expect((await probeOf(await frameOf(page, "#b"))).moves).toBe(1);
});

test("the game is fetched only when it nears the screen", async ({ page, host }) => {
  await publish(
    page,
    host,
    '<div style="height: 5000px"></div><retro-tabletop game="tetro"></retro-tabletop>',
  );
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 300))),
  );
  expect(host.requests.filter((name) => !/shop|favicon/.test(name))).toEqual(["embed.js"]);
  await page.locator("retro-tabletop").scrollIntoViewIfNeeded();
  expect((await probeOf(await frameOf(page))).game).toBe("tetro");
});

test("two embeds are independent, and a removed one leaves nothing running", async ({
  page,
  host,
}) => {
  const tag = (id) =>
    `<retro-tabletop id="${id}" game="dragons" view="text" style="height: 400px"></retro-tabletop>`;
  await publish(page, host, tag("a") + tag("b"));
  const [first, second] = [await frameOf(page, "#a"), await frameOf(page, "#b")];
  await playInText(second);
  await expect.poll(() => heard(page, "move")).toMatchObject([{ from: "b" }, { from: "b" }]);
  expect((await probeOf(first)).moves).toBe(0);
  expect(page.workers()).toHaveLength(1);
  const refusal = await page.locator("#b").evaluate((element) => {
    const asked = element.export();
    element.remove();
    return asked.catch((error) => error.message);
  });
  expect(refusal).toBe("The element was removed or changed.");
  await expect.poll(() => [page.frames().length, page.workers().length]).toEqual([2, 0]);
  await playInText(first);
});

test("methods start, export and load a match, and say why when they cannot", async ({
  page,
  host,
}) => {
  await publish(page, host, '<retro-tabletop game="dragons, fleets" view="text"></retro-tabletop>');
  const frame = await frameOf(page);
  await expect(frame.getByRole("article")).toHaveCount(2);
  expect(await call(page, "export")).toBe("refused: No match is open.");
  expect(await call(page, "start", { game: "chess" })).toMatch(
    /^refused: There is no game “chess”/,
  );
  expect(await call(page, "start", { game: "dragons", seats: 2 })).toMatch(
    /^refused: The methods are/,
  );
  expect(await call(page, "load", "retro 1\ngame dragons\n0 9.9-1.1")).toMatch(
    /^refused: At line 3/,
  );

  await call(page, "start", {
    game: "dragons",
    seats: ["human", "human"],
    options: { clock: "5+3" },
  });
  await playInText(frame);
  expect(await call(page, "export")).toMatch(/option clock 5\+3\n[\s\S]*\n0 \d/);
  await call(page, "load", "retro 1\ngame dragons\n0 7.0-7.1\n1 7.32-7.33");
  expect((await probeOf(frame)).moves).toBe(2);
  await frame.getByRole("button", { name: "Resign" }).click();
  await frame.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect.poll(() => heard(page, "end")).toMatchObject([{ winners: [1], draw: false }]);
});

test("the page hears no secret, and gets none unless the player agrees", async ({ page, host }) => {
  await publish(page, host, '<retro-tabletop game="fleets" view="text"></retro-tabletop>');
  const frame = await frameOf(page);
  await frame.locator("[data-move*=earth]").last().click();
  await expect.poll(async () => (await heard(page, "move")).length).toBeGreaterThan(1);
  // The first cards of the Earth deck are in the human's hand.
  await expect(frame.locator("#text-view")).toContainText("Asteroid Colony 4443");
  expect(JSON.stringify(await page.evaluate(() => window.heard))).not.toMatch(/4443/);
  const declined = call(page, "export");
  await frame.getByRole("button", { name: "Cancel" }).click();
  expect(await declined).toBe("refused: The player chose to keep this match’s secrets.");
});

test("messages from anywhere else, or of another shape, are ignored", async ({ page, host }) => {
  host.replies["/advert"] = "<!doctype html><title>Advert</title>";
  await publish(
    page,
    host,
    `<retro-tabletop game="dragons" seats="human,human" view="text"></retro-tabletop>
<p id="ad"><iframe src="/advert"></iframe></p>`,
  );
  const frame = await frameOf(page);
  const advert = await (await page.locator("#ad iframe").elementHandle()).contentFrame();
  const tag = "retro-tabletop/1";
  await advert.evaluate((tag) => {
    parent.postMessage({ tag, event: "end", detail: {} }, "*");
    const game =
      parent.document.querySelector("retro-tabletop").shadowRoot.firstChild.contentWindow;
    game.postMessage({ tag, id: 1, method: "start", argument: { game: "tetro" } }, "*");
  }, tag);
  await frame.evaluate((tag) => {
    for (const data of [null, { tag, event: "end" }, { event: "end", detail: {} }])
      parent.postMessage(data, "*");
  }, tag);
  await playInText(frame);
  await expect.poll(() => heard(page, "move")).toMatchObject([{ game: "dragons" }]);
  expect(await heard(page, "end")).toEqual([]);
});

test("a frame tells nothing to a page of another origin than its address names", async ({
  page,
  host,
}) => {
  await publish(
    page,
    host,
    `<script>window.told = []; onmessage = ({ data }) => told.push(data);</script>
<p><iframe width="700" height="600" src="${host.home}index.html?game=dragons&view=text&parent=https://shop.invalid"></iframe></p>`,
  );
  const frame = await frameOf(page, "p");
  await page.evaluate(() =>
    frames[0].postMessage(
      { tag: "retro-tabletop/1", id: 1, method: "start", argument: { game: "tetro" } },
      "*",
    ),
  );
  await playInText(frame);
  expect((await probeOf(frame)).game).toBe("dragons");
  expect(await page.evaluate(() => window.told)).toEqual([]);
});

test("a publisher's colour, logo, link and namespace are used, and faulty ones named", async ({
  page,
  host,
}) => {
  const logo = `${host.home}${(await (await page.request.get(host.home)).text()).match(/icon-\w+\.svg/)[0]}`;
  await publish(
    page,
    host,
    `<retro-tabletop game="tetro,dragons" accent="navy" logo="${logo}" buy="/cart?a=<b>" storage="shop"
online="off" broker="https://peers.invalid/" ice="stun:stun.invalid"></retro-tabletop>`,
    "127.0.0.1",
  );
  let frame = await frameOf(page);
  const primary = frame.locator(".primary").first();
  await expect(primary).toHaveCSS("background-color", "rgb(0, 0, 128)");
  await expect(primary).toHaveCSS("color", "rgb(255, 255, 255)");
  await expect(frame.locator("#lobby .logo")).toBeVisible();
  await expect(frame.getByRole("link", { name: "Buy the game" })).toHaveAttribute(
    "href",
    /:\d+\/cart\?a=%3Cb%3E$/,
  );
  await call(page, "start", { game: "dragons" });
  expect(await frame.evaluate(() => Object.keys(localStorage))).toEqual(
    Array(2).fill(expect.stringMatching(/^retro-tabletop:shop:/)),
  );
  expect(await heard(page, "error")).toEqual([]);

  await page.locator("retro-tabletop").evaluate((element) => {
    const faulty = {
      accent: "<img src=x>",
      logo: "data:image/png,",
      buy: "javascript:alert(1)",
      pack: "https://packs.invalid/a.json",
      ice: "ftp://x",
    };
    for (const [name, value] of Object.entries(faulty)) element.setAttribute(name, value);
  });
  await expect.poll(async () => (await heard(page, "error")).length).toBe(5);
  frame = await frameOf(page);
  await expect(frame.locator(".notice")).toContainText(
    "“accent” cannot be “<img src=x>”. It must be a CSS colour.",
  );
  await expect(frame.locator(".buy, .logo")).toHaveCount(0);
});

test("a record is replayed from its start", async ({ page, host }) => {
  host.replies["/final.txt"] = recorded("rogues-first-shift");
  await publish(page, host, '<retro-tabletop record="/final.txt"></retro-tabletop>');
  const frame = await frameOf(page);
  expect(await probeOf(frame)).toMatchObject({ game: "rogues", finished: true, shown: 0 });
  await expect(frame.locator("#ending")).toBeHidden();
  await page
    .locator("retro-tabletop")
    .evaluate((element) => element.setAttribute("record", "/lost.txt"));
  await expect
    .poll(() => heard(page, "error"))
    .toMatchObject([{ message: expect.stringContaining("404") }]);
});

test("with storage blocked it still plays, and its own tab takes the match along", async ({
  page,
  context,
  host,
}) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "caches"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
    }
  });
  await publish(
    page,
    host,
    '<retro-tabletop game="dragons" seats="human,human" view="text" buy="/cart"></retro-tabletop>',
  );
  let frame = await frameOf(page);
  await expect(frame.locator(".notice")).toContainText("does not let us save");
  await playInText(frame);
  await page.reload();
  frame = await frameOf(page);
  const opening = context.waitForEvent("page");
  await frame.getByRole("button", { name: "Open in its own tab" }).click();
  const tab = await opening;
  await tab.waitForFunction(() => window.retro?.probe().moves === 1);
  expect(new URL(tab.url()).search).toMatch(/^\?match=\w+&games=dragons$/);
});

test("the sample page writes a snippet that works elsewhere", async ({ page, host }) => {
  await page.goto(`${host.home}publishers.html`);
  expect((await probeOf(await frameOf(page))).game).toBe("dragons");
  await page.getByLabel("Retrograde: Dragons").uncheck();
  await page.getByLabel("Retros vs Rogues").check();
  await page.getByLabel("Options").fill("difficulty=gentle");
  await page
    .getByLabel("Storage namespace")
    .evaluate((field) => field.closest("details").toggleAttribute("open"));
  await page.getByLabel("Storage namespace").fill('a"><b>');
  await page.keyboard.press("Tab");
  await expect(page.locator("#events")).toContainText('"difficulty":"gentle"');
  await publish(page, host, await page.locator("#snippet").textContent());
  await expect
    .poll(() => heard(page, "start"))
    .toMatchObject([{ game: "rogues", options: { difficulty: "gentle" } }]);
  await expect(page.locator("retro-tabletop")).toHaveAttribute("storage", 'a"><b>');
});

test("the sample page writes site.json, previews it truly, and leaves no match behind", async ({
  page,
  host,
}) => {
  await page.goto(`${host.home}publishers.html`);
  await page.getByLabel("Background colour").fill("#fbf5e6");
  await page.getByLabel("“Buy the game” link").fill("https://example.com/shop");
  await page.keyboard.press("Tab");
  await expect(page.locator("#site-file")).toContainText("example.com");
  expect(JSON.parse(await page.locator("#site-file").textContent())).toEqual({
    games: ["dragons"],
    buy: "https://example.com/shop",
    theme: { background: "#fbf5e6" },
  });
  const frame = await frameOf(page);
  await expect(frame.locator("body")).toHaveCSS("background-color", "rgb(251, 245, 230)");
  await expect(frame.getByRole("link", { name: "Buy the game" })).toBeVisible();
  await page.goto(host.home);
  await page.getByRole("article").first().waitFor();
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("match:");
});
