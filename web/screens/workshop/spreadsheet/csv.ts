// A section's entries as CSV, out and in.

import Papa from "papaparse";
import { Problem, t } from "../../../services/words.ts";
import { entriesIn, isInContent, isSame, lettersOf } from "../entries.ts";
import type { Context, Entry, Field, Section } from "../form.ts";
import { cellOf, valueIn } from "./cells.ts";

export const mostCsvKilobytes = 500;
/** What a spreadsheet would run, and the apostrophe that marks such a cell as text. */
const formula = /^\s*['=+\-@\t\r＝＋－＠]/;

const columnsOf = ({ fields }: Section): Field[] => fields.filter(isInContent);

/** The byte-order mark tells Excel that it is UTF-8. */
export function csvOf(section: Section, content: Entry): string {
  const columns = columnsOf(section);
  const rows = entriesIn(section, content).map((entry) =>
    columns.map((field) => cellOf(field, entry)),
  );
  return `\uFEFF${Papa.unparse([columns.map(({ key }) => key), ...rows], { escapeFormulae: formula })}\r\n`;
}

function plain(cell = ""): string {
  const text = cell.trim();
  return text.startsWith("'") && formula.test(text.slice(1)) ? text.slice(1) : text;
}

interface Sheet {
  header: (Field | undefined)[];
  /** With the numbers that a spreadsheet gives them. */
  rows: { number: number; cells: string[] }[];
}

/** The header is the first row that has the name's column and another, with whatever separator. */
function sheetIn(text: string, section: Section): Sheet {
  const columns = columnsOf(section);
  const columnFor = (cell: string): Field | undefined =>
    columns.find(({ key, label }) =>
      [key, t(label)].some((name) => lettersOf(name) === lettersOf(cell)),
    );
  const isHeader = (cells: string[]): boolean => {
    const found = cells.flatMap((cell) => columnFor(cell) ?? []);
    return found.length > 1 && found.some(({ key }) => key === section.list?.naming);
  };
  for (const delimiter of [",", ";", "\t", "|"]) {
    const { data, errors } = Papa.parse<string[]>(text.replace(/\r\n?/g, "\n"), {
      delimiter,
      newline: "\n",
    });
    const at = data.findIndex(isHeader);
    if (at < 0) continue;
    const broken = errors.find(({ row = 0 }) => row >= at);
    if (broken) throw new Problem("workshop.csv.quotes", { row: (broken.row ?? 0) + 1 });
    const header = (data[at] ?? []).map(columnFor);
    const twice = header.find((field, place) => field && header.indexOf(field) < place);
    if (twice) throw new Problem("workshop.csv.column-twice", { text: t(twice.label) });
    const rows = data
      .map((cells, row) => ({ number: row + 1, cells: cells.map(plain) }))
      .slice(at + 1);
    return { header, rows: rows.filter(({ cells }) => cells.some(Boolean) && !isHeader(cells)) };
  }
  throw new Problem("workshop.csv.header", { known: columns.map(({ key }) => key).join(", ") });
}

function entryIn(
  cells: string[],
  header: Sheet["header"],
  section: Section,
  context: Context,
): Entry {
  const { naming = "" } = section.list ?? {};
  if (cells.slice(header.length).some(Boolean)) throw new Problem("workshop.csv.wide");
  const name = cells[header.findIndex((field) => field?.key === naming)];
  const known = entriesIn(section, context.content).find(
    (entry) => lettersOf(entry[naming]) === lettersOf(name),
  );
  const entry = { ...known };
  for (const field of columnsOf(section)) {
    const isNeeded = field.when?.(entry) !== false;
    if (isNeeded && !header.includes(field) && field.key in entry) continue;
    const value = isNeeded
      ? valueIn(cells[header.indexOf(field)] ?? "", field, context)
      : undefined;
    // A file in capitals does not rename the entries that it changes.
    if (known && field.key === naming) continue;
    if (value === undefined) delete entry[field.key];
    else entry[field.key] = value;
  }
  return isSame(entry, known) && known ? known : entry;
}

/** A column that the file lacks leaves that field as it is. A fault is a Problem that names its row. */
export function entriesInCsv(
  text: string,
  section: Section,
  context: Context,
): { row: number; entry: Entry }[] {
  if (text.includes("\uFFFD")) throw new Problem("workshop.csv.encoding");
  const { header, rows } = sheetIn(text, section);
  if (rows.length === 0) throw new Problem("workshop.csv.empty");
  const seen = new Set<string>();
  return rows.map(({ number: row, cells }) => {
    try {
      const entry = entryIn(cells, header, section, context);
      const name = String(entry[section.list?.naming ?? ""]);
      if (seen.has(lettersOf(name))) throw new Problem("problem.pack.twice", { text: name });
      seen.add(lettersOf(name));
      return { row, entry };
    } catch (error) {
      throw error instanceof Problem
        ? new Problem("workshop.csv.row", { row, cause: error.message })
        : error;
    }
  });
}
