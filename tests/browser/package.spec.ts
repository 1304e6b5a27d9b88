import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { filesIn } from "../../tools/shell.ts";
import { games } from "./games.ts";
import { playInText } from "./hosting.ts";
import { installPackage } from "./installing.ts";
import { expect, test } from "./site.ts";
import { linkTo, recorded } from "./table.ts";

test.use({ mayUseOwnHosts: true });

test("the package installs elsewhere, serves and copies the site, and has types", async ({
  page,
  host,
}) => {
  const { cwd, inside, command, run } = installPackage();

  const server = spawn(command, ["--port", "0"], { cwd });
  try {
    const [address] = /http:\S+/.exec(await once(server.stdout, "data"));
    await page.goto(`${address}?game=tetro&seats=human,easy&view=text`);
    await page.locator("[data-move]").first().waitFor();
    await playInText(page);
  } finally {
    server.kill();
  }

  expect(run("copy", "public/play").status).toBe(0);
  writeFileSync(inside("public/play/pack.json"), '{ "retroPack": 1, "text": { "menu": "Home" } }');
  expect(run("copy", "public/play").status).toBe(0);
  host.site = inside("public/play");
  await page.goto(`${host.home}?game=dragons&view=text`);
  await expect(page.getByRole("button", { name: "Home" })).toBeVisible();
  await playInText(page);
  expect(readFileSync(inside("public/play/licences.txt"), "utf8")).toMatch(
    /Dear ImGui[\s\S]*workbox-precaching/,
  );

  // Over the whole site, so that what is there already must go.
  expect(run("copy", "public/play", "--games", "Tetro").status).toBe(0);
  const others = new RegExp(games.filter((game) => game !== "tetro").join("|"), "i");
  for (const path of filesIn([host.site], /\.\w+$/))
    expect(path.slice(host.site.length) + readFileSync(path, "latin1"), path).not.toMatch(others);
  const context = await page.context().browser().newContext({ serviceWorkers: "allow" });
  const alone = await context.newPage();
  await alone.goto(`${host.home}?game=fleets`);
  await expect(alone.getByRole("alert")).toContainText(
    "There is no game “fleets”. The games are: tetro.",
  );
  await expect(alone.getByRole("article")).toHaveCount(1);
  await alone.goto(host.home + linkTo(recorded("rogues-first-shift")));
  await expect(alone.getByRole("alert")).toContainText("There is no game “rogues”.");
  await alone.waitForFunction(() => navigator.serviceWorker.controller);
  host.stop();
  await alone.goto(`${host.home}?game=tetro&seats=human&view=text`);
  await playInText(alone);
  await context.close();
  expect(run("copy", "one", "--games", "chess")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no game “chess”"),
  });

  mkdirSync(inside("blog"));
  writeFileSync(inside("blog/index.html"), "My blog");
  expect(run("copy", "blog")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is not ours"),
  });
  expect(readFileSync(inside("blog/index.html"), "utf8")).toBe("My blog");
  expect(run("dance")).toMatchObject({ status: 2, stderr: expect.stringContaining("Usage") });

  writeFileSync(
    inside("use.ts"),
    `import "retro-tabletop";
const element = document.createElement("retro-tabletop");
document.body.append(element);
element.addEventListener("end", ({ detail }) => detail.winners.map((seat) => seat + 1));
element.addEventListener("error", ({ detail }) => detail.message.trim());
element.addEventListener("click", ({ clientX }) => clientX);
export const record: Promise<string> = element.export();
// @ts-expect-error
element.start({ game: 7 });`,
  );
  const checked = spawnSync(
    resolve("node_modules/.bin/tsc"),
    ["--strict", "--noEmit", "--module", "nodenext", "use.ts"],
    { cwd, encoding: "utf8" },
  );
  expect(checked).toMatchObject({ status: 0, stdout: "" });
  rmSync(cwd, { recursive: true });
});
