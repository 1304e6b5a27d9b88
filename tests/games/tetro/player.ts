// Plays Retro Tetro at its table as a person does.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";

const { shapes } = JSON.parse(readFileSync("assets/games/tetro/content.json", "utf8"));

export const tetro = (lines) => `retro 1\ngame tetro\n${lines}\n`;

/** A record's moves, as [seat, move]. */
export const linesIn = (record) =>
  [...record.matchAll(/^(\d) (.+)$/gm)].map(([, seat, move]) => [Number(seat), move]);

/** A record with only its first moves. Its cards stay scripted, so the rest can be played. */
export function firstMoves(record, count) {
  let moves = 0;
  const isKept = (line) => (/^\d /.test(line) ? moves++ < count : !/^(#|reached)/.test(line));
  return record.split("\n").filter(isKept).join("\n");
}

function outlineOf(cells) {
  const left = Math.min(...cells.map(([x]) => x));
  const bottom = Math.min(...cells.map(([, y]) => y));
  return String(cells.map(([x, y]) => `${x - left} ${y - bottom}`).sort());
}

/** The presses that bring a shape from how its card shows it to these cells. */
function pressesFor(letter, wanted) {
  const rows = shapes.find((shape) => shape.letter === letter)?.rows ?? ["#"];
  const start = rows.flatMap((row, y) =>
    [...row].flatMap((at, x) => (at === "#" ? [[x, -y]] : [])),
  );
  for (const presses of [[], ["mirror"]]) {
    let cells = presses.length > 0 ? start.map(([x, y]) => [-x, y]) : start;
    for (; presses.length < 5; presses.push("turn")) {
      if (outlineOf(cells) === outlineOf(wanted)) return presses;
      cells = cells.map(([x, y]) => [y, -x]);
    }
  }
  throw new Error(`No ${letter} has those squares`);
}

export class TetroPlayer {
  constructor(table) {
    this.table = table;
  }

  async spotsFrom(start) {
    const names = Object.keys((await this.table.probe()).spots);
    return names
      .filter((name) => name.startsWith(start))
      .map((name) => name.slice(start.length))
      .sort();
  }

  ghost() {
    return this.spotsFrom("ghost.");
  }

  /** `card` is for a leader, who picks from the hand. */
  async aim(move, card) {
    const { table } = this;
    const [letter, ...squares] = move.split(" ");
    const cells = squares.map((name) => [name.charCodeAt(0) - 97, Number(name.slice(1))]);
    if (card === "wild") await table.press("card.wild");
    // A wild card comes up with a shape in hand already, and picking that again would turn it.
    const [first] = card === "wild" ? await this.heldFirst() : [];
    if (card && card !== "wild") await table.press(`card.${card}.${letter}`);
    else if (first !== letter) await table.press(`stock.${letter}`);
    for (const name of pressesFor(letter, cells)) await table.press(`button.${name}`);
    const columns = cells.map(([x]) => x);
    const board = (await table.probe()).spots.board;
    const middle = (Math.min(...columns) + Math.max(...columns) + 1) / 2;
    const at = [board.x + (middle * board.width) / 8, board.y + 20];
    if (table.hasTouch) await table.page.touchscreen.tap(...at);
    else await table.page.mouse.move(...at);
    await table.settle();
    expect(await this.ghost()).toEqual(squares.toSorted());
  }

  async heldFirst() {
    const left = await this.spotsFrom("stock.");
    return shapes.map(({ letter }) => letter).filter((letter) => left.includes(letter));
  }

  async confirm(name, count = 1) {
    const { moves } = await this.table.probe();
    await this.table.press(`button.${name}`);
    await this.table.page.waitForFunction(
      (least) => window.retro.probe().moves >= least,
      moves + count,
    );
  }

  async drop(move, card) {
    await this.aim(move, card);
    await this.confirm("drop", card ? 2 : 1);
  }

  async keep(objective) {
    await this.table.press(`offer.${objective}`);
    await this.confirm("keep");
  }

  /** Returns the name that the cover asked for. */
  async takeDevice() {
    const { page } = this.table;
    const name = await page.locator("#cover:visible bdi").textContent();
    await this.table.takeDevice();
    return name;
  }

  /** Plays a record's moves, without passes, and returns the name on each cover that it met. */
  async playOut(lines) {
    const covers = [];
    let holder = lines[0][0];
    let card = "";
    for (const [seat, move] of lines) {
      if (seat !== holder) covers.push(await this.takeDevice());
      holder = seat;
      const [verb, subject] = move.split(" ");
      if (verb === "keep") await this.keep(subject);
      else if (verb !== "play") await this.drop(move, card);
      card = verb === "play" ? subject : "";
    }
    return covers;
  }
}
