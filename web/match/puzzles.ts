// A game's puzzles, and what judges the moves of one.

import type { Engine } from "../engine/engine.ts";
import { daysBetween } from "../services/calendar.ts";
import { downloadText } from "../services/downloads.ts";
import { gameNamed, untimed } from "../services/games.ts";
import type { NewMatch } from "../services/shapes.ts";
import { firstDaily } from "../services/storage/dailies.ts";
import { later, Problem } from "../services/words.ts";
import { afterMove } from "./peeking.ts";
import type { Session } from "./session.ts";

/** It has one way through: the solver's moves, with the longest defence between them. */
interface LinePuzzle {
  position: string;
  line: string;
}

/** Any move that can still reach the `goal` is right, and the game's solver knows which do. */
interface SearchedPuzzle {
  position: string;
  options?: Record<string, string>;
  goal: number;
  /** One way through. */
  moves: string[];
  grade: number;
}

export type Puzzle = LinePuzzle | SearchedPuzzle;

export async function puzzlesOf(
  game: string,
  file: "puzzles" | "dailies" = "puzzles",
): Promise<Puzzle[]> {
  const address = gameNamed(game).files[file];
  if (!address) throw new Problem("problem.no-puzzles");
  return JSON.parse(await later(downloadText(address)));
}

/** The list is gone through day by day, and then again. */
export async function puzzleOfDay(game: string, date: string): Promise<Puzzle | undefined> {
  const puzzles = await puzzlesOf(game, "dailies");
  return puzzles.at(daysBetween(firstDaily, date) % puzzles.length);
}

/** How many moves of its own the computer needed. */
export function parFor(puzzle: Puzzle): number {
  return "line" in puzzle ? Math.ceil(puzzle.line.split(" ").length / 2) : puzzle.moves.length;
}

export const gradeOf = (puzzle: Puzzle): number =>
  "line" in puzzle ? parFor(puzzle) : puzzle.grade;

/** With people in all its seats. */
export function matchFor({ game }: Engine, puzzle: Puzzle): NewMatch {
  return {
    game: game.id,
    players: Array.from({ length: game.seats.fewest }, () => ({ kind: "human", name: "" })),
    options: { ...untimed(game.id), ...("options" in puzzle && puzzle.options) },
    position: puzzle.position,
  };
}

/** Where the solver stands. */
export interface Task {
  isSolved: boolean;
  /** The goal, in the game's own measure. */
  count: number;
  /** A right move, or the other side's reply. */
  move: string;
}

export interface Verdict {
  isRight: boolean;
  /** What the move would reach, in the same measure. */
  worth: number;
  /** The results of chance to play it with. */
  luck: string[];
}

export function taskIn(session: Session, puzzle: Puzzle): Task {
  const { moves, outcome } = session.status;
  if ("line" in puzzle) {
    const line = puzzle.line.split(" ");
    return {
      isSolved: outcome !== null,
      count: Math.ceil((line.length - moves) / 2),
      move: line[moves] ?? "",
    };
  }
  if (moves === 0) return { isSolved: false, count: puzzle.goal, move: puzzle.moves[0] ?? "" };
  const { reached, worth, move } = session.engine.call("solve", { record: session.record() });
  return { isSolved: reached >= worth, count: worth, move };
}

/** A move that the rules refuse is a Problem. */
export function judge(session: Session, puzzle: Puzzle, task: Task, move: string): Verdict {
  const { engine, status } = session;
  if ("line" in puzzle) {
    const { ply, outcome } = afterMove(engine, session.record(), status.actors[0] ?? 0, move);
    // There may be several ways to make the last move.
    const isRight = ply.move === task.move || outcome?.winners.includes(ply.seat) === true;
    return { isRight, worth: 0, luck: [] };
  }
  const rounding = 1e-6;
  const { worth, luck } = engine.call("solve", { record: session.record(), move });
  return { isRight: worth > task.count - rounding, worth, luck };
}
