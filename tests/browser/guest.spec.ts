// The element as a guest on a publisher's page.
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { playInText, probeOf } from "./hosting.ts";
import { installPackage } from "./installing.ts";
import { frameOf, heard, publish } from "./publishing.ts";
import { desktop, expect, phone, test } from "./site.ts";

test.use({ ...desktop, mayUseOwnHosts: true, reducedMotion: "reduce" });

const named = (frame, name) => frame.getByRole("button", { name, exact: true });

test("undo, lesson and buy are heard, and every move has words", async ({
  page,
  host,
  context,
}) => {
  await publish(
    page,
    host,
    '<retro-tabletop game="dragons" seats="human,easy" view="text" buy="/basket"></retro-tabletop>',
  );
  const frame = await frameOf(page);
  const load = (text) =>
    page.locator("retro-tabletop").evaluate((element, record) => element.load(record), text);
  await playInText(frame);
  await expect.poll(() => probeOf(frame)).toMatchObject({ moves: 2 });
  await named(frame, "Undo").click();
  await expect.poll(() => heard(page, "undo")).toMatchObject([{ game: "dragons", moves: 0 }]);
  const [basket] = await Promise.all([
    context.waitForEvent("page"),
    frame.getByRole("link", { name: "Buy the game" }).click(),
  ]);
  // A tab in front would slow this one's frames.
  await basket.close();
  await expect
    .poll(() => heard(page, "buy"))
    .toMatchObject([{ game: "dragons", href: expect.stringContaining("/basket") }]);

  await load(
    "retro 1\ngame fleets\nplayer 1 easy\nposition phase=maneuvers | hand=lav ; earth ; s1=lav at=A1 orbital=1 | ; mars",
  );
  await frame.locator("[data-move=next]").click();
  await expect
    .poll(async () => (await heard(page, "move")).at(-1))
    .toMatchObject({ game: "fleets", text: "Blue plays on." });

  await load(`${host.home}?game=dragons&mode=lesson`);
  await expect(async () => {
    await named(frame, "Do it for me")
      .click({ timeout: 500 })
      .catch(() => {});
    expect(await heard(page, "lesson")).toMatchObject([{ game: "dragons" }]);
  }).toPass({ intervals: [0] });
});

test("a cover fetches nothing more until it is pressed", async ({ page, host }) => {
  await publish(page, host, '<retro-tabletop game="tetro" cover></retro-tabletop>');
  await page.waitForLoadState("networkidle");
  expect(host.requests.filter((path) => !path.startsWith("/"))).toEqual([
    "embed.js",
    "games/tetro/cover.svg",
  ]);
  await named(page, "Play").click();
  expect((await probeOf(await frameOf(page))).game).toBe("tetro");
});

test("a match by link comes back to the embed in which it began", async ({
  page,
  host,
  browser,
}) => {
  const shop =
    '<retro-tabletop game="dragons" seats="human,link" view="text" storage="ours"></retro-tabletop>';
  const playAndSend = async (tab) => {
    const frame = await frameOf(tab);
    await playInText(frame);
    await named(frame, "Send the link").click();
    return frame.getByRole("dialog").getByRole("textbox").inputValue();
  };
  await publish(page, host, shop);
  const opening = await playAndSend(page);
  expect(opening).toMatch(/localhost:\d+\/shop#turn=1/);
  const friend = await browser.newPage({ reducedMotion: "reduce" });
  await friend.goto(opening);
  await page.goto(await playAndSend(friend));
  await expect.poll(() => heard(page, "start")).toHaveLength(2);
  const [first, second] = await heard(page, "start");
  expect(second).toMatchObject({ match: first.match, moves: 2 });
  await friend.close();
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a swipe over the table scrolls the page, and one from a piece drags it", async ({
    page,
    host,
  }) => {
    await publish(
      page,
      host,
      '<meta name="viewport" content="width=device-width"><retro-tabletop game="dragons" seats="human,human"></retro-tabletop><p style="height:3000px">',
      "127.0.0.1",
    );
    const frame = await frameOf(page);
    await frame.waitForFunction(() => window.retro.probe().frames > 0 && window.retro.probe().idle);
    const session = await page.context().newCDPSession(page);
    const swipeFrom = async (spot) => {
      const [corner, { spots }] = [
        await page.locator("retro-tabletop").boundingBox(),
        await probeOf(frame),
      ];
      const [x, y] = [corner.x + spots[spot].x + 5, corner.y + spots[spot].y + 5];
      await session.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: [{ x, y }],
      });
      for (let step = 1; step <= 8; step++)
        await session.send("Input.dispatchTouchEvent", {
          type: "touchMove",
          touchPoints: [{ x, y: y - 15 * step }],
        });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    await swipeFrom("4.0");
    await frame.waitForFunction(() => window.retro.probe().spots["selected.4.0"]);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await swipeFrom("6.8");
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  });
});

test("it type-checks in React, renders on a server, and starts once in strict mode", async ({
  page,
  host,
}) => {
  const { cwd, inside } = installPackage();
  for (const name of ["react", "react-dom", "@types"])
    symlinkSync(resolve("node_modules", name), inside("node_modules", name));
  const sources = {
    "shop.tsx": `import "retro-tabletop";
import { StrictMode, useCallback, useState } from "react";
export function Shop() {
  const [moves, setMoves] = useState(0);
  // @ts-expect-error
  void (<retro-tabletop game={7} />);
  void (<retro-tabletop onmove={({ detail }) => setMoves(detail.moves)} />);
  const listen = useCallback((element: HTMLElementTagNameMap["retro-tabletop"] | null) => {
    const gone = new AbortController();
    element?.addEventListener("move", ({ detail }) => setMoves(detail.moves), { signal: gone.signal });
    return () => gone.abort();
  }, []);
  return <StrictMode><output>{moves}</output>
    <retro-tabletop site="${host.home}" game="dragons" view="text" className="table" ref={listen} />
  </StrictMode>;
}`,
    "server.jsx":
      'import { renderToString } from "react-dom/server"; import { Shop } from "./shop.tsx"; console.log(renderToString(<Shop />));',
    "client.jsx":
      'import { hydrateRoot } from "react-dom/client"; import { Shop } from "./shop.tsx"; hydrateRoot(document.querySelector("main"), <Shop />);',
  };
  for (const [name, text] of Object.entries(sources)) writeFileSync(inside(name), text);
  const options = [
    "--strict",
    "--noEmit",
    "--module",
    "preserve",
    "--jsx",
    "react-jsx",
    "shop.tsx",
  ];
  expect(
    spawnSync(resolve("node_modules/.bin/tsc"), options, { cwd, encoding: "utf8" }),
  ).toMatchObject({ status: 0, stdout: "" });

  const bundle = (entry, platform) =>
    build({
      entryPoints: [inside(entry)],
      outfile: inside(`${platform}.cjs`),
      bundle: true,
      jsx: "automatic",
      platform,
    });
  await Promise.all([bundle("server.jsx", "node"), bundle("client.jsx", "browser")]);
  const rendered = spawnSync(process.execPath, [inside("node.cjs")], {
    encoding: "utf8",
  }).stdout.trim();
  expect(rendered).toContain('game="dragons"');
  const complaints = [];
  page.on(
    "console",
    (message) =>
      message.type() === "error" && !/404/.test(message.text()) && complaints.push(message.text()),
  );
  host.replies["/client.js"] = readFileSync(inside("browser.cjs"), "utf8");
  host.replies["/shop"] =
    `<!doctype html><title>Shop</title><main>${rendered}</main><script src="/client.js"></script>`;
  await page.goto(`${host.origin}/shop`);
  await playInText(await frameOf(page));
  await expect(page.locator("output")).toHaveText("2");
  expect(host.requests.filter((path) => path === "index.html")).toHaveLength(1);
  expect(complaints).toEqual([]);

  const [{ attributes }] = JSON.parse(
    readFileSync(inside("node_modules/retro-tabletop/dist/custom-elements.json"), "utf8"),
  ).modules[0].declarations;
  const observed = await page.evaluate(
    () => customElements.get("retro-tabletop").observedAttributes,
  );
  expect(attributes.map(({ name }) => name).sort()).toEqual(
    observed.filter((name) => name !== "draft").sort(),
  );
  rmSync(cwd, { recursive: true });
});
