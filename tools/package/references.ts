// What the package ships for those who write a site file or a pack: our English, and JSON Schemas.
import { existsSync } from "node:fs";
import { toJsonSchema } from "@valibot/to-json-schema";
import * as v from "valibot";
import { siteFields } from "../../web/services/site/file.ts";
import { games, readJsonFile } from "../games.ts";

const texts = v.record(v.string(), v.string());

/** The rules' own checker knows more than this. */
function shareOf(game: string): v.GenericSchema {
  const path = `assets/games/${game}/content.json`;
  const fields = Object.entries(existsSync(path) ? readJsonFile<object>(path) : {}).map(
    ([name, value]) => {
      const kind = Array.isArray(value)
        ? v.array(v.unknown())
        : typeof value === "number"
          ? v.number()
          : v.unknown();
      return [name, v.optional(kind)];
    },
  );
  return v.optional(v.looseObject(Object.fromEntries(fields)));
}

/** By their paths in the package's folder. */
export function references(): Record<string, unknown> {
  const $schema = v.optional(v.string());
  const site = v.strictObject({ $schema, ...v.partial(v.object(siteFields)).entries });
  const pack = v.strictObject({
    $schema,
    retroPack: v.picklist([1, 2]),
    name: v.optional(v.string()),
    author: v.optional(v.string()),
    games: v.optional(
      v.strictObject(Object.fromEntries(games.map((game) => [game, shareOf(game)]))),
    ),
    text: v.optional(texts),
    languages: v.optional(v.record(v.string(), texts)),
    art: v.optional(v.record(v.string(), v.pipe(v.string(), v.regex(/^[^:]+\.(svg|png|webp)$/)))),
  });
  return {
    // Trimming and letter case have no place in a schema.
    "schemas/site.json": toJsonSchema(site, { errorMode: "ignore", typeMode: "output" }),
    "schemas/pack.json": toJsonSchema(pack),
    "text/en.json": readJsonFile("assets/text/en.json"),
    ...Object.fromEntries(
      games.map((game) => [
        `text/${game}/en.json`,
        readJsonFile(`assets/games/${game}/text/en.json`),
      ]),
    ),
  };
}
