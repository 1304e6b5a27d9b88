// `npm run bench`. docs/performance.md explains each figure.
import { readdirSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { chromium, type Page } from "@playwright/test";
import { buildSync } from "esbuild";
import sirv from "sirv";
import type { Game, GameFiles } from "../../web/services/listing.ts";
import { games } from "../games.ts";
import { median, show, sum } from "./figures.ts";
import type { Harness } from "./harness.ts";
import { benchLoading } from "./loading.ts";
import { retro, type Sample, samplesOf, settingsOf, thinkNatively } from "./samples.ts";
import { benchScaling } from "./scaling.ts";
import { listen } from "./serving.ts";

declare global {
  var bench: { start(files: GameFiles, worker: string): Promise<Harness> };
  var harness: Harness;
  var memories: WebAssembly.Memory[];
  var frameTimes: { building: number; whole: number }[];
}

const slowdown = 4;

/** Notes each wasm memory, and how long each frame takes to build, and with its WebGL calls. */
const watching = `
  globalThis.memories = [];
  globalThis.frameTimes = [];
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    memories.push(...Object.values(instance.exports).filter((one) => one instanceof WebAssembly.Memory));
    return instance;
  };
  let inWebGl = 0;
  const webGl = WebGL2RenderingContext.prototype;
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(webGl))) {
    if (typeof value !== "function" || name === "constructor") continue;
    webGl[name] = function (...args) {
      const began = performance.now();
      const result = value.apply(this, args);
      inWebGl += performance.now() - began;
      return result;
    };
  }
  const request = requestAnimationFrame;
  requestAnimationFrame = (draw) => request((now) => {
    const began = performance.now();
    inWebGl = 0;
    draw(now);
    const whole = performance.now() - began;
    frameTimes.push({ building: whole - inWebGl, whole });
  });`;

function megabytesIn(page: Page): Promise<number> {
  return page.evaluate(
    () => Math.max(...memories.map(({ buffer }) => buffer.byteLength)) / 2 ** 20,
  );
}

function benchNatively(): void {
  console.log(retro("bench"));
  for (const { run, target } of games.flatMap((game) => settingsOf(game).commands ?? []))
    show(`retro ${run}`, `${retro(run).trim()} `, target);
}

async function benchWorker(page: Page, game: string, samples: Sample[]): Promise<void> {
  const inWorker = ({ record }: Sample) => page.evaluate((text) => harness.inWorker(text), record);
  const native: number[] = [];
  const worker: number[] = [];
  for (const sample of samples) {
    // The best of three leaves out the browser's warming up, and whatever else the machine did.
    const pairs = [];
    for (let run = 0; run < 3; run++)
      pairs.push([thinkNatively(sample), await inWorker(sample)] as const);
    if (pairs.some(([one, other]) => one.move !== other.move))
      throw new Error(`The Worker chose another move in:\n${sample.record}`);
    native.push(Math.min(...pairs.map(([one]) => one.time)));
    worker.push(Math.min(...pairs.map(([, other]) => other.time)));
  }
  const share = Math.round((100 * sum(native)) / sum(worker));
  show(
    `${game}: the Worker's share of native speed`,
    `${share}% (${sum(worker).toFixed(0)} ms for ${sum(native).toFixed(0)})`,
    "at least 70%",
  );
}

async function benchThinking(page: Page, game: string, samples: Sample[]): Promise<void> {
  const turns: number[][] = [];
  for (const { record } of samples)
    turns.push(await page.evaluate((text) => harness.turn(text), record));
  const seconds = (times: number[]): string => `${(Math.max(...times) / 1000).toFixed(2)} s`;
  show(`${game}: longest decision, ${slowdown} times slower`, seconds(turns.flat()), "at most 2 s");
  show(`${game}: longest turn, ${slowdown} times slower`, seconds(turns.map(sum)), "at most 5 s");
}

async function benchFrames(page: Page, home: string, { game, record }: Sample): Promise<number> {
  await page.goto("about:blank");
  await page.goto(`${home}#record=${deflateSync(record).toString("base64url")}`);
  await page.waitForFunction("window.retro?.probe().frames > 0");
  // The cover ignores a press that comes at once.
  if (await page.locator("#cover").isVisible())
    await page.locator("#cover .primary").click({ delay: 600 });
  // The first sweep is for the browser to warm up.
  await page.mouse.move(1000, 200, { steps: 100 });
  await page.evaluate(() => frameTimes.splice(0));
  await page.mouse.move(100, 200);
  await page.mouse.move(1000, 700, { steps: 60 });
  const times = await page.evaluate(() => frameTimes);
  const middle = (part: "building" | "whole"): string =>
    median(times.map((time) => time[part])).toFixed(1);
  show(
    `${game}: building a frame, median`,
    `${middle("building")} ms (${middle("whole")} with WebGL calls)`,
    "under 4 ms",
  );
  return megabytesIn(page);
}

async function benchInBrowser(page: Page, home: string): Promise<void> {
  await page.addInitScript(watching);
  await page.goto(home);
  const listings: Game[] = JSON.parse((await page.locator("#games").textContent()) ?? "");
  const [script] = buildSync({
    entryPoints: ["tools/bench/harness.ts"],
    bundle: true,
    write: false,
    globalName: "bench",
  }).outputFiles;
  const worker = readdirSync("dist").find((file) => file.startsWith("worker-"));
  const devtools = await page.context().newCDPSession(page);
  for (const { id, files } of listings) {
    const samples = samplesOf(id);
    await page.goto(`${home}licences.txt`);
    await page.addScriptTag({ content: script?.text ?? "" });
    await page.evaluate(
      `bench.start(${JSON.stringify(files)}, "${worker}").then((started) => { globalThis.harness = started; })`,
    );
    await benchWorker(page, id, samples);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
    await benchThinking(page, id, samples);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    const thinking = await megabytesIn(page);
    const busiest = samples.at(settingsOf(id).busiest ?? -1);
    const drawing = busiest ? await benchFrames(page, home, busiest) : 0;
    show(
      `${id}: memory to think, and to draw`,
      `${thinking.toFixed(0)} and ${drawing.toFixed(0)} MB`,
      "under 64 MB",
    );
  }
}

async function main(): Promise<void> {
  const asked = process.argv.slice(2);
  const wants = (part: string): boolean => asked.length === 0 || asked.includes(part);
  if (wants("native")) benchNatively();
  const { home, server } = await listen(sirv("dist"));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? chromium.executablePath(),
    args: ["--enable-unsafe-swiftshader"],
  });
  try {
    const page = await browser.newPage({
      viewport: { width: 1440, height: 900 },
      serviceWorkers: "block",
    });
    if (wants("loading")) await benchLoading(browser, process.env.RETRO_SITE ?? "dist");
    if (wants("browser")) await benchInBrowser(page, home);
    if (wants("scaling")) await benchScaling(page, home);
  } finally {
    await browser.close();
    server.close();
  }
}

await main();
