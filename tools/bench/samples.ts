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

/** Whether a move begins the hardest work of its turn, given the move before it. */
const isOpening: Record<string, (move: string, before: string) => boolean> = {
  dragons: () => true,
  tetro: (move) => move.startsWith("play"),
  fleets: (_, before) => before === "end",
  rogues: (move, before) => move.startsWith("run") && !before.startsWith("run"),
};

/** Up to `count` positions, spread over the game. */
export function samplesOf(game: string, seats: number, count: number): Sample[] {
  retro(`selfplay ${game} --seats ${Array(seats).fill("hard")} --games 1 --seed 3 --out ${folder}`);
  const lines = readFileSync(`${folder}/${game}-0001.txt`, "utf8")
    .split("\n")
    .filter((line) => !/^(player|reached) /.test(line));
  const moves = lines.flatMap((line, at) =>
    /^\d /.test(line) ? [{ at, text: line.slice(2) }] : [],
  );
  const openings = moves.filter(({ text }, made) =>
    isOpening[game]?.(text, moves[made - 1]?.text ?? ""),
  );
  const stride = Math.ceil(openings.length / count);
  return openings
    .filter((_, index) => index % stride === stride >> 1)
    .map(({ at }) => ({ game, record: `${lines.slice(0, at).join("\n")}\n` }));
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
