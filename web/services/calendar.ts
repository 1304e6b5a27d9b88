// Dates of the player's own calendar, written as 2027-01-31.

import { locale } from "./words.ts";

const day = 86_400_000;

export function dateOf(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export const today = (): string => dateOf(Date.now());

export const daysBetween = (first: string, last: string): number =>
  (Date.parse(last) - Date.parse(first)) / day;

export function daysAfter(date: string, days: number): string {
  return new Date(Date.parse(date) + days * day).toISOString().slice(0, 10);
}

export function isDate(text: string): boolean {
  return !Number.isNaN(Date.parse(text)) && daysAfter(text, 0) === text;
}

export const written = (date: string, how: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString(locale, { ...how, timeZone: "UTC" });

/** As short as the viewer's language has it. A record may name a day that is none. */
export function briefly(date: string): string {
  const isThisYear = date.slice(0, 4) === today().slice(0, 4);
  const year = isThisYear ? undefined : "numeric";
  return isDate(date) ? written(date, { day: "numeric", month: "short", year }) : date;
}
