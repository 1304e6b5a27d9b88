// `npm run soak`. docs/reliability.md says what it checks.
import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { compile, needsOf, pagesOf } from "../cmake.ts";
import { setUp } from "../setup/parts.ts";
import { inParallel, run, Stop, step } from "../shell.ts";
import { openPageModule } from "./page.ts";

const folder = "build/soak";
const fullTime = 600;
const leastMatches = 10_000;
/** The sanitizers play other matches than the fast build does. */
const firstSanitized = 1_000_000_000;

/** A record holds the position that it reached, so wasm must write it again to the letter. */
async function compareWithWasm(game: string): Promise<void> {
  const ask = await openPageModule(game);
  const names = readdirSync(folder).filter((name) => name.replace(/-\d+\.txt$/, "") === game);
  for (const name of names) {
    const record = readFileSync(`${folder}/${name}`, "utf8");
    const { answer } = ask<{ record: string }>("examine", { record });
    if (answer?.record !== record) throw new Stop(`${folder}/${name} ends otherwise in wasm.`);
  }
  console.log(`  ${game}: ${names.length} records end in wasm as they do natively.`);
}

export async function soak(games: string[], seconds = fullTime): Promise<void> {
  await setUp(...needsOf("native", "sanitize", "wasm"));
  await compile("native", "retro_soak");
  await compile("sanitize", "retro_soak");
  await compile("wasm", ...pagesOf(games));
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  const play = (preset: string, words: (string | number)[]): Promise<void> =>
    run(`build/${preset}/retro_soak`, words.map(String));
  const matches = Math.ceil((leastMatches * seconds) / fullTime);
  await step("Random matches", () =>
    inParallel(games, (game) => play("native", [game, 0, matches, seconds, folder])),
  );
  await step("Random matches under ASan and UBSan", () =>
    inParallel(games, (game) =>
      play("sanitize", [game, firstSanitized, 1, Math.ceil(seconds / 10)]),
    ),
  );
  await step("The same records in wasm", () => inParallel(games, compareWithWasm));
}

/** Whole matches over faulty links, in equal shares of each game. */
export async function playOverLinks(games: string[]): Promise<void> {
  await setUp(...needsOf("native"));
  await compile("native", "retro_soak");
  const share = String(Math.ceil(leastMatches / games.length));
  await step("Matches over faulty links", () =>
    inParallel(games, (game) => run("build/native/retro_soak", ["--links", game, "0", share])),
  );
}
