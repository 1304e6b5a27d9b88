// How each daily went. It is kept as marks, so that two devices' histories merge.

import { dateOf, daysAfter, today } from "../calendar.ts";
import { addMarks, marksOf } from "./marks.ts";
import { findProgress } from "./progress.ts";
import { findSave } from "./saves.ts";

/** The archive begins here, and so does the first round of each game's daily puzzles. */
export const firstDaily = "2026-01-01";

export interface Daily {
  /** Of the first try that was finished. */
  score?: number;
  par?: number;
  /** In a puzzle: the wrong moves, and those that had to be shown. */
  slips: number;
  /** It was played to its end on its own date. */
  isInTime: boolean;
}

export function notePar(game: string, date: string, par: number): void {
  addMarks(`daily:${game}`, [`${date} par ${par}`]);
}

/** The same slip counts once. */
export function noteSlip(game: string, date: string, slip: string): void {
  addMarks(`daily:${game}`, [`${date} slip ${slip}`]);
}

export function noteFinish(
  game: string,
  date: string,
  score: number,
  time: number,
  isPlayedOut: boolean,
): void {
  const when = isPlayedOut && dateOf(time) === date ? "in-time" : "late";
  addMarks(`daily:${game}`, [`${date} done ${score} ${time} ${when}`]);
}

/** By date. */
export function dailiesOf(game: string): Map<string, Daily> {
  const dailies = new Map<string, Daily>();
  const marks = marksOf(`daily:${game}`).map((mark) => mark.split(" "));
  const timeOf = ([, kind, , time]: string[]): number => (kind === "done" ? Number(time) : 0);
  for (const [date = "", kind, value, , when] of marks.sort((a, b) => timeOf(a) - timeOf(b))) {
    const daily = dailies.get(date) ?? { slips: 0, isInTime: false };
    if (kind === "par") daily.par ??= Number(value);
    if (kind === "slip") daily.slips++;
    if (kind === "done") daily.score ??= Number(value);
    daily.isInTime ||= kind === "done" && when === "in-time";
    dailies.set(date, daily);
  }
  return dailies;
}

export const isDailyDone = (game: string, date: string): boolean =>
  dailiesOf(game).get(date)?.score !== undefined;

/** Notes each first try whose match has ended. */
export function settleDailies(game: string): void {
  const known = dailiesOf(game);
  for (const [date, id] of Object.entries(findProgress(game)?.daily ?? {})) {
    if (known.get(date)?.score !== undefined || date.endsWith(" again")) continue;
    const { outcome, updated = 0 } = findSave(id)?.save ?? {};
    if (outcome) noteFinish(game, date, outcome.scores[0] ?? 0, updated, Boolean(outcome.scorepad));
  }
}

/** The days in a row that end with `last`. */
export function streakTo(dailies: Map<string, Daily>, last: string): number {
  let days = 0;
  while (dailies.get(daysAfter(last, -days))?.isInTime) days++;
  return days;
}

/** It stands for as long as today's can still be played. */
export function streakOf(dailies: Map<string, Daily>): number {
  return streakTo(dailies, today()) || streakTo(dailies, daysAfter(today(), -1));
}
