// A tile or a floor, from its lines of text and back. docs/games/rogues.md has their marks.

import { entriesOf, range, textsOf } from "../../screens/workshop/entries.ts";
import type { Entry } from "../../screens/workshop/form.ts";

/** Where two squares disagree about the edge between them, the later of these counts. */
export const [open, wall, door] = [0, 1, 2];
export const facings = "^>v<";
export const steps = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const;

export interface Cell {
  mark: string;
  /** Clockwise from the top. */
  edges: number[];
}

/** By row. */
export type Plan = Cell[][];

export const bareCell = (): Cell => ({ mark: "..", edges: [open, open, open, open] });

export function readPlan(lines: string[]): Plan {
  const edgeAt = (line: number, column: number): number =>
    ({ "|": wall, "-": wall, "=": door })[lines[line]?.[column] ?? ""] ?? open;
  return range(1, lines.length - 2, 2).map((y) =>
    range(1, (lines[0]?.length ?? 0) - 3, 3).map((x) => ({
      mark: lines[y]?.slice(x, x + 2) ?? "..",
      edges: [edgeAt(y - 1, x), edgeAt(y, x + 2), edgeAt(y + 1, x), edgeAt(y, x - 1)],
    })),
  );
}

export function linesOf(plan: Plan): string[] {
  const columns = range(0, (plan[0]?.length ?? 0) - 1);
  const edge = (x: number, y: number, side: number): number => plan[y]?.[x]?.edges[side] ?? open;
  const over = (y: number): string =>
    `${columns.map((x) => `+${["  ", "--", "=="][Math.max(edge(x, y, 0), edge(x, y - 1, 2))]}`).join("")}+`;
  const before = (x: number, y: number): string =>
    " |="[Math.max(edge(x, y, 3), edge(x - 1, y, 1))] ?? " ";
  const rows = plan.flatMap((row, y) => [
    over(y),
    row.map(({ mark }, x) => before(x, y) + mark).join("") + before(row.length, y),
  ]);
  return [...rows, over(plan.length)];
}

function turnedMark(mark: string): string {
  return mark.replace(/(?<=\d)./, (facing) => facings[(facings.indexOf(facing) + 1) % 4] ?? "");
}

function turnedClockwise(plan: Plan): Plan {
  return (plan[0] ?? []).map((_, x) =>
    plan.toReversed().map((row) => {
      const { mark, edges } = row[x] ?? bareCell();
      return { mark: turnedMark(mark), edges: [...edges.slice(3), ...edges.slice(0, 3)] };
    }),
  );
}

/** Its own plan, or its tiles side by side. Where they do not fit, squares are left bare. */
export function floorLines(floor: Entry, content: Entry): string[] {
  if (floor.plan) return textsOf(floor.plan);
  const laid = entriesOf(floor.tiles).map(({ tile, turns }) => {
    const plan = readPlan(textsOf(entriesOf(content.tiles).find(({ id }) => id === tile)?.plan));
    return range(1, Number(turns) || 0).reduce(turnedClockwise, plan);
  });
  const across = Number(floor.columns) || 1;
  const [width, height] = [laid[0]?.[0]?.length || 1, laid[0]?.length || 1];
  const cellAt = (x: number, y: number): Cell =>
    laid[Math.floor(y / height) * across + Math.floor(x / width)]?.[y % height]?.[x % width] ??
    bareCell();
  const rows = Math.max(Math.ceil(laid.length / across), 1) * height;
  return linesOf(
    range(0, rows - 1).map((y) => range(0, across * width - 1).map((x) => cellAt(x, y))),
  );
}
