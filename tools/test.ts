// What `npm test` and its relatives run.
import { existsSync, statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { basename } from "node:path";
import { compile } from "./cmake.ts";
import { runIsolated } from "./isolate.ts";
import { setUp } from "./setup/parts.ts";
import { filesIn, findProgram, inParallel, run, step } from "./shell.ts";

const nodeTest = ["--import", "tsx", "--test", "--test-reporter=spec"];

/** A file or folder of tests as Catch2 names it, which is by the files' bare names. */
function catchFilter(word: string): string {
  if (!existsSync(word)) return word;
  const files = statSync(word).isDirectory() ? filesIn([word], /\.cpp$/) : [word];
  return files.map((file) => `[#${basename(file, ".cpp")}]~[long]`).join();
}

/** `picks` are files or folders of tests, or Catch2's own filters. */
export async function testPickedCpp(picks: string[]): Promise<void> {
  await compile("sanitize", "retro_tests");
  await run("build/sanitize/retro_tests", ["--filenames-as-tags", picks.map(catchFilter).join()]);
}

/** On every core. Catch2 runs the cases tagged `[.long]` only if the filter names them. */
export async function testCpp(filter = "~[long]"): Promise<void> {
  await compile("sanitize", "retro_tests");
  // More shards than cores, since some take much longer than others.
  const count = 4 * availableParallelism();
  const sharding = ["--order", "rand", "--rng-seed", "1", "--shard-count", String(count)];
  await step("C++ tests", () =>
    inParallel([...Array(count).keys()], (shard) =>
      run("build/sanitize/retro_tests", [filter, ...sharding, "--shard-index", String(shard)]),
    ),
  );
}

export function testInNode(): Promise<void> {
  return step("Tests of the command line, the wasm build and the tools", () =>
    run(process.execPath, [...nodeTest, ...filesIn(["tests"], /\.test\.ts$/)]),
  );
}

export const testTutorial = (): Promise<void> =>
  step("The tutorial", () => run(process.execPath, [...nodeTest, "tests/docs/tutorial.ts"]));

export async function testInChromium(...args: string[]): Promise<void> {
  await setUp("chromium", "fonts");
  const words = ["test", "--config", "tests/playwright.config.ts", ...args];
  await step("Browser tests", () => runIsolated("node_modules/.bin/playwright", words));
}

async function testWithWindow(title: string, file: string): Promise<void> {
  const words = [...nodeTest, `tests/other-browsers/${file}`];
  await step(title, () =>
    process.platform === "linux"
      ? runIsolated("xvfb-run", ["-a", "-s", "-screen 0 1400x1000x24", process.execPath, ...words])
      : run(process.execPath, words),
  );
}

export function testInFirefox(): Promise<void> {
  process.env.FIREFOX ??= findProgram("firefox") ?? findProgram("firefox-esr");
  return testWithWindow("Firefox", "firefox.ts");
}

export const testInWebkit = (): Promise<void> => testWithWindow("WebKit", "webkit.ts");
