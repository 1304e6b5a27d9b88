// english.ts SOURCE CATALOGUE…: parses ICU messages for src/app/english, which then needs no parser.

import { readFileSync, writeFileSync } from "node:fs";
import { type MessageFormatElement, parse, TYPE } from "@formatjs/icu-messageformat-parser";

/** `counted` is the argument that `#` stands for. */
function partOf(element: MessageFormatElement, counted: string): string | object {
  if (element.type === TYPE.literal) return element.value;
  if (element.type === TYPE.pound) return { argument: counted, number: true };
  const argument = element.value;
  if (element.type !== TYPE.plural && element.type !== TYPE.select)
    return { argument, number: element.type === TYPE.number };
  const cases = Object.entries(element.options).map(([name, { value }]) => [
    name === "one" ? "1" : name.replace("=", ""),
    value.map((part) => partOf(part, element.type === TYPE.plural ? argument : counted)),
  ]);
  return { argument, cases: Object.fromEntries(cases) };
}

const [source = "", ...paths] = process.argv.slice(2);
const messages: Record<string, string> = Object.assign(
  {},
  ...paths.map((path) => JSON.parse(readFileSync(path, "utf8"))),
);
const parts = Object.entries(messages).map(([key, message]) => [
  key,
  parse(message, { ignoreTag: true }).map((element) => partOf(element, "")),
]);
const json = JSON.stringify({ messages, parts: Object.fromEntries(parts) });
writeFileSync(
  source,
  `namespace retro { const char* english_json() { return R"asset(${json})asset"; } }\n`,
);
