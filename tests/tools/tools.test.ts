import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { parse } from "@formatjs/icu-messageformat-parser";
import { games, readJsonFile, template } from "../../tools/games.ts";
import { filesNaming, forbiddenIncludes } from "../../tools/layers.ts";
import { readServeOptions } from "../../tools/serve.ts";
import { filesIn } from "../../tools/shell.ts";
import { foldersOf, messagesIn } from "../../tools/words/catalogues.ts";

test("a bad port is refused before the build", () => {
  assert.deepEqual(readServeOptions(["--port", "81", "--lan"]), {
    port: 81,
    isOnLan: true,
    hasBroker: false,
  });
  assert.throws(() => readServeOptions(["--turn", "example.com"]), /TURN_SECRET/);
  assert.throws(() => readServeOptions(["--port", "70000"]), /not a port/);
});

test("includes that point the wrong way are found", () => {
  const text = [
    "core/a.hpp",
    "games/one/rules/a.hpp",
    "games/one/table/a.hpp",
    "games/two/rules/a.hpp",
    "match/a.hpp",
  ]
    .map((name) => `#include "${name}"\n`)
    .join("")
    .concat("#include <vector>\n#include <chrono>\n#include <SDL.h>\n");
  assert.deepEqual(forbiddenIncludes("src/games/one/rules/a.cpp", text), [
    "games/one/table/a.hpp",
    "games/two/rules/a.hpp",
    "match/a.hpp",
    "chrono",
    "SDL.h",
  ]);
  assert.deepEqual(forbiddenIncludes("src/app/a.cpp", text), [
    "games/one/rules/a.hpp",
    "games/one/table/a.hpp",
    "games/two/rules/a.hpp",
  ]);
});

test("shared code that names a game is found, however it is written", () => {
  const planted = "web/services/games.ts";
  const naming = (text) => filesNaming("river-race", (path) => (path === planted ? text : ""));
  for (const text of ['"river-race"', "river_race::Rules", "isRiverRace", "// As in River Race."])
    assert.deepEqual(naming(text), [planted], text);
  assert.deepEqual(naming("driver-racer"), []);
});

const catalogue = Object.assign(
  {},
  ...[undefined, ...games, template].flatMap(foldersOf).map((folder) => messagesIn(folder, "en")),
);

test("every key that the code names is in the catalogue", () => {
  const code = filesIn(["src", "web"], /\.(cpp|hpp|tsx?)$/).map((path) =>
    readFileSync(path, "utf8"),
  );
  const keys = code.join("").match(/(?<=(?:Phrase\{|\bt\(|\bsay\(|new Problem\()")[\w.-]*\w(?=")/g);
  assert.ok(keys.length > 100);
  assert.deepEqual([...new Set(keys.filter((key) => !(key in catalogue)))].sort(), [
    "and",
    "sentences",
  ]);
});

test("each game's messages are its own, and none applies English grammar to an argument", () => {
  for (const game of [...games, template]) {
    for (const key of Object.keys(readJsonFile(`assets/games/${game}/text/en.json`)))
      assert.ok(key.startsWith(`${game}.`), key);
  }
  for (const [key, message] of Object.entries(catalogue)) {
    assert.doesNotThrow(() => parse(message, { ignoreTag: true, requiresOtherClause: true }), key);
    assert.doesNotMatch(message, /\{\w+\}(s|ed|ing)\b|\ban? \{\w+\}/i, key);
    assert.doesNotMatch(message, /\{count\}/, key);
  }
});

test("new-game adds a small game, and changes one line", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "retro-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const git = (...words) => execFileSync("git", words, { cwd: folder, encoding: "utf8" });
  for (const name of [
    "src",
    "web",
    "shell",
    "tools",
    "assets",
    "tests/games",
    ".github",
    "CMakeLists.txt",
    "package.json",
    "biome.json",
    ".clang-format",
    ".gitignore",
  ])
    cpSync(name, join(folder, name), { recursive: true });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  git("init", "-q");
  git("add", "-A");
  const newGame = (id) =>
    spawnSync(process.execPath, ["--import", "tsx", "tools/main.ts", "new-game", id], {
      cwd: folder,
      encoding: "utf8",
    });
  assert.equal(newGame("river-race").status, 0);
  assert.equal(git("diff", "--numstat"), "1\t0\tCMakeLists.txt\n");
  const added = git("ls-files", "-o", "--exclude-standard").trim().split("\n");
  const text = added.map((path) => readFileSync(join(folder, path), "utf8")).join("");
  assert.ok(added.every((path) => path.includes("/games/river-race/")));
  assert.ok(text.split("\n").length < 400);
  assert.doesNotMatch(text, new RegExp(template, "i"));
  assert.match(text, /namespace retro::river_race_game.*struct RiverRaceGame/s);
  for (const [id, cause] of Object.entries({
    "river-race": /already/,
    "River Race": /small letters/,
    lobby: /Choose another/,
  }))
    assert.match(newGame(id).stderr, cause);
});

test("the pages have no words of their own", () => {
  for (const page of ["index", "publishers", "workshop"]) {
    const text = readFileSync(`shell/${page}.html`, "utf8").replace(
      /<[^>]*>|\{\{.*?\}\}|%\w+%/g,
      "",
    );
    assert.doesNotMatch(text, /\w/);
  }
});
