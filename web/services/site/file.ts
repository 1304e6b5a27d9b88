// site.json: a publisher's identity. It needs no browser, so that the package's command can check it too.

import * as v from "valibot";
import { allOf, t } from "../words.ts";
import {
  type Colours,
  completed,
  roles,
  type Shade,
  shadeOf,
  signals,
  weakPairs,
} from "./colours.ts";

const mostBytes = 100_000;

const trimmed = v.pipe(v.string(), v.trim(), v.nonEmpty());
const word = v.pipe(trimmed, v.toLowerCase());
/** On the web, or relative to the site. */
const place = v.pipe(trimmed, v.regex(/^([hH][tT][tT][pP][sS]?:\/\/[^\s/]|[^:]*$)/));
const colour = v.pipe(trimmed, v.regex(/^#([\da-fA-F]{3}){1,2}$/));
const shade = v.pipe(word, v.picklist(["dark", "light"]));

export const siteFields = {
  name: v.pipe(trimmed, v.maxLength(60)),
  games: v.pipe(v.array(word), v.nonEmpty()),
  logo: place,
  buy: v.union([place, v.record(word, place)]),
  theme: v.union([
    shade,
    v.strictObject({
      base: v.optional(shade),
      font: v.optional(v.pipe(place, v.regex(/\.([tToO][tT][fF]|[wW][oO][fF][fF]2?)$/))),
      ...v.entriesFromList(roles, v.optional(colour)),
    }),
  ]),
  lang: v.pipe(trimmed, v.regex(/^[a-zA-Z]{2,3}(-\w+)*$/)),
  address: v.pipe(trimmed, v.url(), v.regex(/^[hH][tT][tT][pP][sS]?:[^#]*$/)),
  preview: place,
};
type Field = keyof typeof siteFields;
export type Site = { [Name in Field]?: v.InferOutput<(typeof siteFields)[Name]> };

export function coloursOf({ theme = "dark" }: Site): Colours {
  if (typeof theme === "string") return completed({}, theme as Shade);
  const { base = "dark", font: _, ...given } = theme;
  return completed(given as Partial<Colours>, base as Shade);
}

function inSmallLetters(value: unknown): unknown {
  if (!v.is(v.record(v.string(), v.unknown()), value) || Array.isArray(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [key.trim().toLowerCase(), inSmallLetters(inner)]),
  );
}

/** What is wrong with a field that has the right shape. */
function faultsIn(site: Site, name: Field, known: string[]): string[] {
  if (name === "theme") {
    const colours = coloursOf(site);
    return weakPairs(colours, signals[shadeOf(colours.background)]).map(({ ink, ground, ratio }) =>
      t(ink in colours ? "site.contrast" : "site.contrast.fixed", {
        ink,
        ground,
        ratio: (Math.floor(ratio * 10) / 10).toFixed(1),
      }),
    );
  }
  const named =
    name === "games"
      ? site.games
      : name === "buy" && typeof site.buy === "object"
        ? Object.keys(site.buy)
        : [];
  return (named ?? [])
    .filter((id) => !known.includes(id))
    .map((id) => t("site.game", { name, id, known: allOf(known) }));
}

/** A faulty field is left out, and named. `known` are the ids of the games. */
export function readSite(text: string, known: string[]): { site: Site; faults: string[] } {
  if (text.length > mostBytes)
    return { site: {}, faults: [t("site.size", { most: mostBytes / 1000 })] };
  const json = v.safeParse(
    v.pipe(
      v.string(),
      v.parseJson(),
      v.transform(inSmallLetters),
      v.record(v.string(), v.unknown()),
    ),
    text,
  );
  if (!json.success)
    return { site: {}, faults: [t("site.syntax", { detail: json.issues[0].message })] };
  const site: Site = {};
  const faults = Object.entries(json.output).flatMap(([key, value]) => {
    if (key === "$schema" || value === null || value === "") return [];
    if (!Object.hasOwn(siteFields, key))
      return t("site.unknown", { name: key.slice(0, 40), known: allOf(Object.keys(siteFields)) });
    const name = key as Field;
    const read = v.safeParse(siteFields[name], value);
    if (!read.success) {
      const inner = [read.issues[0], ...(read.issues[0].issues ?? [])]
        .map((issue) => v.getDotPath(issue))
        .find(Boolean);
      return t("site.field", {
        name: inner ? `${name}.${inner}` : name,
        rule: t(`site.rule.${name}`),
      });
    }
    const found = faultsIn({ [name]: read.output }, name, known);
    if (found.length === 0) Object.assign(site, { [name]: read.output });
    return found;
  });
  return { site, faults };
}
