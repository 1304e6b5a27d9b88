// The least that a pack of format 2 must say, to turn one content into another.

import { entriesOf, isEntry, isSame, lettersOf } from "./entries.ts";
import type { Entry } from "./form.ts";

const keysOf = (a: Entry, b: Entry): string[] => [
  ...new Set([...Object.keys(a), ...Object.keys(b)]),
];

function entryChange(naming: string, ours: Entry, theirs: Entry): Entry[] {
  const changed = keysOf(ours, theirs).filter((key) => !isSame(ours[key], theirs[key]));
  // A name that is only spelt anew is given beside the old one.
  const known = { [changed.includes(naming) ? "id" : naming]: ours[naming] };
  return changed.length > 0
    ? [{ ...known, ...Object.fromEntries(changed.map((key) => [key, theirs[key] ?? null])) }]
    : [];
}

function listChanges(stock: Entry[], edited: Entry[]): Entry[] {
  const naming = ["id", "name", "letter"].find((key) => stock[0]?.[key] !== undefined) ?? "id";
  const byName = (list: Entry[]): Map<string, Entry> =>
    new Map(list.map((entry) => [lettersOf(entry[naming]), entry]));
  const [ours, theirs] = [byName(stock), byName(edited)];
  const twice = new Set(
    edited.flatMap((entry) =>
      theirs.get(lettersOf(entry[naming])) === entry ? [] : lettersOf(entry[naming]),
    ),
  );
  return [
    ...[...ours].flatMap(([name, entry]) =>
      theirs.has(name) ? [] : { [naming]: entry[naming], remove: true },
    ),
    ...edited.flatMap((entry) => {
      const name = lettersOf(entry[naming]);
      const known = ours.get(name);
      // Two of one name are both given, for the checker to refuse.
      return known && !twice.has(name) ? entryChange(naming, known, entry) : [entry];
    }),
  ];
}

/** Undefined for none. */
function change(ours: unknown, theirs: unknown): unknown {
  if (theirs === undefined) return { remove: true };
  const isList = Array.isArray(ours) && isEntry(ours[0]);
  if (!isList && !(isEntry(ours) && isEntry(theirs)))
    return isSame(ours, theirs) ? undefined : theirs;
  const changes = isList
    ? listChanges(entriesOf(ours), entriesOf(theirs))
    : changesBetween(ours as Entry, theirs as Entry);
  return Object.keys(changes).length > 0 ? changes : undefined;
}

export function changesBetween(stock: Entry, edited: Entry): Entry {
  const changes = keysOf(stock, edited).map((key) => [key, change(stock[key], edited[key])]);
  return Object.fromEntries(changes.filter(([, value]) => value !== undefined));
}
