// Drawing and painting Rogues' tiles and floors.

import { range } from "../../screens/workshop/entries.ts";
import type { Brush, Dab, Painting } from "../../screens/workshop/form.ts";
import { night } from "../../screens/workshop/print/frames.ts";
import type { Pen } from "../../screens/workshop/print/pen.ts";
import { t } from "../../services/words.ts";
import {
  bareCell,
  type Cell,
  door,
  facings,
  floorLines,
  linesOf,
  open,
  type Plan,
  readPlan,
  steps,
  wall,
} from "./plan.ts";

const square = 22;
export const hazard = "#ffc933";
const sides = ["north", "east", "south", "west"];

// These three draw in a square of 10.
function drawGround(pen: Pen, isRibbed = false): void {
  pen.box([0, 0, 10, 10], { fill: "#4a5364", line: "#262b36", weight: 0.1 });
  pen.scenery(() => pen.picture(isRibbed ? "plate-ribbed" : "plate", [5, 5], 10));
}

function drawMark(pen: Pen, mark: string): void {
  if (mark === "()" && pen.press.savesInk)
    for (const radius of [4, 2.8, 1.6]) pen.disc([5, 5], radius, { line: night });
  if (mark === "()") pen.scenery(() => pen.picture("pit", [5, 5], 10));
  if (mark === "[]") pen.picture("crate", [5, 5], 8);
  if (!/\d/.test(mark)) return;
  pen.moved(
    [5, 5],
    () =>
      pen.path(
        [
          [0, -4.3],
          [2.2, -2],
          [-2.2, -2],
        ],
        { fill: "#ff5a66", line: night, weight: 0.15, isNeeded: true },
      ),
    facings.indexOf(mark[1] ?? ""),
  );
  pen.disc([5, 5], 2.4, { fill: night, line: "#ff5a66", weight: 0.3 });
  pen.label(mark[0] ?? "", [5, 5], 3.2);
}

/** Each square has its own half of an edge, so that tiles can be cut along it. */
function drawEdge(pen: Pen, edge: number, side: number): void {
  const draw = (): void => {
    const fill = edge === door ? "#35c8ff" : pen.press.savesInk ? night : hazard;
    pen.box([-5, -5, 10, 0.75], { fill, line: night, weight: 0.08, isNeeded: true });
    if (edge === door)
      pen.path(
        [
          [-2, -4.3],
          [2, -4.3],
          [0, -2.4],
        ],
        { fill, isNeeded: true },
      );
    for (const x of edge === wall ? range(-5, 3, 2) : [])
      pen.path(
        [
          [x, -4.25],
          [x + 0.75, -5],
          [x + 1.75, -5],
          [x + 1, -4.25],
        ],
        { fill: night },
      );
  };
  if (edge !== open) pen.moved([5, 5], draw, side);
}

/** A whole floor is walled in, wherever it has no door. */
export function planPiece(lines: string[], isWhole: boolean): ReturnType<Painting["piece"]> {
  const plan = readPlan(lines);
  const drawCell = (pen: Pen, { mark, edges }: Cell, x: number, y: number): void => {
    drawGround(pen, (x + y) % 2 === 0);
    drawMark(pen, mark);
    for (const [side, [across, down]] of steps.entries()) {
      const isRim = isWhole && !plan[y + down]?.[x + across];
      drawEdge(pen, Math.max(edges[side] ?? open, isRim ? wall : open), side);
    }
  };
  const draw = (pen: Pen): void => {
    for (const [y, row] of plan.entries()) {
      for (const [x, cell] of row.entries())
        pen.moved([x * square, y * square], () => drawCell(pen, cell, x, y), 0, square / 10);
    }
  };
  return {
    width: (plan[0]?.length ?? 1) * square,
    height: plan.length * square,
    left: 0,
    top: 0,
    square,
    draw,
    bleed: "#262b36",
  };
}

function brush(id: string, mark: string, edge = open): Brush {
  const draw = (pen: Pen): void => {
    drawGround(pen);
    drawMark(pen, mark);
    drawEdge(pen, edge, 0);
  };
  return { id, name: t(`rogues.workshop.${id}`), draw, isSided: edge !== open || id === "start" };
}

const marks: Record<string, string> = { bare: "..", pit: "()", crate: "[]" };

function paint(plan: Plan, { x, y, brush: id, number, side, isAgain }: Dab): void {
  const cell = plan[y]?.[x] ?? bareCell();
  if (id === "wall" || id === "door") {
    const [across, down] = steps[side] ?? [0, 0];
    cell.edges[side] = isAgain ? open : id === "wall" ? wall : door;
    (plan[y + down]?.[x + across] ?? bareCell()).edges[(side + 2) % 4] = cell.edges[side];
  } else {
    cell.mark = isAgain ? ".." : (marks[id] ?? `${number}${facings[side]}`);
  }
}

function inWords({ mark, edges }: Cell): string {
  const sideName = (side: number): string => t(`rogues.workshop.${sides[side]}`);
  const kind = Object.keys(marks).find((id) => marks[id] === mark);
  return [
    kind
      ? t(`rogues.workshop.${kind}`)
      : t("rogues.workshop.start.at", {
          rank: mark[0] ?? "",
          side: sideName(facings.indexOf(mark[1] ?? "")),
        }),
    ...edges.flatMap((edge, side) =>
      edge === open
        ? []
        : t(`rogues.workshop.${edge === wall ? "wall" : "door"}.at`, { side: sideName(side) }),
    ),
  ].join(", ");
}

export function planPainting(isWhole: boolean): Painting {
  return {
    linesOf: (entry, { content }) => floorLines(entry, content),
    brushes: () => [
      ...Object.entries(marks).map(([id, mark]) => brush(id, mark)),
      brush("wall", "..", wall),
      brush("door", "..", door),
      { ...brush("start", "1^"), number: "rogues.workshop.rank" },
    ],
    size: (lines) => ({
      columns: Math.floor((lines[0]?.length ?? 0) / 3),
      rows: Math.floor(lines.length / 2),
    }),
    piece: (lines) => planPiece(lines, isWhole),
    square(lines, x, y) {
      const [cell] = readPlan(
        lines.slice(2 * y, 2 * y + 3).map((line) => line.slice(3 * x, 3 * x + 4)),
      ).flat();
      return {
        name: String.fromCharCode(97 + x) + (Math.floor(lines.length / 2) - y),
        words: inWords(cell ?? bareCell()),
      };
    },
    paint(lines, dab) {
      const plan = readPlan(lines);
      paint(plan, dab);
      return linesOf(plan);
    },
    resizing: {
      columns: range(2, 14),
      rows: range(2, 14),
      // The far edges move with the size, so that no wall or door is left standing in the middle.
      resize(lines, columns, rows) {
        const plan = readPlan(lines);
        const [right, bottom] = [(plan[0]?.length ?? 0) - 1, plan.length - 1];
        const cellAt = (x: number, y: number): Cell => {
          const {
            mark,
            edges: [top = open, east = open, south = open, left = open],
          } = plan[y]?.[x] ?? bareCell();
          const farEast =
            x === columns - 1 ? plan[y]?.[right]?.edges[1] : x === right ? open : east;
          const farSouth =
            y === rows - 1 ? plan[bottom]?.[x]?.edges[2] : y === bottom ? open : south;
          return { mark, edges: [top, farEast ?? open, farSouth ?? open, left] };
        };
        return linesOf(
          range(0, rows - 1).map((y) => range(0, columns - 1).map((x) => cellAt(x, y))),
        );
      },
    },
  };
}
