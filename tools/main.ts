// What the npm scripts do.
import { compile, needsOf, pagesOf } from "./cmake.ts";
import { develop } from "./dev.ts";
import { games, template } from "./games.ts";
import { format, lintQuickly } from "./lint.ts";
import { newGame } from "./new-game.ts";
import { buildCommand } from "./package/build.ts";
import { filesOf, readServeOptions, serve } from "./serve.ts";
import { type PartName, partsNamed, setUp } from "./setup/parts.ts";
import { interruption, run, Stop, step } from "./shell.ts";
import { buildSite } from "./site/build.ts";
import { printSizes } from "./site/size.ts";
import { testCpp, testInChromium, testInFirefox, testInNode, testPickedCpp } from "./test.ts";
import { tidyEachFileAlone, tidyUnits } from "./tidy.ts";
import { fuzz, fuzzTargets } from "./trials/fuzz.ts";
import { soak } from "./trials/soak.ts";

const neededByTests: PartName[] = [...needsOf("sanitize", "wasm"), "linters", "chromium"];

async function site(): Promise<void> {
  await compile("wasm", ...pagesOf(games));
  await buildCommand(await step("Bundling the site into dist/", () => buildSite()));
}

/** The browser tests also play the template, on a site that never ships. */
async function sitesForTests(): Promise<void> {
  await compile("wasm", ...pagesOf([...games, template]));
  await site();
  await buildSite({ folder: "build/with-template", ids: [...games, template] });
}

async function test(): Promise<void> {
  await setUp(...neededByTests);
  await lintQuickly();
  await testCpp();
  await compile("native");
  await compile("wasm");
  await sitesForTests();
  await testInNode();
  await testInChromium("--project=browser");
  await tidyUnits();
}

async function testQuickly(): Promise<void> {
  await setUp(...needsOf("sanitize"), "linters");
  await lintQuickly();
  await testCpp("~[slow]");
}

/** `npm run soak` and `npm run fuzz` go on for longer still. */
async function testAtLength(): Promise<void> {
  const seconds = 60;
  await setUp(...neededByTests);
  await testPickedCpp(["[long]"]);
  await sitesForTests();
  await testInChromium("--project=long");
  await tidyEachFileAlone();
  await soak(games, seconds);
  if (process.platform === "linux") await fuzz(fuzzTargets, seconds);
}

/** The names that were given, or else all, and perhaps a number of seconds. */
function choiceIn(args: string[], known: string[]): [names: string[], seconds: number | undefined] {
  const seconds = args.find((word) => /^[1-9]\d*$/.test(word));
  const names = args.filter((word) => word !== seconds);
  if (!names.every((name) => known.includes(name)))
    throw new Stop(`Give a number of seconds, and any of: ${known.join(", ")}.`);
  return [names.length > 0 ? names : known, seconds ? Number(seconds) : undefined];
}

const commands: Record<string, (args: string[]) => Promise<void>> = {
  setup: (args) => setUp(...(args.length > 0 ? partsNamed(args) : neededByTests)),
  async start(args) {
    const options = readServeOptions(args.filter((word) => word !== "--broker"));
    await site();
    let brokerPort: number | undefined;
    if (args.includes("--broker")) {
      const { startBroker } = await import("./broker.ts");
      brokerPort = await startBroker(
        Number(process.env.BROKER_PORT ?? 9000),
        options.isOnLan ? "0.0.0.0" : "127.0.0.1",
      );
      console.log(`The broker for online play is on port ${brokerPort}.`);
    }
    await serve(filesOf("dist", brokerPort), options);
  },
  dev: develop,
  async build() {
    await setUp(...needsOf("native", "wasm"));
    await compile("native");
    await site();
    printSizes("dist");
  },
  async bench(args) {
    await setUp(...needsOf("native", "wasm"), "chromium");
    await compile("native");
    await site();
    await run(process.execPath, ["--import", "tsx", "tools/bench/main.ts", ...args]);
  },
  soak: (args) => soak(...choiceIn(args, games)),
  fuzz: (args) => fuzz(...choiceIn(args, fuzzTargets)),
  prepare: site,
  test: (args) => (args.includes("quick") ? testQuickly() : test()),
  cpp: (args) => (args.length > 0 ? testPickedCpp(args) : testCpp()),
  long: testAtLength,
  async browser(args) {
    await setUp(...needsOf("wasm"), "chromium");
    await sitesForTests();
    await testInChromium(...args);
  },
  async firefox() {
    const display: PartName[] = process.platform === "linux" ? ["xvfb"] : [];
    await setUp(...needsOf("wasm"), "firefox", ...display);
    await site();
    await testInFirefox();
  },
  format,
  "new-game": newGame,
};

try {
  const [name = "", ...args] = process.argv.slice(2);
  const command = commands[name];
  if (!command) throw new Stop(`The commands are: ${Object.keys(commands).join(", ")}.`);
  await command(args);
} catch (error) {
  if (interruption.signal.aborted) {
    console.error("\nStopped. What was half fetched has been removed.");
    process.exit(130);
  }
  if (!(error instanceof Stop)) throw error;
  console.error(`\n✗ ${error.message}`);
  process.exit(1);
}
