// embed.js, and what tells editors and compilers about it.
import { readFileSync } from "node:fs";
import { completeMessages, languagesIn, shellFolder } from "../words/catalogues.ts";
import type { Bundler } from "./bundle.ts";

/** The rows of the table in docs/embedding.md that has this heading, so that the manifest says what the manual does. */
function rowsUnder(heading: string): { name: string; description: string }[] {
  const tables = readFileSync("docs/embedding.md", "utf8").split("\n\n");
  const rows =
    tables
      .find((table) => table.startsWith(`| ${heading} `))
      ?.split("\n")
      .slice(2) ?? [];
  return rows.flatMap((row) => {
    const [, names = "", description = ""] = row.split("|").map((cell) => cell.trim());
    return (names.match(/(?<=(^| )`)[\w-]+/g) ?? []).map((name) => ({ name, description }));
  });
}

export async function buildElement(
  bundler: Bundler,
  write: (name: string, content: string) => void,
): Promise<void> {
  await bundler.bundle("web/entries/element.ts", {
    entryNames: "embed",
    format: "iife",
    define: {
      PLAY_LABELS: JSON.stringify(
        Object.fromEntries(
          languagesIn(shellFolder).map((code) => [
            code.slice(0, 2),
            completeMessages(shellFolder, code)["packs.level.play"],
          ]),
        ),
      ),
    },
    // A page that is rendered on a server imports it there too.
    banner: { js: 'if(typeof HTMLElement!="undefined"){' },
    footer: { js: "}" },
  });
  const attributes = rowsUnder("Attribute");
  const names = attributes.flatMap(({ name }) => (name === "cover" ? [] : JSON.stringify(name)));
  const jsx = readFileSync("shell/embed-jsx.txt", "utf8").replace(
    "%attributes%",
    names.join(" | "),
  );
  write("embed.d.ts", `${readFileSync("web/services/embed/api.ts", "utf8")}\n${jsx}`);

  const name = "RetroTabletop";
  const element = {
    kind: "class",
    name,
    customElement: true,
    tagName: "retro-tabletop",
    attributes,
    events: rowsUnder("Event").map((event) => ({
      ...event,
      type: { text: `RetroEvent<"${event.name}">` },
    })),
    members: rowsUnder("Method").map((method) => ({ ...method, kind: "method" })),
  };
  const definition = {
    kind: "custom-element-definition",
    name: element.tagName,
    declaration: { name },
  };
  const modules = [
    {
      kind: "javascript-module",
      path: "dist/embed.js",
      declarations: [element],
      exports: [definition],
    },
  ];
  write("custom-elements.json", JSON.stringify({ schemaVersion: "1.0.0", modules }, null, 2));
}
