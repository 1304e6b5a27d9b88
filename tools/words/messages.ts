// What is wrong with one translated message.

import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";

type Part = MessageFormatElement;

const partsOf = (message: string): Part[] =>
  parse(message, { ignoreTag: true, requiresOtherClause: true });

function flattened(parts: Part[]): Part[] {
  return parts.flatMap((part) => [
    part,
    ...("options" in part
      ? Object.values(part.options).flatMap(({ value }) => flattened(value))
      : []),
  ]);
}

const isArgument = (part: Part): part is Part & { value: string } =>
  part.type !== TYPE.literal && part.type !== TYPE.pound;

export const argumentsOf = (message: string): string[] => [
  ...new Set(
    flattened(partsOf(message))
      .filter(isArgument)
      .map(({ value }) => value),
  ),
];

/** Those whose values the reader sees. One that only chooses a plural form may go, in a language without them. */
function shownIn(parts: Part[], counted = ""): string[] {
  return parts.flatMap((part) => {
    if (part.type === TYPE.pound) return counted;
    if (!("options" in part)) return isArgument(part) ? part.value : [];
    return Object.values(part.options).flatMap(({ value }) =>
      shownIn(value, part.type === TYPE.plural ? part.value : counted),
    );
  });
}

/** Those of the counts that a game can have. French has another for millions. */
function pluralFormsOf(language: string): string[] {
  const rules = new Intl.PluralRules(language);
  return [...new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)))];
}

function faultsInChoices(parts: Part[], english: Part[], language: string): string[] {
  return flattened(parts).flatMap((part) => {
    if (!("options" in part)) return [];
    const twin = flattened(english).find(
      (other) => other.type === part.type && "value" in other && other.value === part.value,
    );
    const cases = twin && "options" in twin ? Object.keys(twin.options) : [];
    const needed =
      part.type === TYPE.plural
        ? [...pluralFormsOf(language), ...cases.filter((name) => name.startsWith("="))]
        : cases;
    return needed
      .filter((name) => !(name in part.options))
      .map((name) => `{${part.value}} lacks the form “${name}”`);
  });
}

/** A line of the rules may begin with a mark that makes it a heading, or ours. */
const marksOf = (message: string): string =>
  message
    .split("\n")
    .map((line) => /^[#*+] /.exec(line)?.[0] ?? "-")
    .join("");

export function faultsInMessage(message: string, english: string, language: string): string[] {
  let parts: Part[];
  try {
    parts = partsOf(message);
  } catch (error) {
    return [`it is not an ICU message (${error instanceof Error ? error.message : error})`];
  }
  const known = argumentsOf(english);
  const shown = shownIn(parts);
  return [
    ...argumentsOf(message)
      .filter((name) => !known.includes(name))
      .map((name) => `nothing is filled in for {${name}}`),
    ...[...new Set(shownIn(partsOf(english)))]
      .filter((name) => !shown.includes(name))
      .map((name) => `it leaves out {${name}}`),
    ...faultsInChoices(parts, partsOf(english), language),
    ...(marksOf(message) === marksOf(english)
      ? []
      : ["its lines, or the marks that begin them, are not those of the English"]),
  ];
}
