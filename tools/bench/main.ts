// `npm run bench`. docs/performance.md explains each figure.
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { resolve } from "node:path";
import { deflateSync } from "node:zlib";
import { chromium, type Page } from "@playwright/test";
import { buildSync } from "esbuild";
import sirv from "sirv";
import { median, show, sum } from "./figures.ts";
import type { Harness } from "./harness.ts";
import { retro, type Sample, samplesOf, thinkNatively } from "./samples.ts";
import { benchScaling } from "./scaling.ts";

declare global {
  var bench: { start(wasm: string, worker: string): Promise<Harness> };
  var harness: Harness;
  var memories: WebAssembly.Memory[];
  var frameTimes: { building: number; whole: number }[];
}

const seatsIn = { dragons: 2, tetro: 4, fleets: 2, rogues: 4 };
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
  const lines = retro("bench");
  console.log(lines);
  const speedOf = (name: string): number =>
    Number(new RegExp(`${name} perft 5: .* (\\d+)/s`).exec(lines)?.[1]);
  show(
    "Perft against route by route",
    `${(speedOf("all-out") / speedOf("route-by-route")).toFixed(1)} times`,
    "at least 3",
  );
  show(
    "Dragons expert, median depth in a second",
    String(JSON.parse(retro("depth")).median),
    "at least 8",
  );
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
  if (game === "fleets")
    show(`${game}: longest turn, ${slowdown} times slower`, seconds(turns.map(sum)), "at most 5 s");
}

async function benchFrames(page: Page, home: string, { game, record }: Sample): Promise<number> {
  await page.goto("about:blank");
  await page.goto(`${home}#record=${deflateSync(record).toString("base64url")}`);
  await page.waitForFunction("window.retro?.probe().frames > 0");
  // The cover ignores a press that comes at once.
  if (game === "tetro" || game === "fleets")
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
  const games = Object.entries(seatsIn).map(([game, seats]) => ({
    game,
    samples: samplesOf(game, seats, game === "dragons" ? 5 : 12),
  }));
  await page.addInitScript(watching);
  await page.goto(`${home}licences.txt`);
  const [script] = buildSync({
    entryPoints: ["tools/bench/harness.ts"],
    bundle: true,
    write: false,
    globalName: "bench",
    define: { "import.meta.url": "location.href" },
    alias: { wasm: resolve("build/wasm") },
  }).outputFiles;
  await page.addScriptTag({ content: script?.text ?? "" });
  const [wasm = "", worker = ""] = [/\.wasm$/, /^worker-/].map((name) =>
    readdirSync("dist").find((file) => name.test(file)),
  );
  await page.evaluate(
    `bench.start("${wasm}", "${worker}").then((started) => { globalThis.harness = started; })`,
  );
  for (const { game, samples } of games) await benchWorker(page, game, samples);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  for (const { game, samples } of games) await benchThinking(page, game, samples);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  show(
    "Memory of the instance that thinks",
    `${(await megabytesIn(page)).toFixed(0)} MB`,
    "under 64 MB",
  );

  const megabytes: number[] = [];
  for (const sample of games.flatMap(
    ({ game, samples }) => samples.at(game === "dragons" || game === "rogues" ? 0 : -1) ?? [],
  ))
    megabytes.push(await benchFrames(page, home, sample));
  show(
    "Memory of the instance that draws",
    `${Math.max(...megabytes).toFixed(0)} MB`,
    "under 64 MB",
  );
}

async function main(): Promise<void> {
  const isScalingAlone = process.argv.includes("scaling");
  if (!isScalingAlone) benchNatively();
  const server = createServer(sirv("dist"));
  await new Promise<void>((done) => server.listen(0, "127.0.0.1", done));
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? chromium.executablePath(),
    args: ["--enable-unsafe-swiftshader"],
  });
  try {
    const page = await browser.newPage({
      viewport: { width: 1440, height: 900 },
      serviceWorkers: "block",
    });
    const home = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    if (!isScalingAlone) await benchInBrowser(page, home);
    await benchScaling(page, home);
  } finally {
    await browser.close();
    server.close();
  }
}

await main();
