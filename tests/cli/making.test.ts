// The commands that write a game's data, at the smallest sizes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { readJsonFile } from "../../tools/games.ts";
import { native, printed } from "./running.ts";

const answerOf = (line, input) => JSON.parse(printed(native(line, input)));
const recordOf = (game, ...lines) => ["retro 1", `game ${game}`, ...lines].join("\n");
const shapeOf = (file) =>
  JSON.parse(JSON.stringify(file), (_, value) => (typeof value === "number" ? 0 : value));

for (const [game, flags] of [
  ["dragons", ""],
  ["tetro", "--set plain"],
  ["fleets", ""],
]) {
  test(`tune ${game} prints a file that can take the place of the old one`, () => {
    const old = readJsonFile(`assets/games/${game}/weights.json`);
    const fitted = answerOf(`tune ${game} ${flags} --games 2 --generations 1`);
    assert.deepEqual(shapeOf(fitted), shapeOf(old));
    assert.notDeepEqual(fitted, old);
  });
}

test("find-decks keeps each deck's name and Homeworld", () => {
  const homes = (decks) => Object.entries(decks).map(([id, cards]) => [id, cards[0]]);
  const found = answerOf("find-decks --set fairness --games 2 --generations 1");
  assert.deepEqual(homes(found), homes(readJsonFile("assets/games/fleets/fair-decks.json")));
});

test("the line of a mined Dragons puzzle wins for the seat that begins", () => {
  const puzzles = answerOf("puzzles --each 1");
  assert.ok(puzzles.length > 0);
  for (const { position, line } of puzzles) {
    const seat = Number(position[0]);
    const moves = line.split(" ").map((move, ply) => `${(seat + ply) % 2} ${move}`);
    const { outcome } = answerOf("show -", recordOf("dragons", `position ${position}`, ...moves));
    assert.deepEqual(outcome.winners, [seat]);
  }
});

test("a mined Fleets puzzle begins with a legal move", () => {
  const puzzles = answerOf("strikes --each 1");
  assert.ok(puzzles.length > 0);
  for (const { position, moves } of puzzles) {
    const legal = printed(native("moves -", recordOf("fleets", `position ${position}`)));
    assert.ok(legal.includes(` ${moves[0]}\n`), position);
  }
});

test("the program of a mined Rogues puzzle makes as many catches as it asks for", () => {
  const catchesIn = (position) => /catches=(\S+)/.exec(position)?.[1].split(",").length ?? 0;
  const puzzles = answerOf("roundups --each 1");
  assert.ok(puzzles.length > 0);
  for (const { position, moves, options, goal } of puzzles) {
    const head = ["seats 1", `option scenario ${options.scenario}`, `position ${position}`];
    const { view } = answerOf(
      "show -",
      recordOf("rogues", ...head, ...moves.map((move) => `0 ${move}`)),
    );
    assert.equal(catchesIn(view.position) - catchesIn(position), goal);
  }
});
