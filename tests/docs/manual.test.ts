// The manual is true. The browser tests follow its addresses and the publisher's example, the
// network trials run its servers, and `test:long` follows the tutorial.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { test } from "node:test";
import { readJsonFile } from "../../tools/games.ts";
import { blocks, pages, proseOf, spansIn } from "./manual.ts";

function run(line, input) {
  const { status, stderr } = spawnSync("bash", ["-o", "pipefail", "-c", line], {
    input,
    encoding: "utf8",
  });
  assert.equal(status, 0, `${line}\n${input ?? ""}\n${stderr}`);
}

const anchorsIn = (text) =>
  [...proseOf(text).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
const allSpans = Object.values(pages).flatMap(spansIn);
const shellLines = blocks("sh").flatMap(({ block }) => block.split("\n"));

test("every link leads to a file and a heading that exist, and every page is in the README", () => {
  for (const [page, text] of Object.entries(pages)) {
    for (const [link, file, anchor] of proseOf(text).matchAll(
      /\]\((?!https:)([^)#]*)(?:#([^)]*))?\)/g,
    )) {
      const target = file ? join(dirname(page), file) : page;
      assert.ok(existsSync(target), `${page}: ${link}`);
      if (anchor) assert.ok(anchorsIn(pages[target]).includes(anchor), `${page}: ${link}`);
    }
    assert.ok(page === "README.md" || pages["README.md"].includes(`(${page})`), page);
  }
});

test("every file and script that it names exists", () => {
  const paths = allSpans.filter(
    (span) =>
      /^(src|web|tools|tests|assets|shell|docs)\/[\w./-]+$/.test(span) &&
      !/ID|TARGET|river-race/.test(span),
  );
  assert.ok(paths.length > 30);
  assert.deepEqual(
    paths.filter((path) => !existsSync(path)),
    [],
  );
  const { scripts } = readJsonFile("package.json");
  const named = [...allSpans, ...shellLines].flatMap(
    (line) => /^npm run ([\w:-]+)/.exec(line)?.[1] ?? [],
  );
  assert.deepEqual(
    named.filter((name) => !(name in scripts)),
    [],
  );
  assert.deepEqual(
    Object.keys(scripts).filter((name) => !pages["docs/building.md"].includes(name)),
    ["prepare"],
  );
});

test("its examples of the command line run as they stand", () => {
  const lines = shellLines.filter((line) => line.includes("build/native/retro"));
  assert.ok(lines.length >= 4);
  for (const line of lines) run(line);
});

test("the commands behind its figures run, on a small budget", () => {
  const measured = allSpans.filter((span) =>
    /^retro (selfplay|duel|balance) [a-z]+ .*--games \d/.test(span),
  );
  assert.ok(measured.length >= 4);
  for (const line of measured)
    run(
      `build/native/${line.replace("L,L", "easy,easy").replace("=N", "=1")} --games 2 --percent 1`,
    );
});

test("it lists every command, and no flag that they lack", () => {
  const help = (words) =>
    spawnSync("build/native/retro", [...words, "--help"], { encoding: "utf8" }).stdout;
  const commands = help([])
    .split("Subcommands:")[1]
    .match(/(?<=^ {2})\w[\w-]+/gm);
  const page = pages["docs/command-line.md"];
  for (const command of commands) assert.match(page, new RegExp(`\`(retro )?${command}\\b`));
  const known = commands.map((command) => help([command])).join();
  for (const flag of page.match(/--[a-z]+/g)) assert.ok(known.includes(flag), flag);
});

test("its JSON is JSON, its packs are sound, and its records and positions open", () => {
  for (const { block } of blocks("json")) {
    const json = JSON.parse(block.startsWith("{") ? block : `{${block.replace(/,\s*$/, "")}}`);
    if (json.retroPack) run("build/native/retro check -", block);
  }
  const positions = blocks("position").map(
    ({ page, block }) =>
      `retro 1\ngame ${basename(page, ".md")}\n${page.includes("rogues") ? "seats 1\n" : ""}position ${block}`,
  );
  const records = [...blocks("record").map(({ block }) => block), ...positions];
  assert.ok(records.length >= 3);
  for (const record of records) run("build/native/retro show -", record);
});

test("its perft counts are the rules'", () => {
  const [, counts] = /^\| All Out +\|(.*)\|$/m.exec(readFileSync("docs/games/dragons.md", "utf8"));
  for (const [at, count] of counts.split("|").slice(0, 3).entries())
    run(
      `test $(build/native/retro perft - ${at + 1}) = ${count.replace(/\D/g, "")}`,
      "retro 1\ngame dragons\n",
    );
});
