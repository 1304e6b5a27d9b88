import { expect, test } from "./site.ts";
import { dragons, linkTo } from "./table.ts";

const workerScript = "**/worker-*.js";

for (const level of ["random", "easy", "medium", "hard", "expert"]) {
  test(`${level} answers from a Worker`, async ({ page, table }) => {
    await page.goto(`index.html?game=dragons&seats=${level},human&view=text`);
    await table.expect({ moves: 1 });
    await page.locator("[data-move]").first().click();
    await table.expect({ moves: 3 });
    expect(page.workers()).toHaveLength(1);
  });
}

test("a game against the computer comes to an end", async ({ page, table }) => {
  await page.goto("index.html?game=dragons&seats=human,hard&view=text");
  const move = page.locator("[data-move]").last();
  await expect(async () => {
    if (await move.isVisible()) await move.click();
    expect((await table.probe()).finished).toBe(true);
  }).toPass({ intervals: [100], timeout: 150_000 });
  await expect(page.locator("#ending")).toContainText("Computer wins");
});

test("the page stays alive while the Worker is stuck, and a watchdog replaces it", async ({
  page,
  table,
}) => {
  const stuck = { contentType: "text/javascript", body: "onmessage = () => { for (;;); };" };
  await page.route(workerScript, (route) => route.fulfill(stuck), { times: 1 });
  await page.clock.install();
  await table.open("index.html?game=dragons&seats=easy,human");
  await table.press("button.flip");
  await page.clock.fastForward(10_000);
  await table.expect({ moves: 1 });
});

test("a Worker's refusal is shown with its cause", async ({ page, table }) => {
  const body =
    'onmessage = ({ data }) => postMessage({ id: data.id, reply: { problem: { key: "problem.memory", args: {} } } });';
  await page.route(workerScript, (route) =>
    route.fulfill({ contentType: "text/javascript", body }),
  );
  await table.open("index.html?game=dragons&seats=easy,human");
  await expect(page.getByRole("alert")).toContainText("needs more than the 256 MB");
});

test("an illegal answer is never played, and the player can retry", async ({ page, table }) => {
  const body =
    'onmessage = ({ data }) => postMessage({ id: data.id, reply: { answer: "7.0-7.9" } });';
  await page.route(workerScript, (route) =>
    route.fulfill({ contentType: "text/javascript", body }),
  );
  await table.open("index.html?game=dragons&seats=easy,human");
  await expect(page.getByRole("alert")).toContainText("The computer has stopped answering");
  await table.expect({ moves: 0 });
  await expect(table.button("Dismiss")).toHaveCount(0);
  await page.unroute(workerScript);
  await table.button("Retry").click();
  await table.expect({ moves: 1 });
});

test("undo cancels the computer's reply", async ({ page, table }) => {
  let release = () => {};
  const held = new Promise((done) => {
    release = done;
  });
  await page.context().route(workerScript, (route) => held.then(() => route.continue()));
  await table.open(linkTo(dragons("player 1 hard\nposition 0 S4.0 s4.2")));
  await table.move("4.0-4.1");
  await table.press("button.undo");
  await table.expect({ moves: 0 });
  release();
  await table.move("4.0-4.7");
  await table.expect({ moves: 2, finished: false });
});

test("the computer answers a draw offer", async ({ page, table }) => {
  await table.open(linkTo(dragons("player 1 easy\nposition 0 S7.0 s7.32 e6.16 l6.17 w6.18")));
  await table.press("button.offer-draw");
  await table.button("Offer a draw").click();
  await expect(page.getByRole("alert")).toContainText("Computer declines the draw.");
  await table.open(linkTo(dragons("player 1 easy\nposition 0 S7.0 s7.32")));
  await table.press("button.offer-draw");
  await table.button("Offer a draw").click();
  await expect(page.locator("#ending")).toContainText("Draw");
});
