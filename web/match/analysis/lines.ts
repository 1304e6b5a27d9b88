// The lines of an analysis. Each is whole, from the set-up on, and those that begin alike share
// those plies as objects. A ply's place in its line is the number of moves made.

import type { Ply } from "../../services/shapes.ts";
import { type Analysis, mostLines } from "../../services/storage/analyses.ts";
import { Problem } from "../../services/words.ts";

export type Line = Ply[];

const isSame = (a: Ply, b: Ply | undefined): boolean =>
  a === b || (a.seat === b?.seat && a.move === b.move && a.luck.join() === b.luck.join());

export function sharedBy(a: Line, b: Line): number {
  const parting = a.findIndex((ply, at) => !isSame(ply, b[at]));
  return parting < 0 ? a.length : parting;
}

/** Of the lines that share most with `path`, the first. */
function nearest(lines: Line[], path: Line): { parent: number; shared: number } {
  const shares = lines.map((line) => sharedBy(path, line));
  const shared = Math.max(0, ...shares);
  return { parent: Math.max(shares.indexOf(shared), 0), shared };
}

export function recordOf(start: string, line: Line): string {
  const texts = line.flatMap(({ seat, move, luck }) => [
    ...(luck.length > 0 ? [`chance ${luck.join(" ")}`] : []),
    ...(move ? [`${seat} ${move}`] : []),
  ]);
  return [start, ...texts].join("\n");
}

export function packLines(lines: Line[]): Analysis["lines"] {
  return lines.map((line, at) => {
    const { parent, shared } = nearest(lines.slice(0, at), line);
    return { parent, shared, plies: line.slice(shared) };
  });
}

export function unpackLines(packed: Analysis["lines"]): Line[] {
  const lines: Line[] = [];
  for (const { parent, shared, plies } of packed)
    lines.push([...(lines[parent]?.slice(0, shared) ?? []), ...plies]);
  return lines;
}

/**
 * Returns the line that begins with `path`. If none does, one is made longer or added. A fixed main
 * line is a match as it was played, and stays so.
 */
export function graft(lines: Line[], path: Line, isMainFixed: boolean): Line {
  const { parent, shared } = nearest(lines, path);
  const near = lines[parent] ?? [];
  if (shared === path.length) return near;
  const grown = [...near.slice(0, shared), ...path.slice(shared)];
  const ended = lines.findIndex(
    (line, at) =>
      line.length === shared && sharedBy(line, path) === shared && !(at === 0 && isMainFixed),
  );
  if (ended < 0 && lines.length >= mostLines)
    throw new Problem("problem.analysis.lines", { most: mostLines });
  lines[ended < 0 ? lines.length : ended] = grown;
  return grown;
}

/** Ours, with every line of theirs. Both must have the same start. */
export function merged(ours: Analysis, theirs: Analysis): Analysis {
  const lines = unpackLines(ours.lines);
  for (const line of unpackLines(theirs.lines)) graft(lines, line, ours.origin !== undefined);
  return { ...ours, lines: packLines(lines) };
}
