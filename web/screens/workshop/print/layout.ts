// Laying pieces out on pages, edge to edge, so that one cut parts two of them.

import type { Piece } from "../form.ts";
import type { Pen } from "./pen.ts";

export const papers = { a4: { width: 210, height: 297 }, letter: { width: 215.9, height: 279.4 } };
export type Paper = (typeof papers)[keyof typeof papers];

/** It fits both papers, with room for the marks. Nine cards fill it. */
const room = { width: 190, height: 264 };
/** Between blocks, for the marks of both. */
const gap = 10;

export interface Placed {
  x: number;
  y: number;
  width: number;
  height: number;
  /** Missing on the back of a piece that has none. */
  draw: ((pen: Pen) => void) | undefined;
  bleed: string | undefined;
}

/** Each block is a grid of pieces of one size. */
export type Page = Placed[][];

/** One that is larger than a page is cut into equal parts. */
function inParts(piece: Piece): Piece[] {
  const [across, down] = [
    Math.ceil(piece.width / room.width),
    Math.ceil(piece.height / room.height),
  ];
  if (across * down === 1) return [piece];
  const [width, height] = [piece.width / across, piece.height / down];
  return Array.from({ length: across * down }, (_, at) => ({
    ...piece,
    width,
    height,
    back: undefined,
    draw: (pen) =>
      pen.moved([-(at % across) * width, -Math.floor(at / across) * height], () => piece.draw(pen)),
  }));
}

type Laid = Placed & { back: Piece["back"] };

function bySize(pieces: Piece[]): Piece[][] {
  const groups = new Map<string, Piece[]>();
  for (const piece of pieces) {
    const size = `${piece.width} ${piece.height}`;
    groups.set(size, [...(groups.get(size) ?? []), ...Array<Piece>(piece.copies ?? 1).fill(piece)]);
  }
  return [...groups.values()];
}

function fronts(pieces: Piece[], paper: Paper): Laid[][][] {
  const pages: { blocks: Laid[][]; used: number }[] = [];
  for (const waiting of bySize(pieces)) {
    const { width = 1, height = 1 } = waiting[0] ?? {};
    const across = Math.floor(room.width / width);
    while (waiting.length > 0) {
      const page = pages.find(({ used }) => used + height <= room.height) ?? {
        blocks: [],
        used: 0,
      };
      if (!pages.includes(page)) pages.push(page);
      const taken = waiting.splice(0, across * Math.floor((room.height - page.used) / height));
      const [left, top] = [
        (paper.width - across * width) / 2,
        (paper.height - room.height) / 2 + page.used,
      ];
      page.blocks.push(
        taken.map(({ draw, back, bleed }, at) => ({
          x: left + (at % across) * width,
          y: top + Math.floor(at / across) * height,
          width,
          height,
          draw,
          back,
          bleed,
        })),
      );
      page.used += Math.ceil(taken.length / across) * height + gap;
    }
  }
  return pages.map(({ blocks }) => blocks);
}

/** The first `twoSided` pages are fronts and backs in turn, for a sheet that flips on its long edge. */
export function layOut(
  pieces: Piece[],
  paper: Paper,
  hasBacks: boolean,
): { pages: Page[]; twoSided: number } {
  const parts = pieces.flatMap(inParts);
  const isTwoSided = ({ back }: Piece): boolean => hasBacks && back !== undefined;
  const mirrored = (page: Laid[][]): Page =>
    page.map((block) =>
      block.map((laid) => ({ ...laid, x: paper.width - laid.x - laid.width, draw: laid.back })),
    );
  const both = fronts(parts.filter(isTwoSided), paper).flatMap((page) => [page, mirrored(page)]);
  return {
    pages: [
      ...both,
      ...fronts(
        parts.filter((piece) => !isTwoSided(piece)),
        paper,
      ),
    ],
    twoSided: both.length,
  };
}

export const bleedWidth = 1;

/** Short lines round a block, in line with each cut. */
export function cropMarks(block: Placed[]): [number, number, number, number][] {
  const [near, far] = [bleedWidth + 0.5, bleedWidth + 3.5];
  const cuts = (edges: number[]): number[] => [
    ...new Set(edges.map((edge) => Number(edge.toFixed(3)))),
  ];
  const xs = cuts(block.flatMap(({ x, width }) => [x, x + width]));
  const ys = cuts(block.flatMap(({ y, height }) => [y, y + height]));
  const [left, right, top, bottom] = [
    Math.min(...xs),
    Math.max(...xs),
    Math.min(...ys),
    Math.max(...ys),
  ];
  type Mark = [number, number, number, number];
  return [
    ...xs.flatMap((x): Mark[] => [
      [x, top - near, x, top - far],
      [x, bottom + near, x, bottom + far],
    ]),
    ...ys.flatMap((y): Mark[] => [
      [left - near, y, left - far, y],
      [right + near, y, right + far, y],
    ]),
  ];
}

/** The credit goes along whichever margin is wider, beyond the marks. */
export function creditOf(words: string, paper: Paper): Placed {
  const [side, foot] = [(paper.width - room.width) / 2, (paper.height - room.height) / 2];
  const write = (pen: Pen): void =>
    pen.text(words, [0, 0, room.width, 3], { size: 2.4, colour: "#444444" });
  if (foot > side)
    return {
      x: side,
      y: paper.height - foot + 5.5,
      width: room.width,
      height: 3,
      draw: write,
      bleed: undefined,
    };
  const turned = (pen: Pen): void => pen.moved([0, room.width], () => write(pen), -1);
  return {
    x: side - 8,
    y: (paper.height - room.width) / 2,
    width: 3,
    height: room.width,
    draw: turned,
    bleed: undefined,
  };
}
