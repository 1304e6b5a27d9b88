// The frames that every game's cards and tokens are printed in.

import type { Piece } from "../form.ts";
import { type Box, blend, type Pen, type Point } from "./pen.ts";

const cardSize = { width: 63, height: 88 };
export const night = "#0b0b1a";
const gold = "#ffc24d";

export interface CardFace {
  title: string;
  /** As `#rrggbb`. */
  colour: string;
  kind: string;
  cost?: string | undefined;
  /** It is given the middle of the window, which is 53 by 35. */
  picture(pen: Pen, middle: Point): void;
  text: string;
  figures?: { icon?: string; value: string; label: string }[];
}

function drawBorder(pen: Pen, colour: string): void {
  pen.box([0, 0, cardSize.width, cardSize.height], { fill: night });
  pen.box([3, 3, 57, 82], { fill: blend(night, colour, 0.13), line: colour, weight: 0.5 }, 2.5);
}

function drawFigures(pen: Pen, figures: NonNullable<CardFace["figures"]>, colour: string): void {
  const width = Math.min(53.8 / figures.length, 18);
  for (const [at, { icon, value, label }] of figures.entries()) {
    const x = 31.9 + (at - figures.length / 2) * width;
    const middle = x + width / 2 - 0.4;
    pen.box(
      [x, 70, width - 0.8, 10.6],
      { fill: night, line: blend(night, colour, 0.4), weight: 0.2 },
      1.4,
    );
    if (icon) pen.picture(icon, [middle - 2.4, 73.7], 4, { tint: colour });
    pen.text(value, icon ? [middle - 0.2, 71, 4.8, 5.4] : [x, 71, width - 0.8, 5.4], {
      size: 4.8,
      isBold: true,
    });
    pen.text(label, [x + 0.3, 77.3, width - 1.4, 2.4], { size: 1.9, colour: "#c9c6e4" });
  }
}

function drawFace(
  pen: Pen,
  { title, colour, kind, cost, picture, text, figures = [] }: CardFace,
): void {
  drawBorder(pen, colour);
  if (cost !== undefined) {
    pen.disc([9, 9], 4, { fill: gold, line: blend(gold, night, 0.45), weight: 0.5 });
    pen.label(cost, [9, 9], 5.2, night);
  }
  pen.text(title, cost === undefined ? [6, 4.4, 51, 9.2] : [14.6, 4.4, 43, 9.2], {
    size: 4.7,
    isBold: true,
    align: cost === undefined ? "center" : "left",
  });
  const window: Box = [5, 14.6, 53, 35];
  pen.box(
    window,
    { fill: blend("#0d1230", colour, 0.06), line: blend(night, colour, 0.5), weight: 0.5 },
    1.6,
  );
  pen.clipped(window, 1.6, () => {
    pen.glow([31.5, 32], 27, blend("#26306c", colour, 0.25));
    picture(pen, [31.5, 32]);
  });
  pen.box([17, 47.6, 29, 4.6], { fill: colour, line: night }, 2.3);
  pen.text(kind, [18.5, 47.9, 26, 4], { size: 2.9, isBold: true, colour: night });
  pen.text(text, [6, 53.2, 51, figures.length > 0 ? 16 : 27], {
    size: figures.length > 0 ? 3 : 3.6,
  });
  drawFigures(pen, figures, colour);
  pen.text(pen.press.credit ?? "", [6, 81.6, 51, 2.4], { size: 1.6, colour: "#a9a5cc" });
}

export function card(face: CardFace, back?: Piece["back"], copies = 1): Piece {
  return { ...cardSize, copies, back, bleed: night, draw: (pen) => drawFace(pen, face) };
}

/** Cards that are shuffled together must be given the same one. */
export function cardBack(
  title: string,
  colour: string,
  picture: (pen: Pen, middle: Point) => void,
): (pen: Pen) => void {
  return (pen) => {
    drawBorder(pen, colour);
    pen.clipped([3, 3, 57, 82], 2.5, () => pen.glow([31.5, 38], 44, blend(night, colour, 0.45)));
    pen.box([5.5, 5.5, 52, 77], { line: blend(night, colour, 0.5), weight: 0.25 }, 1.5);
    pen.scenery(() => picture(pen, [31.5, 38]));
    pen.text(title, [8, pen.press.savesInk ? 37 : 65, 47, 14], { size: 5.6, isBold: true, colour });
  };
}

type TokenFace = (pen: Pen, middle: Point) => void;

/** A disc on a square, so that it can be cut out either way. */
export function token(
  side: number,
  colour: string,
  face: TokenFace,
  copies = 1,
  back = face,
): Piece {
  const onDisc = (draw: TokenFace) => (pen: Pen) => {
    const middle: Point = [side / 2, side / 2];
    pen.box([0, 0, side, side], { fill: night });
    pen.disc(middle, side / 2 - 0.8, {
      fill: blend(night, colour, 0.25),
      line: colour,
      weight: 0.5,
    });
    pen.disc(middle, side / 2 - 1.2, { line: colour, weight: 0.5, isNeeded: true });
    draw(pen, middle);
  };
  return {
    width: side,
    height: side,
    copies,
    bleed: night,
    draw: onDisc(face),
    back: onDisc(back),
  };
}
