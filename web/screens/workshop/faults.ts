// Finding the entry and the field that each of the checker's faults belongs to.

import type { Phrase } from "../../services/shapes.ts";
import { say, t } from "../../services/words.ts";
import { entriesIn, fieldsFor, lettersOf } from "./entries.ts";
import type { Entry, Field, Section } from "./form.ts";

export interface Fault {
  game: string | undefined;
  /** The keys and names that lead to it in the game's content. */
  trail: string[];
  /** The key of the wording that it is about, if it is. */
  wording: string | undefined;
  cause: Phrase;
}

export function readFault(fault: Phrase): Fault {
  const trail: string[] = [];
  let cause = fault;
  while (cause.key === "problem.within" && Array.isArray(cause.args.cause) && cause.args.cause[0]) {
    const [key = "", ...name] = String(cause.args.place).split(" ");
    trail.push(key, ...(name.length > 0 ? [name.join(" ")] : []));
    cause = cause.args.cause[0];
  }
  const [part, name = "", ...rest] = trail;
  if (part === "games")
    return { game: name, trail: rest, wording: cause.args.key?.toString(), cause };
  return {
    game: name.split(".")[0],
    trail: [],
    wording: part === "text" ? name : undefined,
    cause,
  };
}

function isAbout(field: Field, entry: Entry, { trail, wording, cause }: Fault): boolean {
  if (field.type === "words") return field.keyOf(entry).toLowerCase() === wording?.toLowerCase();
  if (field.type === "list")
    return (
      trail[0] === field.key ||
      cause.args.text === field.key ||
      Boolean(field.faults?.includes(cause.key))
    );
  const path = field.key.split(".");
  if (trail.length > 0)
    return field.key === trail.join(".") || field.key === [...trail, cause.args.text].join(".");
  return (
    field.faults?.includes(cause.key) ||
    (cause.key.startsWith("problem.") && path.at(-1) === cause.args.text)
  );
}

export function faultsAt(field: Field, entry: Entry, faults: Fault[]): Fault[] {
  return faults.filter((fault) => isAbout(field, entry, fault));
}

/** Those under these keys, with the rest of their trails. */
export function faultsUnder(start: string[], faults: Fault[]): Fault[] {
  return faults
    .filter(({ trail }) =>
      start.every((key, at) => at < trail.length && lettersOf(trail[at]) === lettersOf(key)),
    )
    .map((fault) => ({ ...fault, trail: fault.trail.slice(start.length) }));
}

export function faultsOfEntry({ list, fields }: Section, entry: Entry, faults: Fault[]): Fault[] {
  const shown = fieldsFor(fields, entry).filter(({ type }) => !list || type === "words");
  const atFields = shown.flatMap((field) => faultsAt(field, entry, faults));
  return [
    ...(list ? faultsUnder([...list.path, String(entry[list.naming])], faults) : []),
    ...atFields,
  ];
}

export interface Place {
  section: Section;
  at: number;
  entry: Entry;
  fault: Fault;
}

export function placeOf(fault: Fault, sections: Section[], content: Entry): Place | undefined {
  for (const section of sections) {
    for (const [at, entry] of entriesIn(section, content).entries()) {
      const [found] = faultsOfEntry(section, entry, [fault]);
      if (found) return { section, at, entry, fault: found };
    }
  }
  return undefined;
}

const withinLists = (fields: Field[]): Field[] =>
  fields.flatMap((field) =>
    field.type === "list" ? [field, ...withinLists(field.fields)] : [field],
  );

/** In the form's own words for its fields and choices. */
export function wordsFor({ cause, trail }: Fault, fields: Field[]): string {
  if (cause.key === "problem.pack.wordless") return t("workshop.fault.wordless");
  if (cause.key === "problem.choice") return t("workshop.fault.choice", cause.args);
  const quoted = [[...trail, cause.args.text].join("."), cause.args.text];
  const field = withinLists(fields).find(
    ({ key }) => quoted.includes(key) || key.endsWith(`.${quoted[0]}`),
  );
  if (!field) return say(cause);
  const args = { ...cause.args, text: t(field.label) };
  if (cause.key !== "problem.json.field") return say({ key: cause.key, args });
  return t(
    field.type === "number" || field.type === "sequence"
      ? "workshop.fault.number"
      : "workshop.fault.missing",
    args,
  );
}
