// Drawing Tetro's shapes.

import { entriesOf, textsOf } from "../../screens/workshop/entries.ts";
import type { Entry } from "../../screens/workshop/form.ts";
import { night } from "../../screens/workshop/print/frames.ts";
import { blend, type Pen, type Point } from "../../screens/workshop/print/pen.ts";
import { wordsOr } from "../../services/words.ts";

/** By a shape's place in the list, as on the table. The last is the pink square's. */
const colours = [
  "#dde2f5",
  "#ff5a5f",
  "#4c7dff",
  "#35dbf2",
  "#f2de4a",
  "#b269ff",
  "#52d96b",
  "#ff9838",
  "#ff8ad0",
];

export interface Shape {
  letter: string;
  name: string;
  place: number;
  colour: string;
  /** From the top left of the least box round them. */
  squares: Point[];
  width: number;
  height: number;
}

export const squaresIn = (rows: string[]): Point[] =>
  rows.flatMap((row, y) => [...row].flatMap((mark, x): Point[] => (mark === "#" ? [[x, y]] : [])));

export function shapeOf({ letter, rows }: Entry, place: number): Shape {
  const drawn = squaresIn(textsOf(rows));
  const [left, top] = [Math.min(...drawn.map(([x]) => x)), Math.min(...drawn.map(([, y]) => y))];
  const squares = drawn.map(([x, y]): Point => [x - left, y - top]);
  const [width, height] = [
    Math.max(0, ...squares.map(([x]) => x)) + 1,
    Math.max(0, ...squares.map(([, y]) => y)) + 1,
  ];
  const name = wordsOr(`tetro.shape.${letter}`, String(letter));
  return {
    letter: String(letter),
    name,
    place,
    colour: colours[place] ?? "#ffffff",
    squares,
    width,
    height,
  };
}

export const shapesOf = (content: Entry): Shape[] => entriesOf(content.shapes).map(shapeOf);
export const pinkSquare = (): Shape => shapeOf({ letter: "P", rows: ["#"] }, colours.length - 1);

/** To save ink it has only its pattern and its outline, unless it is too small for a pattern. */
export function drawSquares(
  pen: Pen,
  { colour, place }: Shape,
  squares: Point[],
  side: number,
): void {
  const hasPattern = side > 6;
  for (const [x, y] of squares) {
    pen.box([x * side, y * side, side, side], {
      fill: colour,
      line: pen.press.savesInk ? undefined : blend(colour, night, 0.3),
      weight: side / 60,
      isNeeded: !hasPattern,
    });
    if (hasPattern)
      pen.picture(`pattern-${place}`, [(x + 0.5) * side, (y + 0.5) * side], side * 0.6, {
        tint: blend(colour, night, 0.5),
      });
  }
  const has = (x: number, y: number): boolean =>
    squares.some((square) => square[0] === x && square[1] === y);
  for (const [x, y] of squares) {
    const edges: [boolean, Point, Point][] = [
      [has(x, y - 1), [x, y], [x + 1, y]],
      [has(x + 1, y), [x + 1, y], [x + 1, y + 1]],
      [has(x, y + 1), [x, y + 1], [x + 1, y + 1]],
      [has(x - 1, y), [x, y], [x, y + 1]],
    ];
    for (const [isInner, ...ends] of edges) {
      if (!isInner)
        pen.path(
          ends.map(([across, down]) => [across * side, down * side]),
          { line: night, weight: side / 16, isNeeded: true },
        );
    }
  }
}

export function drawShape(pen: Pen, shape: Shape, [x, y]: Point, side: number): void {
  pen.moved([x - (shape.width * side) / 2, y - (shape.height * side) / 2], () =>
    drawSquares(pen, shape, shape.squares, side),
  );
}
