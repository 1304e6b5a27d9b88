import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { games, readJsonFile } from "../../tools/games.ts";

test("the levels' ratings follow from the duels in the docs", () => {
  const tables = readFileSync("docs/performance.md", "utf8").split("\n\n");
  const rated = games.filter((game) => readJsonFile(`assets/games/${game}/game.json`).ratings);
  assert.equal(rated.length, 3);
  for (const game of rated) {
    const table = tables.find((text) => text.toLowerCase().startsWith(`| ${game},`));
    const gap = (stronger, weaker) => {
      const [, budget, percent] = new RegExp(
        `\`${stronger}\` against \`${weaker}\` *\\|(.*?)\\| ([\\d.]+)%`,
      ).exec(table);
      const count = Number(/([\d,]+) games/.exec(budget)?.[1].replace(",", "") ?? 100);
      const score = ((percent / 100) * count + 0.5) / (count + 1);
      return 400 * Math.log10(score / (1 - score));
    };
    const easy = 1200;
    const medium = easy + gap("medium", "easy");
    const hard = medium + gap("hard", "medium");
    const exact = {
      random: easy - gap("easy", "random"),
      easy,
      medium,
      hard,
      expert: hard + gap("expert", "hard"),
    };
    const { ratings } = readJsonFile(`assets/games/${game}/game.json`);
    for (const [level, rating] of Object.entries(exact))
      assert.ok(Math.abs(ratings[level] - rating) <= 5, `${game} ${level}: ${rating}`);
  }
});

test("the released daily puzzles keep their dates", () => {
  for (const [game, hash] of Object.entries(readJsonFile("tests/frozen/4/dailies.json"))) {
    const positions = readJsonFile(`assets/games/${game}/dailies.json`).map(
      ({ position }) => position,
    );
    assert.equal(createHash("sha256").update(positions.join("\n")).digest("hex"), hash);
    const numbered = readJsonFile(`assets/games/${game}/puzzles.json`);
    assert.ok(!numbered.some(({ position }) => positions.includes(position)));
  }
});
