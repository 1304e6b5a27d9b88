// The limits in docs/records.md, in the site's own wasm, which has the least memory.
import assert from "node:assert/strict";
import { test } from "node:test";
import { games } from "../../tools/games.ts";
import { openPageModule } from "../../tools/trials/page.ts";

const modules = new Map(await Promise.all(games.map(async (id) => [id, await openPageModule(id)])));
const examine = (lines) =>
  modules.get(lines.split("\n")[0])("examine", { record: `retro 1\ngame ${lines}`, seed: "1" });
const shuffling = "0 7.0-7.1\n1 7.32-7.33\n0 7.1-7.0\n1 7.33-7.32\n";
const longest = `dragons\noption auto-draw off\n${shuffling.repeat(12_500)}`;

test("a match at each limit opens", () => {
  assert.equal(examine(longest).answer.status.moves, 50_000);
  const name = "🐉".repeat(40);
  assert.equal(examine(`dragons\nplayer 0 human ${name}`).answer.status.players[0].name, name);
  assert.ok(examine(`dragons\n#${"x".repeat(3_999_970)}`).answer);
});

test("past a limit the refusal names it, and the module goes on", () => {
  const worlds = "moon-2222 ; ".repeat(300);
  const crowded = `position | ; earth ; ${worlds} s1=lav | ; mars ; ${worlds} s2=lav`;
  const refusals = {
    "problem.length": `${longest}0 7.0-7.1`,
    "problem.name": `dragons\nplayer 0 human ${"🐉".repeat(41)}`,
    "problem.record.size": `dragons\n#${"x".repeat(4_000_000)}`,
    "problem.json.depth": `tetro\npack {"a":${"[".repeat(100_000)}`,
    "problem.memory": `fleets\noption auto-draw off\n${crowded}\n${"0 end\n1 end\n".repeat(9_000)}`,
  };
  for (const [key, lines] of Object.entries(refusals))
    assert.ok(JSON.stringify(examine(lines).problem).includes(`"${key}"`), key);
  assert.equal(examine("dragons\n0 7.0-7.1").answer.status.moves, 1);
  assert.equal(examine("fleets").answer.status.moves, 0);
});
