// Follows docs/adding-a-game.md in a copy of the checkout, with the code that the page itself gives.
import assert from "node:assert/strict";
import { execSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { blocks } from "./manual.ts";

const ofTutorial = (kind) =>
  blocks(kind).flatMap(({ page, block }) =>
    page.endsWith("adding-a-game.md") ? block.trim() : [],
  );

test("the tutorial's game fails where the page says, and then passes", (context) => {
  const cwd = mkdtempSync(join(tmpdir(), "retro-tutorial-"));
  context.after(() => rmSync(cwd, { recursive: true }));
  execSync(`git ls-files -z | tar --null -T - -c | tar -x -C "${cwd}"`);
  symlinkSync(resolve("node_modules"), join(cwd, "node_modules"));
  const run = (line) => spawnSync("bash", ["-c", `${line} 2>&1`], { cwd, encoding: "utf8" });
  const edit = (path, from, to) => {
    const text = readFileSync(join(cwd, path), "utf8");
    assert.match(text, from);
    writeFileSync(join(cwd, path), text.replace(from, to));
  };
  const [begin, conformance] = ofTutorial("sh");
  const [move, ids, rule] = ofTutorial("cpp");
  const rules = "src/games/river-race/rules";
  assert.equal(run(begin.split("\n")[0]).status, 0);
  edit(`${rules}/river-race.hpp`, /enum class Move.*/, move);
  edit(`${rules}/notation.cpp`, /constexpr.* move_ids.*/, ids);
  edit(`${rules}/rules.cpp`, /Move::roll, Move::stand/, "$&, Move::swap");
  edit(`${rules}/rules.cpp`, /own\.has_stood = .*/, rule);
  assert.match(
    run(conformance).stdout.replace(/\s+/g, " "),
    /the catalogue has the words for river-race\.move\.swap/,
  );
  edit("assets/games/river-race/text/en.json", /^\{/, `{${ofTutorial("json")[0]}`);
  const { status, stdout } = run(conformance);
  assert.equal(status, 0, stdout.slice(-2000));
});
