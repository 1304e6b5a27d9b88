// A board's lines of text, read, written and drawn. docs/games/tetro.md has their marks.

import { range } from "../../screens/workshop/entries.ts";
import type { Piece } from "../../screens/workshop/form.ts";
import { night } from "../../screens/workshop/print/frames.ts";
import { blend, type Pen } from "../../screens/workshop/print/pen.ts";
import { t } from "../../services/words.ts";
import { drawShape, type Shape } from "./pieces.ts";

export const squareSide = 14;
const [margin, head] = [9, 20];

export interface Board {
  /** From the top. `halves` says which of its two halves are blue. */
  rows: { marks: string[]; halves: boolean[] }[];
  /** How many rows are over the green line. */
  over: number;
  columns: number;
}

export function readBoard(lines: string[]): Board {
  const rows = lines
    .filter((line) => !line.startsWith("="))
    .map((line) => ({
      marks: [...line.slice(1, -1)],
      halves: [line.startsWith("*"), line.endsWith("*")],
    }));
  return {
    rows,
    over: lines.findIndex((line) => line.startsWith("=")),
    columns: rows[0]?.marks.length ?? 0,
  };
}

export function linesOf({ rows, over, columns }: Board): string[] {
  const edge = (isBlue: boolean | undefined): string => (isBlue ? "*" : "|");
  return rows
    .map(({ marks, halves }) => edge(halves[0]) + marks.join("") + edge(halves[1]))
    .toSpliced(over, 0, "=".repeat(columns + 2));
}

/** In a square of 10. */
export function drawMark(pen: Pen, mark: string, shapes: Shape[]): void {
  const shape = shapes.find(({ letter }) => letter === mark);
  if (shape) {
    pen.box(
      [0.6, 0.6, 8.8, 8.8],
      {
        fill: blend(night, shape.colour, 0.16),
        line: blend(night, shape.colour, 0.6),
        weight: 0.2,
      },
      1.8,
    );
    drawShape(pen, shape, [5, 5], Math.max(shape.width, shape.height) > 3 ? 1.9 : 2.25);
  } else if (mark === "$") {
    pen.box([0.6, 0.6, 8.8, 8.8], { fill: "#ffc93c", line: "#a86400", weight: 0.2 }, 1.2);
    pen.picture("star", [5, 5], 7.5, { tint: "#a86400" });
  } else if (/\d/.test(mark)) {
    pen.picture("meeple-calm", [5, 5], 10);
    pen.label(mark, [5, 6.2], 3.9, night);
  } else if (mark === "?" || mark === "X") {
    pen.picture(mark === "?" ? "gift" : "trap", [5, 5], 9.2);
  }
}

function drawRow(
  pen: Pen,
  { marks, halves }: Board["rows"][0],
  isOver: boolean,
  shapes: Shape[],
): void {
  const half = (marks.length / 2) * squareSide;
  for (const x of marks.keys())
    pen.box([x * squareSide, 0, squareSide, squareSide], {
      fill: isOver ? "#1a1740" : "#0d0c24",
      line: "#34306a",
      weight: 0.25,
    });
  for (const [at, isBlue] of halves.entries()) {
    const fill = pen.press.savesInk ? undefined : "#35dbf238";
    if (isBlue)
      pen.box(
        [at * half + 0.5, 0.5, half - 1, squareSide - 1],
        { fill, line: "#35dbf2", weight: 0.6, isNeeded: true },
        1.5,
      );
  }
  for (const [x, mark] of marks.entries())
    pen.moved([x * squareSide, 0], () => drawMark(pen, mark, shapes), 0, squareSide / 10);
}

export function boardPiece(
  lines: string[],
  shapes: Shape[],
  name: string,
): Piece & { left: number; top: number; square: number } {
  const { rows, over, columns } = readBoard(lines);
  const [width, height] = [
    columns * squareSide + 2 * margin,
    rows.length * squareSide + head + margin,
  ];
  const draw = (pen: Pen): void => {
    pen.box([0, 0, width, height], { fill: "#1d1247" });
    pen.glow([width / 2, 0], width * 0.7, "#6a2fb8");
    pen.box([2, 2, width - 4, height - 4], { line: "#ff5fd2", weight: 0.7 }, 4);
    pen.text(t("tetro.title"), [margin, 4, width - 2 * margin, 9], {
      size: 8,
      isBold: true,
      colour: "#ffe45c",
    });
    pen.text(name, [margin, 13, width - 2 * margin, 5], { size: 3.8, isBold: true });
    pen.moved([margin, head], () => {
      for (const [y, row] of rows.entries()) {
        pen.moved([0, y * squareSide], () => drawRow(pen, row, y < over, shapes));
        pen.label(String(rows.length - y), [-3.4, (y + 0.5) * squareSide], 3, "#c9c6e4");
      }
      for (const x of range(0, columns - 1))
        pen.label(
          String.fromCharCode(97 + x),
          [(x + 0.5) * squareSide, rows.length * squareSide + 3.2],
          3,
          "#c9c6e4",
        );
      pen.path(
        [
          [-1.5, over * squareSide],
          [columns * squareSide + 1.5, over * squareSide],
        ],
        { line: "#3fe06c", weight: 1.3, isNeeded: true },
      );
    });
  };
  return { width, height, draw, bleed: "#1d1247", left: margin, top: head, square: squareSide };
}
