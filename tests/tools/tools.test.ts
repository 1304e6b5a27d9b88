import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { forbiddenIncludes } from "../../tools/layers.ts";
import { filesIn } from "../../tools/lint.ts";
import { readServeOptions } from "../../tools/serve.ts";
import { sizesIn, totalsOf } from "../../tools/site/size.ts";

test("a bad port is refused before the build", () => {
  assert.deepEqual(readServeOptions(["--port", "81", "--lan"]), { port: 81, isOnLan: true });
  assert.throws(() => readServeOptions(["--port", "70000"]), /not a port/);
});

test("includes that point the wrong way are found", () => {
  const text = ["core/a.hpp", "games/dragons/a.hpp", "games/tetro/a.hpp", "match/a.hpp"]
    .map((name) => `#include "${name}"\n`)
    .join("")
    .concat("#include <vector>\n#include <chrono>\n#include <SDL.h>\n");
  assert.deepEqual(forbiddenIncludes("src/games/dragons/a.cpp", text), [
    "games/tetro/a.hpp",
    "match/a.hpp",
    "chrono",
    "SDL.h",
  ]);
  assert.deepEqual(forbiddenIncludes("src/app/a.cpp", text), []);
});

test("every key that the code names is in the catalogue", () => {
  const catalogue = JSON.parse(readFileSync("assets/text/en.json", "utf8"));
  const code = filesIn(["src", "web"], /\.(cpp|hpp|ts)$/).map((path) => readFileSync(path, "utf8"));
  const keys = code.join("").match(/(?<=(?:Phrase\{|\bt\(|\bsay\(|new Problem\()")[\w.-]*\w(?=")/g);
  assert.ok(keys.length > 100);
  assert.deepEqual(
    keys.filter((key) => !(key in catalogue)),
    [],
  );
});

const overLimit = (sizes) =>
  totalsOf(sizes)
    .filter(({ bytes, limit }) => bytes > limit)
    .map(({ name, bytes }) => `${name}: ${bytes}`);

test("the site is within its size limits", () => {
  assert.deepEqual(overLimit(sizesIn("dist")), []);
});

test("a byte over a size limit is found", () => {
  const check = (sizes) => overLimit(new Map(Object.entries(sizes)));
  assert.deepEqual(
    check({ "page.wasm": 550_000, "screenshot-A.webp": 445_000, "embed.js": 5000 }),
    [],
  );
  assert.deepEqual(check({ "page.wasm": 550_000, "worker.js": 1 }), [
    "Before the first move: 550001",
  ]);
  assert.deepEqual(check({ "screenshot-A.webp": 1_000_001 }), ["The whole site: 1000001"]);
  assert.deepEqual(check({ "embed.js": 5001 }), ["embed.js: 5001"]);
});

test("the pages have no words of their own", () => {
  for (const page of ["index", "publishers"]) {
    const text = readFileSync(`shell/${page}.html`, "utf8").replace(/<[^>]*>|\{\{.*?\}\}/g, "");
    assert.doesNotMatch(text, /\w/);
  }
});
