// How loading and saving grow with a match's length and the number of saves, and what it costs to
// refuse what is past a limit.
import { deflateSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { games } from "../games.ts";
import { median, show } from "./figures.ts";
import { settingsOf } from "./samples.ts";

const usualMoves = 200;
const usualSaves = 20;
const runs = 7;

/** For each game that can go on for ever: a record of so many moves. */
const longMatches = games.flatMap((game) => {
  const { start, moves: cycle = "" } = settingsOf(game).endless ?? {};
  const recordOf = (moves: number): string =>
    `retro 1\ngame ${game}\n${start}\n${cycle.repeat(moves / (cycle.split("\n").length - 1))}`;
  return cycle ? [{ game, recordOf }] : [];
});

const linkTo = (record: string): string => `#record=${deflateSync(record).toString("base64url")}`;

/** Runs in the page: the milliseconds until an address has been opened or refused. */
async function timeToOpen(address: string): Promise<number> {
  const began = performance.now();
  history.pushState(null, "", address);
  dispatchEvent(new Event("popstate"));
  // The way to the lobby shows no loading screen.
  const arrived = /[?#]/.test(address) ? "#loading[hidden]" : "#lobby:not([hidden])";
  while (!document.querySelector(arrived)) await new Promise((done) => setTimeout(done));
  document.body.getBoundingClientRect();
  return performance.now() - began;
}

/** Runs in the page: the milliseconds in which a move is checked, saved and listed. */
function timeToMove(): number {
  const began = performance.now();
  document.querySelector<HTMLElement>("[data-move]")?.click();
  return performance.now() - began;
}

async function typically(work: () => Promise<number>): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) times.push(await work());
  return median(times);
}

/** The first pass only warms the browser up, which would else flatter the larger size. */
const passesFrom = (usual: number): number[] => [usual, usual, 10 * usual];

function showGrowth(name: string, [, usual = 0, tenfold = 0]: number[], target: string): void {
  const figure = `${usual.toFixed(1)}, then ${tenfold.toFixed(1)} ms: ${(tenfold / usual).toFixed(1)} times`;
  show(name, figure, target);
}

export async function benchScaling(page: Page, home: string): Promise<void> {
  const open = (address: string): Promise<number> => page.evaluate(timeToOpen, address);
  await page.goto(`${home}?game=${games[0]}`);
  await page.waitForFunction("window.retro?.probe().frames > 0");
  for (const { game, recordOf } of longMatches) {
    const times: number[] = [];
    for (const moves of passesFrom(usualMoves)) {
      await open(home + linkTo(recordOf(moves)));
      const address = await page.evaluate(() => location.href);
      times.push(await typically(() => open(home).then(() => open(address))));
    }
    showGrowth(`${game}: ${usualMoves} moves, then 10 times that`, times, "at most 10");
  }

  await page.evaluate(() => localStorage.clear());
  const record = longMatches[0]?.recordOf(usualMoves) ?? "";
  const [lobby, moving]: [number[], number[]] = [[], []];
  for (const saves of passesFrom(usualSaves)) {
    await open(`${home}?view=text${linkTo(record)}`);
    const address = await page.evaluate((count) => {
      const key = `retro-tabletop::match:${new URLSearchParams(location.search).get("match")}`;
      while (localStorage.length < count)
        localStorage.setItem(`${key}-${localStorage.length}`, localStorage.getItem(key) ?? "");
      return location.href;
    }, saves);
    moving.push(await typically(() => page.evaluate(timeToMove)));
    lobby.push(await typically(() => open(address).then(() => open(home))));
  }
  showGrowth(`The lobby with ${usualSaves} saves, then 10 times that`, lobby, "at most 10");
  showGrowth("A move, beside those saves", moving, "about 1");

  const tooMuch = {
    "a link that unpacks to 200 MB": " ".repeat(200e6),
    "a match of 50,004 moves": longMatches[0]?.recordOf(50_004) ?? "",
  };
  for (const [name, text] of Object.entries(tooMuch))
    show(`Refusing ${name}`, `${(await open(home + linkTo(text))).toFixed(0)} ms`);
}
