// How matches against the computers went, and the campaign's stars. They outlast the saves.

import { addMarks, marksOf } from "./marks.ts";

export const fates = ["won", "drawn", "lost"] as const;
export type Tally = Record<(typeof fates)[number], number>;

export interface Result {
  id: string;
  level: string;
  fate: string;
  /** When it ended. The oldest results have 0. */
  time: number;
  isRated: boolean;
  score: number | undefined;
}

export function addResult(game: string, { id, level, fate, time, isRated, score }: Result): void {
  const fields = [id, level, fate, time, isRated ? "rated" : "casual", score ?? []];
  addMarks(`results:${game}`, [fields.flat().join(" ")]);
}

function parseResult(mark: string): Result {
  const [id = "", level = "", fate = "", time, kind, score] = mark.split(" ");
  return {
    id,
    level,
    fate,
    time: Number(time) || 0,
    isRated: kind === "rated",
    score: score ? Number(score) : undefined,
  };
}

/** Oldest first. Where an undo or another device gave a match a second ending, the first counts. */
export function resultsOf(game: string): Result[] {
  const seen = new Set<string>();
  return marksOf(`results:${game}`)
    .map(parseResult)
    .sort((a, b) => a.time - b.time)
    .filter(({ id }) => !seen.has(id) && seen.add(id));
}

export function tallyOf(results: Result[]): Tally {
  const count = (wanted: string): number => results.filter(({ fate }) => fate === wanted).length;
  return { won: count("won"), drawn: count("drawn"), lost: count("lost") };
}

/** The player's first move in a match, in a game that has presets. An unknown one has no name. */
export function addPreset(game: string, id: string, name: string): void {
  addMarks(`presets:${game}`, [`${id} ${name}`]);
}

/** Their names, by match. */
export function presetsPlayed(game: string): Map<string, string> {
  const marks = marksOf(`presets:${game}`).map((mark) => mark.split(" "));
  return new Map(marks.map(([id = "", ...name]) => [id, name.join(" ")]));
}

export function addStars(game: string, level: string, stars: number): void {
  addMarks(`stars:${game}`, [`${Number(level)} ${stars}`]);
}

/** The most that a level has earned. */
export function starsAt(game: string, level: number): number {
  const marks = marksOf(`stars:${game}`);
  return [3, 2, 1].find((stars) => marks.includes(`${level} ${stars}`)) ?? 0;
}
