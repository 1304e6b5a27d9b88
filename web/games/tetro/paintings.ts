// Painting Tetro's boards and shapes.

import { entriesOf, range } from "../../screens/workshop/entries.ts";
import type { Brush, Dab, Entry, Painting } from "../../screens/workshop/form.ts";
import { night } from "../../screens/workshop/print/frames.ts";
import { listed, t, wordsOr } from "../../services/words.ts";
import { type Board, boardPiece, drawMark, linesOf, readBoard } from "./board.ts";
import { drawSquares, type Shape, shapeOf, shapesOf, squaresIn } from "./pieces.ts";

const markNames: Record<string, string> = {
  $: "tetro.what.gold",
  "?": "tetro.what.gift",
  X: "tetro.what.trap",
  ".": "tetro.workshop.empty",
};

export const boardName = ({ id }: Entry): string => wordsOr(`tetro.option.side.${id}`, String(id));

function markInWords(mark: string, shapes: Shape[]): string {
  const shape = shapes.find(({ letter }) => letter === mark);
  if (shape) return t("tetro.what.symbol.of", { shape: shape.name });
  return t(markNames[mark] ?? "tetro.workshop.meeple", { count: Number(mark) });
}

const onGlass = (id: string, name: string, draw: Brush["draw"]): Brush => ({
  id,
  name,
  draw(pen) {
    pen.box([0, 0, 10, 10], { fill: night }, 1.5);
    draw(pen);
  },
});

function paintBoard(board: Board, { x, y, brush, number, isAgain }: Dab): void {
  const row = board.rows[y];
  if (!row) return;
  if (brush === "line") board.over = Math.max(y, 1);
  else if (brush === "half") row.halves[x < board.columns / 2 ? 0 : 1] = !isAgain;
  else row.marks[x] = isAgain ? "." : brush === "meeple" ? String(number) : brush;
}

export const boardPainting: Painting = {
  brushes({ content }) {
    const shapes = shapesOf(content);
    const ofMark = (mark: string): Brush =>
      onGlass(mark, markInWords(mark, shapes), (pen) => drawMark(pen, mark, shapes));
    return [
      ofMark("."),
      {
        ...onGlass("meeple", t("tetro.what.meeple"), (pen) =>
          pen.picture("meeple-calm", [5, 5], 10),
        ),
        number: "tetro.workshop.worth",
      },
      ...["$", "?", "X"].map(ofMark),
      onGlass("half", t("tetro.what.half-row"), (pen) =>
        pen.box([1, 3, 8, 4], { fill: "#35dbf255", line: "#35dbf2", weight: 0.5 }, 1),
      ),
      onGlass("line", t("tetro.what.column"), (pen) =>
        pen.box([0.5, 4.4, 9, 1.2], { fill: "#3fe06c" }),
      ),
      ...shapes.map(({ letter }) => ofMark(letter)),
    ];
  },
  size: (lines) => ({ columns: readBoard(lines).columns, rows: lines.length - 1 }),
  piece: (lines, { content }, entry) => boardPiece(lines, shapesOf(content), boardName(entry)),
  square(lines, x, y, { content }) {
    const { rows, over, columns } = readBoard(lines);
    const words = [
      markInWords(rows[y]?.marks[x] ?? ".", shapesOf(content)),
      rows[y]?.halves[x < columns / 2 ? 0 : 1] && t("tetro.what.half-row"),
      y < over && t("tetro.workshop.over"),
    ];
    return {
      name: String.fromCharCode(97 + x) + (rows.length - y),
      words: listed(words.flatMap((one) => one || [])),
    };
  },
  paint(lines, dab) {
    const board = readBoard(lines);
    paintBoard(board, dab);
    return linesOf(board);
  },
  resizing: {
    columns: range(4, 16, 2),
    rows: range(4, 32),
    // The floor stays where it is, so rows come and go at the top.
    resize(lines, columns, count) {
      const board = readBoard(lines);
      const more = count - board.rows.length;
      const rows = range(-more, board.rows.length - 1).map((y) => ({
        marks: range(0, columns - 1).map((x) => board.rows[y]?.marks[x] ?? "."),
        halves: board.rows[y]?.halves ?? [],
      }));
      return linesOf({ rows, columns, over: Math.min(Math.max(board.over + more, 1), count - 1) });
    },
  },
};

const formSide = 4;
const isFilled = (lines: string[], x: number, y: number): boolean => lines[y]?.[x] === "#";

export const shapePainting: Painting = {
  brushes: () => [
    onGlass(".", t("tetro.workshop.empty"), () => {}),
    onGlass("#", t("tetro.workshop.filled"), (pen) => pen.box([2, 2, 6, 6], { fill: "#dde2f5" })),
  ],
  size: () => ({ columns: formSide, rows: formSide }),
  piece(lines, { content }, entry) {
    const square = 20;
    const shape = shapeOf(entry, entriesOf(content.shapes).indexOf(entry));
    const all = range(0, formSide - 1);
    const draw: Brush["draw"] = (pen) => {
      for (const [x = 0, y = 0] of all.flatMap((x) => all.map((y) => [x, y])))
        pen.box([x * square, y * square, square, square], { fill: "#0d0c24", line: "#34306a" });
      drawSquares(pen, shape, squaresIn(lines), square);
    };
    return { width: formSide * square, height: formSide * square, left: 0, top: 0, square, draw };
  },
  square: (lines, x, y) => ({
    name: String.fromCharCode(97 + x) + (formSide - y),
    words: t(isFilled(lines, x, y) ? "tetro.workshop.filled" : "tetro.workshop.empty"),
  }),
  paint(lines, { x, y, brush, isAgain }) {
    const fills = brush === "#" && !isAgain;
    if (isFilled(lines, x, y) === fills) return lines;
    const markAt = (across: number, down: number): string =>
      (across === x && down === y ? fills : isFilled(lines, across, down)) ? "#" : ".";
    return range(0, formSide - 1).map((down) =>
      range(0, formSide - 1)
        .map((across) => markAt(across, down))
        .join(""),
    );
  },
};
