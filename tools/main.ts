// What the npm scripts do.
import { readdirSync } from "node:fs";
import { compile } from "./cmake.ts";
import { isolated } from "./isolate.ts";
import { filesIn, format, lintDeeply, lintQuickly } from "./lint.ts";
import { buildCommand } from "./package/build.ts";
import { readServeOptions, serve } from "./serve.ts";
import { setUpBrowser } from "./setup/browser.ts";
import { requireProgram } from "./setup/programs.ts";
import { findProgram, inParallel, run, Stop, step } from "./shell.ts";
import { buildSite } from "./site/build.ts";
import { checkSizes, sizesIn } from "./site/size.ts";
import { fuzz, fuzzTargets } from "./trials/fuzz.ts";
import { soak } from "./trials/soak.ts";

async function site(): Promise<void> {
  await compile("wasm", "page");
  await step("Bundling the site into dist/", () => buildSite());
  await buildCommand();
  checkSizes(sizesIn("dist"));
}

const nodeTest = ["--import", "tsx", "--test", "--test-reporter=spec"];

function playwright(...args: string[]): Promise<void> {
  const words = ["test", "--config", "tests/playwright.config.ts", ...args];
  return run(...isolated("node_modules/.bin/playwright", words));
}

async function test(isQuick: boolean): Promise<void> {
  await lintQuickly();
  await compile("sanitize", "retro_tests");
  const sharding = ["--order", "rand", "--rng-seed", "1", "--shard-count", "4", "--shard-index"];
  await step("C++ tests", () =>
    inParallel(["0", "1", "2", "3"], (shard) =>
      run("build/sanitize/retro_tests", [...sharding, shard, ...(isQuick ? ["~[slow]"] : [])]),
    ),
  );
  if (isQuick) return;

  await setUpBrowser();
  await compile("native");
  await compile("wasm");
  await site();
  const scripts = filesIn(["tests"], /\.test\.ts$/);
  await step("Tests of the command line, the wasm build and the tools", () =>
    run(process.execPath, [...nodeTest, ...scripts]),
  );
  await step("Browser tests", () => playwright("--project=browser"));
  await lintDeeply();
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
  async start(args) {
    const options = readServeOptions(args.filter((word) => word !== "--broker"));
    await site();
    if (args.includes("--broker")) {
      const { startBroker } = await import("./broker.ts");
      options.brokerPort = await startBroker(
        Number(process.env.BROKER_PORT ?? 9000),
        options.isOnLan ? "0.0.0.0" : "127.0.0.1",
      );
      console.log(`The broker for online play is on port ${options.brokerPort}.`);
    }
    await serve(options);
  },
  async build() {
    await compile("native");
    await site();
  },
  async bench(args) {
    await setUpBrowser();
    await compile("native");
    await site();
    await run(process.execPath, ["--import", "tsx", "tools/bench/main.ts", ...args]);
  },
  soak: (args) => soak(...choiceIn(args, readdirSync("assets/games"))),
  fuzz: (args) => fuzz(...choiceIn(args, fuzzTargets)),
  prepare: site,
  test: (args) => test(args.includes("quick")),
  async browser(args) {
    await setUpBrowser();
    await site();
    await playwright(...args);
  },
  async firefox() {
    process.env.FIREFOX ??= findProgram("firefox") ?? requireProgram("firefox-esr", "Firefox");
    await site();
    const words = [...nodeTest, "tests/browser/firefox.ts"];
    if (process.platform !== "linux") return run(process.execPath, words);
    await run(...isolated(requireProgram("xvfb-run"), ["-a", process.execPath, ...words]));
  },
  format,
};

try {
  const [name = "", ...args] = process.argv.slice(2);
  const command = commands[name];
  if (!command) throw new Stop(`The commands are: ${Object.keys(commands).join(", ")}.`);
  await command(args);
} catch (error) {
  if (!(error instanceof Stop)) throw error;
  console.error(`\n✗ ${error.message}`);
  process.exit(1);
}
