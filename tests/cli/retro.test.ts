import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { games } from "../../tools/games.ts";
import { filesIn as pathsIn } from "../../tools/shell.ts";
import { native, printed } from "./running.ts";

const start = "retro 1\ngame dragons\n";
const wasm = (line) =>
  spawnSync(process.execPath, ["build/wasm/retro.cjs", ...line.split(" ")], { encoding: "utf8" });

function scratchFolder(context) {
  const folder = mkdtempSync(join(tmpdir(), "retro-"));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

const filesIn = (folder) =>
  readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));

test("moves prints move lines, and none after the end", () => {
  const lines = printed(native("moves -", `${start}position 1 S7.1 s7.0`))
    .trim()
    .split("\n");
  assert.deepEqual(lines.sort(), ["1 7.0-1.0", "1 7.0-6.0", "1 7.0-7.63", "1 7.0x7.1"]);
  assert.equal(printed(native("moves tests/games/dragons/records/all-out.txt")), "");
});

test("perft starts after the record's moves", () => {
  assert.equal(printed(native("perft - 2", start)), "1509\n");
  // Azure's spore has five steps from 4.0.
  assert.equal(printed(native("perft - 1", `${start}position 0 S7.0 s4.0\n0 7.0-7.1`)), "5\n");
});

test("show gives a seat's view or a spectator's, and never the seed", () => {
  const shown = (flags) =>
    printed(native(`show - ${flags}`, `${start}seed hush\nposition 0 S7.0 s4.0`));
  assert.deepEqual(JSON.parse(shown("--seat 1")).view, {
    viewer: 1,
    position: "0 S7.0 s4.0",
    earlier: [],
  });
  assert.equal(JSON.parse(shown("")).view.viewer, -1);
  assert.doesNotMatch(shown(""), /hush/);
});

test("think gives a legal move at every level, and repeats itself", () => {
  const legal = printed(native("moves -", start)).split("\n");
  for (const level of ["random", "easy", "medium", "hard", "expert", "expert --ms 20"]) {
    assert.ok(legal.includes(printed(native(`think - --level ${level}`, start)).trim()), level);
  }
  const again = (seed) => printed(native("think - --level hard", `${start}seed ${seed}`));
  assert.equal(again(1), again(2));
});

test("selfplay plays different games, repeats with its seed, and counts them truly", (context) => {
  const folder = scratchFolder(context);
  const line =
    "selfplay dragons --seats medium,random --games 6 --seed 3 --option movement=gentleman";
  const result = native(`${line} --out ${folder}`);
  const tally = JSON.parse(printed(result));
  assert.equal(printed(native(line)), result.stdout);
  assert.match(result.stderr, /Game 6 of 6/);

  const records = filesIn(folder);
  assert.equal(new Set(records.map((record) => record.match(/^\d .*/gm).join())).size, 6);
  const ends = records.map((record) => JSON.parse(printed(native("show -", record))));
  assert.ok(ends.every(({ options }) => options.movement === "gentleman"));
  const wins = [0, 1].map(
    (seat) => ends.filter(({ outcome }) => outcome.winners.includes(seat)).length,
  );
  const draws = 6 - wins[0] - wins[1];
  const { mean_moves: _, win_intervals: _intervals, ...counted } = tally;
  assert.deepEqual(counted, {
    games: 6,
    unfinished: 0,
    draws,
    wins,
    mean_scores: wins.map((won) => (won + draws / 2) / 6),
  });
  assert.ok(wins[0] > wins[1]);
});

test("selfplay plays the decks that it is given", (context) => {
  const folder = scratchFolder(context);
  const list = "My list\nJupiter\nL.A.V. x30\n";
  assert.equal(printed(native("deck -", list)), "Jupiter\n30x L.A.V.\n");
  printed(
    native(`selfplay fleets --seats easy,easy --games 1 --decks mars,- --out ${folder}`, list),
  );
  assert.match(
    filesIn(folder)[0],
    /^0 deck mars destroyer .*\n(chance .\n)1 deck jupiter( lav){30}$/m,
  );
});

test("check names each fault of a pack, and selfplay plays a sound one", (context) => {
  const path = "tests/packs/house.json";
  assert.equal(printed(native(`check ${path}`)), `${path} has no faults.\n`);
  const { status, stderr } = native("check -", '{"retroPack": 1, "text": {"a": "", "b": ""}}');
  assert.equal(status, 2);
  assert.match(stderr, /^In text a: .*\nIn text b: .*\nretro: - has 2 faults/);
  const folder = scratchFolder(context);
  printed(
    native(
      `selfplay fleets --seats easy,easy --games 1 --pack ${path} --decks house,house --out ${folder}`,
    ),
  );
  assert.equal(JSON.parse(printed(native("show -", filesIn(folder)[0]))).finished, true);
});

test("bad input gives status 2 and the cause, and prints nothing else", () => {
  for (const [line, input, cause] of [
    ["moves -", `${start}\n0 7.0-7.9`, /line 4: The Spore on 7\.0 has no route to 7\.9/],
    ["moves nowhere.txt", "", /Cannot read nowhere\.txt: No such file/],
    ["moves tests", "", /Cannot read tests: Is a directory/],
    ["moves", "", /RECORD is missing/],
    ["", "", /Usage/],
    ["dance", "", /no command “dance”/],
    ["show - --seat 2", start, /no seat 2/],
    ["show - --colour red", start, /no flag “--colour”/],
    ["think -", start, /--level is missing/],
    ["think - --level best", start, /no level “best”/],
    ["think - --level easy --seat 1", start, /not seat 1’s turn/],
    ["think - --level easy --ms soon", start, /--ms must be a whole number/],
    ["think - --level easy", `${start}resign 0`, /already over/],
    ["perft - -1", start, /DEPTH must be a whole number/],
    [
      "deck -",
      "Mars\n2x Destoyer",
      /At line 2: There is no card “Destoyer”\. Did you mean Destroyer/,
    ],
    ["selfplay fleets --seats easy,easy --games 1 --decks earth,-", "Mars", /this one has 0/],
    ["selfplay tetro --seats easy,easy --games 1 --decks earth,mars", "", /each seat of fleets/],
    ["tune rogues", "", /dragons, tetro and fleets/],
    ["duel dragons --seats easy,hard --games 3", "", /even number of games/],
    ["selfplay tetro --seats plain --games 1", "", /dragons only/],
    ["tune tetro --set best", "", /no set of weights “best”/],
    ["selfplay dragons --seats easy --games 1", "", /has 2 seats, not 1/],
    ["selfplay dragons --seats easy,easy --games 1 --option fast", "", /KEY=VALUE/],
  ]) {
    const { status, stdout, stderr } = native(line, input);
    assert.deepEqual([status, stdout], [2, ""], line);
    assert.match(stderr, cause);
  }
});

for (const path of pathsIn(
  games.map((game) => `tests/games/${game}/records`),
  /txt$/,
)) {
  test(`${path} ends in wasm as it says, and as it does natively`, () => {
    const shown = printed(wasm(`show ${path}`));
    const { outcome } = JSON.parse(shown);
    const ending = `# reason: ${outcome.reason.key}\n# winners: ${JSON.stringify(outcome.winners)}\n`;
    assert.ok(readFileSync(path, "utf8").includes(ending), ending);
    assert.equal(shown, printed(native(`show ${path}`)));
  });
}

test("wasm plays the same games as the native build", (context) => {
  const [first, second] = [native, wasm].map((retro) => {
    const folder = scratchFolder(context);
    printed(retro(`selfplay dragons --seats hard,medium --games 2 --seed 9 --out ${folder}`));
    printed(
      retro(
        `selfplay tetro --seats easy,medium,hard --games 2 --option side=advanced --out ${folder}`,
      ),
    );
    printed(
      retro(`selfplay fleets --seats hard,medium --games 2 --decks jupiter,earth --out ${folder}`),
    );
    printed(
      retro(
        `selfplay rogues --seats hard,easy,random --games 2 --option bossbot=on --out ${folder}`,
      ),
    );
    return filesIn(folder);
  });
  assert.equal(first.length, 8);
  assert.deepEqual(first, second);
});

test("the bench signature is the same natively and in wasm", () => {
  const [first, second] = [native, wasm].map(
    (retro) => /^signature \w{16}$/m.exec(printed(retro("bench")))[0],
  );
  assert.equal(first, second);
});

test("a duel plays each opening from both sides, and scores the first contestant", (context) => {
  const folder = scratchFolder(context);
  const line = `duel dragons --seats medium,random --games 4 --opening 2 --out ${folder}`;
  const { interval, ...result } = JSON.parse(native(line).stdout);
  assert.deepEqual(result, { games: 4, wins: [4, 0], draws: 0, score: 1, mean_points: [0, 0] });
  // Wilson's bound for n wins in n games is n / (n + 1.96²).
  assert.deepEqual(interval, [0.51, 1]);
  const records = filesIn(folder);
  const openings = records.map((record) =>
    record
      .match(/^\d .*/gm)
      .slice(0, 2)
      .join(),
  );
  assert.deepEqual(
    openings.map((opening) => openings.indexOf(opening)),
    [0, 0, 2, 2],
  );
  assert.deepEqual(
    records.map((record) => /^player (\d) medium/m.exec(record)[1]),
    ["0", "1", "0", "1"],
  );
});

for (const game of games) {
  test(`mcts plays a whole game of ${game}, whose record opens`, (context) => {
    const folder = scratchFolder(context);
    const line = `selfplay ${game} --seats mcts,easy --games 1 --percent 1 --out ${folder}`;
    assert.equal(JSON.parse(native(line).stdout).unfinished, 0);
    assert.equal(JSON.parse(printed(native(`show ${folder}/${game}-0001.txt`))).finished, true);
  });
}

test("each command has help of its own, which explains all that it takes", () => {
  const commands = printed(native("--help"))
    .split("Subcommands:")[1]
    .match(/(?<=^ {2})\w[\w-]+/gm);
  assert.deepEqual(
    commands.toSorted(),
    "balance bench check deck decks depth duel find-decks moves perft puzzles roundups selfplay show strikes think tune".split(
      " ",
    ),
  );
  for (const command of commands) {
    const help = printed(native(`${command} --help`));
    assert.match(help, new RegExp(`Usage: retro ${command}`));
    assert.doesNotMatch(help, /cli\.help/);
  }
  assert.match(printed(native("help think")), /--level/);
  assert.equal(printed(native("help")), printed(native("-h")));
});

test("a flag takes its value after a space or an equals sign, and the last one counts", () => {
  const move = printed(native("think - --level easy --seed -5", start));
  assert.equal(printed(native("think --level=hard --seed=-5 --level easy -", start)), move);
});

test("decks lists the six fair decks first, and each can be printed", () => {
  const ids = printed(native("decks")).trim().split("\n");
  assert.deepEqual(ids.slice(6), ["earth", "jupiter", "mars"]);
  for (const id of ids)
    assert.match(printed(native(`deck ${id}`)), new RegExp(id.split("-")[0], "i"));
});

test("balance gives each pair of Fleets' decks, and what becomes of each card", () => {
  const result = native("balance fleets --games 100 --seed unseen");
  const { pairs, decks, cards, first_player } = JSON.parse(printed(result));
  assert.match(result.stderr, /1,?500 of 1,?500 games/);
  assert.equal(new Set(pairs.map(({ decks }) => decks.join())).size, 15);
  // So few games cannot show that the decks are fair, but would show that they no longer are.
  for (const { decks, score, interval, draws } of pairs) {
    assert.ok(interval[0] <= score && score <= interval[1]);
    assert.ok(interval[1] > 0.35 && interval[0] < 0.65 && draws < 0.15, `${decks}: ${score}`);
  }
  for (const { deck, interval } of decks) assert.ok(interval[1] > 0.45 && interval[0] < 0.55, deck);
  assert.equal(first_player.games, 1500);
  for (const { drawn, built } of cards) assert.ok(built <= drawn && drawn <= 1);
  // Both decks that have it hold it in the opening hand, and each plays 500 games.
  const { games, drawn } = cards.find(({ card }) => card === "battleship");
  assert.deepEqual([games, drawn], [1000, 1]);
});

test("balance plays the decks that it is given, and a deck without ships never wins", (context) => {
  const path = join(scratchFolder(context), "idle.txt");
  writeFileSync(path, "Mars\n30 University");
  const line = `balance fleets --games 4 --decks ${path},earth-citadel`;
  const { pairs, cards } = JSON.parse(printed(native(line)));
  assert.deepEqual(
    pairs.map(({ decks, score }) => [decks, score]),
    [[[path, "earth-citadel"], 0]],
  );
  assert.equal(cards.find(({ card }) => card === "university").won, 0);
});

test("balance gives the other games' wins by seat and option, and repeats with its seed", () => {
  const table = (game) => JSON.parse(printed(native(`balance ${game} --games 2 --level random`)));
  const tetro = table("tetro");
  assert.deepEqual(
    tetro.seats.map(({ wins }) => wins.length),
    [1, 2, 3, 4],
  );
  assert.deepEqual(
    tetro.options.map(({ options }) => options),
    [{ objectives: "on" }, { objectives: "off" }, { side: "standard" }, { side: "advanced" }],
  );
  assert.deepEqual(table("tetro"), tetro);
  const floors = table("rogues").options.filter(
    ({ options }) => options.scenario && options.difficulty,
  );
  assert.equal(floors.length, 3 * 3);
  for (const { wins, draws, unfinished } of table("dragons").options)
    assert.equal(wins[0] + wins[1] + draws + unfinished, 2);
});

test("a record of version 2 of the rules replays to its end", () => {
  for (const [game, winners] of [
    ["fleets", [0]],
    ["rogues", []],
  ]) {
    const path = `tests/frozen/2/${game}.txt`;
    const { moves, outcome } = JSON.parse(printed(native(`show ${path}`)));
    assert.equal(moves, readFileSync(path, "utf8").match(/^\d /gm).length);
    assert.deepEqual(outcome.winners, winners);
  }
});

test("balance plays a pack's decks and levels too", () => {
  const under = (game) =>
    JSON.parse(
      native(`balance ${game} --games 2 --level easy --pack tests/packs/additions.json`).stdout,
    );
  const { decks, cards } = under("fleets");
  assert.equal(decks[0].deck, "venus");
  assert.ok(cards.some(({ card }) => card === "lancer"));
  const rows = under("tetro").options.map(({ options }) => options.side ?? options.level ?? []);
  assert.deepEqual(rows.flat(), ["standard", "advanced", "wide", "13"]);
});
