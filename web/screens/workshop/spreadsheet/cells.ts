// A field's value as the text of a cell, and back.

import { Problem, t } from "../../../services/words.ts";
import { entriesOf, fieldsFor, lettersOf, settle, textsOf } from "../entries.ts";
import type { Choice, Context, Entry, Field } from "../form.ts";

export function cellOf(field: Field, entry: Entry): string {
  const value = entry[field.key];
  if (field.type === "list") {
    const inWords = (item: Entry): string =>
      fieldsFor(field.fields, item)
        .map((inner) => cellOf(inner, item))
        .join(" ");
    return entriesOf(value).map(inWords).join("; ");
  }
  return Array.isArray(value) ? textsOf(value).join(" ") : String(value ?? "");
}

/** A spreadsheet may show 3 as 3.0 or 3,00. */
function numberIn(text: string): number {
  if (!/^\d{1,9}([.,]0{1,2})?$/.test(text))
    throw new Problem("workshop.csv.number", { text: text.slice(0, 40) });
  return Number.parseInt(text, 10);
}

/** By its id, or by what the form calls it. */
function choiceIn(text: string, choices: Choice[]): string {
  const found = choices.find((names) => names.some((name) => lettersOf(name) === lettersOf(text)));
  if (!found)
    throw new Problem("problem.choice", {
      text: text.slice(0, 40),
      known: choices.map(([id]) => id).join(", "),
    });
  return found[0];
}

const wordsIn = (text: string): string[] => text.split(/[\s,;/+|]+/).filter(Boolean);

/** Its first word is its choice. Any number and any further choices follow. */
function itemIn(text: string, fields: Field[], context: Context): Entry {
  const [first = "", ...rest] = wordsIn(text);
  const item: Entry = {};
  const isNumber = (word: string): boolean => /^\d/.test(word);
  const parts = {
    choice: first,
    number: rest.filter(isNumber).join(" "),
    choices: rest.filter((word) => !isNumber(word)).join(" "),
  };
  for (const field of fields) {
    if (field.when?.(item) !== false && field.type in parts)
      item[field.key] = valueIn(parts[field.type as keyof typeof parts], field, context);
  }
  settle(fields, item);
  return item;
}

export function valueIn(cell: string, field: Field, context: Context): unknown {
  // A Japanese or Chinese keyboard writes digits and letters at full width.
  const text = cell.normalize(field.type === "text" ? "NFC" : "NFKC");
  if (field.type === "choices") {
    const chosen = wordsIn(text).map((word) => choiceIn(word, field.choices(context)));
    return [...new Set(chosen)];
  }
  if (field.type === "list")
    return text
      ? text
          .split(/[;\n]/)
          .filter((part) => part.trim())
          .map((part) => itemIn(part, field.fields, context))
      : undefined;
  if (text === "") throw new Problem("workshop.fault.missing", { text: t(field.label) });
  if (field.type === "choice") return choiceIn(text, field.choices(context));
  if (field.type === "sequence") return wordsIn(text).map(numberIn);
  return field.type === "number" ? numberIn(text) : text;
}
