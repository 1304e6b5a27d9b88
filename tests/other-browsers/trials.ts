// What is asked of every stock browser. A `tab` can `goto`, `run` a function, `click` a point and take a `picture`.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { gamesWith } from "../browser/games.ts";
import { Host } from "../browser/hosting.ts";

export const slow = { timeout: 300_000 };
mkdirSync("build/screenshots", { recursive: true });

/** Gives the function's first answer that is not empty. */
export async function until(tab, question, ...given) {
  for (let tries = 0; tries < 400; tries++) {
    // A page that is being left answers with an error.
    const answer = await tab.run(question, ...given).catch(() => undefined);
    if (answer) return answer;
    await pause(100);
  }
  assert.fail(`Never true: ${question}\n${await tab.run(() => document.body.textContent)}`);
}

export const probe = (tab) => until(tab, () => window.retro?.probe());
const reach = (tab, moves) => until(tab, (least) => window.retro?.probe().moves >= least, moves);
export const press = (tab, words) =>
  until(
    tab,
    (label) => {
      const button = [...document.querySelectorAll("button")].findLast(
        ({ textContent }) => textContent === label,
      );
      button?.click();
      return button !== undefined;
    },
    words,
  );

export function pressFirstMove(tab) {
  return tab.run(() => document.querySelector("[data-move]")?.click());
}

async function play(tab, count) {
  for (let own = 0; own < count && !(await probe(tab)).finished; own++) {
    await until(
      tab,
      () => Boolean(document.querySelector("[data-move]")) || window.retro.probe().finished,
    );
    const { moves, finished } = await probe(tab);
    if (finished) break;
    await pressFirstMove(tab);
    await reach(tab, moves + 1);
  }
  return (await probe(tab)).moves;
}

async function followThePointer(tab) {
  while (!(await probe(tab)).finished) {
    const { x, y, width, height } = (await probe(tab)).spots.pointer ?? {};
    if (width) await tab.click(Math.round(x + width / 2), Math.round(y + height / 2));
    await until(tab, () => window.retro.probe().idle);
    await pause(150);
  }
}

async function withHost(work) {
  const host = await new Host().start();
  await work(host).finally(() => host.stop());
}

export function tryEverythingIn(browser, tab) {
  for (const game of gamesWith("lesson.txt")) {
    test(`${browser}, ${game}: a lesson, a computer, a save and a link`, slow, () =>
      withHost(async (host) => {
        await tab.goto(`${host.home}index.html?game=${game}&mode=lesson`);
        await until(tab, () => window.retro?.probe().spots.pointer && window.retro.probe().idle);
        await followThePointer(tab);

        await tab.goto(`${host.home}index.html?game=${game}&seats=human,easy&view=text`);
        const moves = await play(tab, 8);
        assert.match(await tab.run(() => document.querySelector("#moves").textContent), /Computer/);
        await tab.goto((await tab.run(() => location.href)).replace("&view=text", ""));
        await reach(tab, moves);
        await until(tab, () => window.retro.probe().frames > 0 && window.retro.probe().idle);
        await tab.picture(`build/screenshots/${browser}-${game}.png`);
        await press(tab, "Share");
        if (game === "tetro" || game === "fleets") await press(tab, "Go ahead");
        const link = await until(tab, () => document.querySelector("dialog input")?.value);
        await tab.goto("about:blank");
        await tab.goto(link);
        await reach(tab, moves);
        assert.equal(await tab.run(() => document.querySelector("#notices").textContent), "");
      }),
    );
  }

  test(`${browser}: after one visit every game plays with the server stopped`, slow, () =>
    withHost(async (host) => {
      await tab.goto(host.home);
      await until(tab, () => Boolean(navigator.serviceWorker.controller));
      host.stop();
      for (const game of gamesWith("lesson.txt")) {
        await tab.goto(`${host.home}index.html?game=${game}&seats=human,easy&view=text`);
        assert.ok((await play(tab, 2)) >= 2);
      }
    }),
  );

  test(`${browser}: another site embeds a match, and hears its moves`, slow, () =>
    withHost(async (host) => {
      host.replies["/shop"] = `<script src="${host.home}embed.js"></script>
        <retro-tabletop game="dragons" seats="easy,easy"></retro-tabletop>
        <script>document.querySelector("retro-tabletop").addEventListener("move", ({ detail }) => { window.heard = detail; })</script>`;
      await tab.goto(`${host.origin.replace("127.0.0.1", "localhost")}/shop`);
      assert.match(
        await until(tab, () => window.heard?.moves >= 2 && window.heard.text),
        /from \d\.\d+/,
      );
      assert.match(
        await tab.run(() => document.querySelector("retro-tabletop").export()),
        /^0 \d\.\d+-/m,
      );
    }),
  );
}
