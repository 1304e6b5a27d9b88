// The positions that the benchmarks use: moments of seeded games between `hard` computers.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import type { Game } from "../../web/services/listing.ts";
import { readJsonFile } from "../games.ts";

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

/** What tests/games/ID/bench.json may say. */
export interface BenchSettings {
  /** A pattern for the move before, a line break, and a move that begins the hardest work of its turn. */
  opening?: string;
  samples?: number;
  /** Which sample has the busiest table. */
  busiest?: number;
  /** The lines of a record, and moves that can follow them again and again. */
  endless?: { start: string; moves: string };
  /** Figures of its own from the command line: what to run, and what they should be. */
  commands?: { run: string; target: string }[];
}

export function settingsOf(game: string): BenchSettings {
  const path = `tests/games/${game}/bench.json`;
  return existsSync(path) ? readJsonFile(path) : {};
}

/** Positions spread over a game with every seat taken. */
export function samplesOf(game: string): Sample[] {
  const { opening = "", samples: count = 12 } = settingsOf(game);
  const seats = readJsonFile<Game>(`assets/games/${game}/game.json`).seats.most;
  retro(`selfplay ${game} --seats ${Array(seats).fill("hard")} --games 1 --seed 3 --out ${folder}`);
  const lines = readFileSync(`${folder}/${game}-0001.txt`, "utf8")
    .split("\n")
    .filter((line) => !/^(player|reached) /.test(line));
  const moves = lines.flatMap((line, at) =>
    /^\d /.test(line) ? [{ at, text: line.slice(2) }] : [],
  );
  const openings = moves.filter(({ text }, made) =>
    new RegExp(opening).test(`${moves[made - 1]?.text ?? ""}\n${text}`),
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
