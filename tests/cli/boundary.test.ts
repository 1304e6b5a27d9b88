// The wasm's side of the boundary, against web/engine/calls.ts. The browser tests make the calls that
// draw, and the page checks every answer.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import * as v from "valibot";
import { games, readJsonFile, template } from "../../tools/games.ts";
import { openPageModule } from "../../tools/trials/page.ts";

Object.assign(globalThis, { location: new URL("https://games.example/"), history: {} });
const { calls } = await import("../../web/engine/calls.ts");

async function checkedCaller(game) {
  const ask = await openPageModule(game);
  return (name, question = {}) => {
    const { answer, problem } = ask(name, { now: 0, ...question });
    assert.equal(problem, undefined);
    return v.parse(calls[name](question), answer);
  };
}

for (const game of [...games, template]) {
  test(`the module of ${game} has the calls that the page knows, and no others`, async () => {
    const path = `web/games/${game}/calls.ts`;
    const own = existsSync(path) ? readFileSync(path, "utf8").match(/\w+(?=: \(_:)/g) : [];
    assert.deepEqual(
      (await checkedCaller(game))("facts").calls,
      [...Object.keys(calls), ...own].sort(),
    );
  });
}

test("a guest understands what a host of protocol 3 sent", async () => {
  for (const [game, { frames, moves }] of Object.entries(
    readJsonFile("tests/frozen/3/protocol.json"),
  )) {
    const call = await checkedCaller(game);
    call("join", { saved: { token: "sixteen-letters!", name: "Bo" } });
    call("connect", { link: 0 });
    call("flush");
    for (const frame of frames) call("receive", { link: 0, frame });
    assert.deepEqual(call("flush").notes, []);
    assert.equal(call("advance").moves, moves);
    assert.ok(call("snapshot", { viewer: 1, moves }).events.length > 0);
  }
});
