// The positions that the benchmarks use: moments of seeded games between `hard` computers.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const folder = "build/bench";

export function retro(words: string, input = ""): string {
  return execFileSync("build/native/retro", words.split(" "), {
    input,
    encoding: "utf8",
    stdio: "pipe",
  });
}

export interface Sample {
  game: string;
  /** Its seats are all human, so that nothing moves by itself. */
  record: string;
}

export function gameOf(
  game: string,
  seats: number,
): { length: number; after(moves: number): Sample } {
  retro(`selfplay ${game} --seats ${Array(seats).fill("hard")} --games 1 --seed 3 --out ${folder}`);
  const lines = readFileSync(`${folder}/${game}-0001.txt`, "utf8")
    .split("\n")
    .filter((line) => !/^(player|reached) /.test(line));
  const moves = lines.flatMap((line, at) => (/^\d /.test(line) ? [at] : []));
  return {
    length: moves.length,
    after: (made) => ({ game, record: `${lines.slice(0, moves[made]).join("\n")}\n` }),
  };
}

/** Milliseconds that the command line needs for `expert`'s decision, beyond starting up. */
export function thinkNatively({ record }: Sample): { move: string; time: number } {
  const timed = (level: string): { move: string; time: number } => {
    const began = performance.now();
    const move = retro(`think - --level ${level}`, record).trim().slice(2);
    return { move, time: performance.now() - began };
  };
  const { move, time } = timed("expert");
  return { move, time: time - timed("easy").time };
}
