// What the npm scripts do.
import { compile, needsOf, pagesOf } from "./cmake.ts";
import { develop } from "./dev.ts";
import { games, template } from "./games.ts";
import { format, lintQuickly } from "./lint.ts";
import { newGame } from "./new-game.ts";
import { buildCommand } from "./package/build.ts";
import { readServeOptions, serve, siteIn } from "./serve.ts";
import { type PartName, partsNamed, setUp } from "./setup/parts.ts";
import { interruption, run, Stop, step } from "./shell.ts";
import { buildSite } from "./site/build.ts";
import { printSizes } from "./site/size.ts";
import {
  testCpp,
  testInChromium,
  testInFirefox,
  testInNode,
  testInWebkit,
  testPickedCpp,
  testTutorial,
} from "./test.ts";
import { tidyEachFileAlone, tidyUnits } from "./tidy.ts";
import { fuzz, fuzzTargets } from "./trials/fuzz.ts";
import { playOverLinks, soak } from "./trials/soak.ts";
import { words } from "./words/check.ts";

const neededByTests: PartName[] = [...needsOf("sanitize", "wasm"), "linters", "chromium", "fonts"];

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
  // The browser often waits, and clang-tidy takes the time that it leaves.
  const ends = await Promise.allSettled([
    testInChromium("--project=browser", "--project=audit-*"),
    tidyUnits(),
  ]);
  for (const end of ends) if (end.status === "rejected") throw end.reason;
}

async function testQuickly(): Promise<void> {
  await setUp(...needsOf("sanitize"), "linters");
  await lintQuickly();
  await testCpp("~[slow]");
}

const onLinux = (...parts: PartName[]): PartName[] => (process.platform === "linux" ? parts : []);
/** `npm run soak` and `npm run fuzz` go on for longer still. */
const secondsOfTrial = 60;

/** Those that need Linux are left out elsewhere, unless they are asked for by name. */
const longTrials: Record<string, { needs?: PartName[]; needsLinux?: true; run(): Promise<void> }> =
  {
    cpp: { run: () => testPickedCpp(["[long]"]) },
    browser: { run: () => testInChromium("--project=long") },
    languages: { run: () => testInChromium("--project=long-*") },
    tutorial: { run: testTutorial },
    tidy: { run: tidyEachFileAlone },
    soak: { run: () => soak(games, secondsOfTrial) },
    fuzz: { needsLinux: true, run: () => fuzz(fuzzTargets, secondsOfTrial) },
    links: { run: () => playOverLinks(games) },
    networks: {
      needs: ["routers"],
      needsLinux: true,
      run: () => testInChromium("--project=networks"),
    },
    firefox: { needs: ["firefox", ...onLinux("xvfb")], run: testInFirefox },
    webkit: { needs: ["webkit", "xvfb"], needsLinux: true, run: testInWebkit },
  };

async function testAtLength(names: string[]): Promise<void> {
  const known = Object.keys(longTrials);
  if (!names.every((name) => known.includes(name)))
    throw new Stop(`Give any of: ${known.join(", ")}.`);
  const trials = Object.entries(longTrials)
    .filter(([name, { needsLinux }]) =>
      names.length > 0 ? names.includes(name) : !needsLinux || process.platform === "linux",
    )
    .map(([, trial]) => trial);
  await setUp(...neededByTests, ...trials.flatMap(({ needs = [] }) => needs));
  await sitesForTests();
  for (const trial of trials) await trial.run();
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
    const options = readServeOptions(args);
    await site();
    await serve(await siteIn("dist", options), options);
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
  firefox: () => testAtLength(["firefox"]),
  format,
  words,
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
