import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { games } from "./games.ts";
import { playInText, probeOf } from "./hosting.ts";
import { long, longUnless } from "./long.ts";
import { expect, phone, test } from "./site.ts";

test.use({ serviceWorkers: "allow", mayUseOwnHosts: true });

const kept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const versionOn = (page) => page.getByText(/^Version /);
const askForUpdate = (page) =>
  page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));

function buildNext(folder) {
  const script = `import("./tools/site/build.ts").then(({ buildSite }) => buildSite({ folder: process.argv[1], version: "9.9.9" }))`;
  execFileSync(process.execPath, ["--import", "tsx", "-e", script, folder]);
  return folder;
}

test(
  "Chromium finds nothing against installing it",
  long,
  async ({ playwright, launchOptions, host }, info) => {
    // A private window is itself an objection.
    const context = await playwright.chromium.launchPersistentContext(
      info.outputPath("profile"),
      // The headless shell installs nothing.
      { ...launchOptions, executablePath: process.env.CHROMIUM },
    );
    const page = await context.newPage();
    await page.goto(host.home);
    await kept(page);
    const session = await context.newCDPSession(page);
    expect((await session.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
    const { errors, data, url } = await session.send("Page.getAppManifest");
    expect(errors).toEqual([]);
    const { icons, screenshots, shortcuts } = JSON.parse(data);
    expect(icons.map(({ purpose }) => purpose)).toContain("maskable");
    for (const { src, sizes } of [...icons, ...screenshots]) {
      const measure = async (address) => {
        const { width, height } = await createImageBitmap(await (await fetch(address)).blob());
        return `${width}x${height}`;
      };
      expect(await page.evaluate(measure, src)).toBe(sizes);
    }
    const opened = [];
    for (const shortcut of shortcuts) {
      await page.goto(new URL(shortcut.url, url).href);
      opened.push(await (await page.waitForFunction(() => window.retro?.probe().game)).jsonValue());
    }
    expect(opened).toEqual(games);
    await context.close();
  },
);

test("after one visit every game and its computer play with the server stopped", async ({
  page,
  host,
}) => {
  await page.goto(host.home);
  await kept(page);
  expect(host.requests.filter((name) => name.endsWith(".wasm"))).toHaveLength(games.length);
  host.stop();
  for (const game of games) {
    await page.goto(`${host.home}index.html?game=${game}&seats=easy,human&view=text`);
    await page.waitForFunction(() => window.retro?.probe().moves > 0);
    await playInText(page);
  }
  await page.goto(`${host.home}?screen=history`);
  await expect(page.getByRole("button", { name: "Continue" })).toHaveCount(4);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("an update waits for the end of every open match, and keeps saves and others' caches", async ({
  page,
  context,
  host,
}, info) => {
  await page.goto(`${host.home}index.html?game=dragons&view=text`);
  await playInText(page);
  await kept(page);
  await page.evaluate(async () =>
    (await caches.open("somebody-else")).put("/theirs", new Response("")),
  );
  const [oldScript] = readdirSync("dist").filter((name) => name.startsWith("main-"));
  host.site = buildNext(info.outputPath("next"));
  await askForUpdate(page);
  await page.waitForFunction(async () => (await navigator.serviceWorker.ready).waiting);
  await page.reload();
  await playInText(page);
  await expect(page.getByRole("button", { name: "Update" })).toBeHidden();

  const other = await context.newPage();
  await other.goto(host.home);
  await expect(versionOn(other)).toContainText("Version 0.");
  await other.getByRole("button", { name: "Update" }).click();
  await expect(other.getByRole("alert")).toContainText("A match is open in another tab");
  await page.getByRole("button", { name: "Menu" }).click();
  await other.getByRole("button", { name: "Update" }).click();
  for (const tab of [other, page]) await expect(versionOn(tab)).toContainText("Version 9.9.9");

  host.stop();
  await page.getByRole("button", { name: "Continue" }).click();
  await expect.poll(() => probeOf(page)).toMatchObject({ game: "dragons", moves: 2 });
  const has = (address) => page.evaluate(async (url) => Boolean(await caches.match(url)), address);
  expect(await has("/theirs")).toBe(true);
  await expect.poll(() => has(oldScript)).toBe(false);
});

for (const [what, part] of [
  ["script", "/main-"],
  ["page", "/index.html"],
]) {
  test(
    `a build whose ${what} arrives as an error page is not taken`,
    longUnless(what === "script"),
    async ({ page, host }, info) => {
      await page.goto(host.home);
      await kept(page);
      host.site = buildNext(info.outputPath("next"));
      host.replies[part] = "<h1>Down for maintenance</h1>";
      const fate = await page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing;
        return new Promise((done) =>
          worker.addEventListener("statechange", () => done(worker.state)),
        );
      });
      expect(fate).toBe("redundant");
      await page.reload();
      await expect(versionOn(page)).toContainText("Version 0.");

      host.replies = {};
      await askForUpdate(page);
      await page.getByRole("button", { name: "Update" }).click();
      await expect(versionOn(page)).toContainText("Version 9.9.9");
    },
  );
}

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("Install uses the browser's offer", async ({ page, table }) => {
    await page.goto("index.html");
    await page.evaluate(() => {
      const prompt = () => Object.assign(window, { wasAsked: true });
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    });
    await table.button("Install").click();
    await page.waitForFunction(() => window.wasAsked);
  });

  test.describe("on an iPhone", () => {
    test.use({ ...phone, userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X)" });

    test("Install gives the steps, and says what becomes of saves", async ({ page, table }) => {
      await page.goto("index.html");
      await table.button("Install").click();
      await expect(page.getByRole("dialog")).toContainText(/Add to Home Screen.*Export everything/);
    });
  });
});
