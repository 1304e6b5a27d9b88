// `npm run fuzz`. docs/reliability.md says what it checks.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, openSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { compile, needsOf, pagesOf } from "../cmake.ts";
import { games } from "../games.ts";
import { setUp } from "../setup/parts.ts";
import { inParallel, Stop, step } from "../shell.ts";
import { Bundler } from "../site/bundle.ts";

export const fuzzTargets = ["records", "links", "decks", "packs", "host", "guest"];
const program = "build/fuzz/retro_fuzz";

/** Returns the inputs that broke a promise. */
async function fuzzOne(target: string, seconds: number): Promise<string[]> {
  const [corpus, found] = [`build/fuzz/corpus/${target}`, `build/fuzz/found/${target}`];
  rmSync(found, { recursive: true, force: true });
  for (const folder of [corpus, found]) mkdirSync(folder, { recursive: true });
  // Noting where each block was allocated takes most of the time. A fault that is run alone has it.
  const env = {
    ...process.env,
    RETRO_FUZZ: target,
    ASAN_OPTIONS: "malloc_context_size=0:quarantine_size_mb=16",
  };
  spawnSync(program, { env: { ...env, RETRO_SEEDS: corpus }, stdio: "inherit" });
  // A new process now and then goes on after a fault, and frees the packs that the last one kept.
  const flags = `-fork=1 -ignore_crashes=1 -entropic_scale_per_exec_time=1 -max_len=16000 -len_control=0 -timeout=20 -detect_leaks=0 -max_total_time=${seconds} -artifact_prefix=${found}/`;
  const path = `build/fuzz/${target}.log`;
  const log = openSync(path, "w");
  await once(
    spawn(program, [corpus, ...flags.split(" ")], { env, stdio: ["ignore", log, log] }),
    "close",
  );
  const progress = readFileSync(path, "utf8")
    .match(/^#\d+: cov.*/gm)
    ?.at(-1);
  if (!progress) throw new Stop(`The fuzzer did not run. See ${path}.`);
  console.log(`  ${target}: ${progress}`);
  return readdirSync(found)
    .filter((name) => !name.startsWith("slow-unit"))
    .map((name) => `RETRO_FUZZ=${target} ${program} ${found}/${name}`);
}

export async function fuzz(targets: string[], seconds = 600): Promise<void> {
  await setUp(...needsOf("fuzz", "wasm"));
  await compile("fuzz", "retro_fuzz");
  if (targets.includes("links")) {
    await compile("wasm", ...pagesOf(games));
    await new Bundler("build/fuzz").bundle("tests/fuzz/program/links.ts", {
      entryNames: "links",
      platform: "node",
      target: "node20",
      splitting: true,
      minify: false,
    });
  }
  const faults = await step("Fuzzing", () => inParallel(targets, (one) => fuzzOne(one, seconds)));
  if (faults.flat().length > 0) throw new Stop(`To see each fault:\n${faults.flat().join("\n")}`);
}
