// Dates of the player's own calendar, written as 2027-01-31.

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
