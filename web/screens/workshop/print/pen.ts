// Drawing in millimetres, for the screen and for paper alike. The pen itself saves ink, so a
// drawing need not know whether it does.

import { locale } from "../../../services/words.ts";
import type { Art, Colouring } from "./art.ts";

export type Point = [x: number, y: number];
export type Box = [x: number, y: number, width: number, height: number];

export interface Paint {
  fill?: string | undefined;
  line?: string | undefined;
  weight?: number;
  /** The colour means something, so it is printed even when ink is saved. */
  isNeeded?: boolean;
}

export interface Lettering {
  size: number;
  colour?: string;
  align?: "left" | "center" | "right";
  /** In the typeface of titles. */
  isBold?: boolean;
}

export interface Press {
  art: Art;
  savesInk: boolean;
  /** For the foot of each card. */
  credit?: string;
}

const plainInk = "#222222";
const leading = 1.25;
const leastLettering = 1.4;

/** `share` of the way from one `#rrggbb` to another. */
export function blend(from: string, to: string, share: number): string {
  const part = (colour: string, at: number): number =>
    Number.parseInt(colour.slice(at, at + 2), 16);
  const bytes = [1, 3, 5].map((at) =>
    Math.round(part(from, at) * (1 - share) + part(to, at) * share),
  );
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

export class Pen {
  constructor(
    private readonly ink: CanvasRenderingContext2D,
    readonly press: Press,
  ) {}

  box([x, y, width, height]: Box, paint: Paint, radius = 0): void {
    this.shape(paint, () => this.ink.roundRect(x, y, width, height, radius));
  }

  disc([x, y]: Point, radius: number, paint: Paint): void {
    this.shape(paint, () => this.ink.arc(x, y, radius, 0, 2 * Math.PI));
  }

  /** With a fill it is closed. */
  path(points: Point[], paint: Paint): void {
    this.shape(paint, () => {
      for (const [x, y] of points) this.ink.lineTo(x, y);
      if (paint.fill) this.ink.closePath();
    });
  }

  /** `turns` are quarter turns clockwise. */
  picture(
    name: string,
    [x, y]: Point,
    side: number,
    { turns = 0, livery, tint }: Colouring & { turns?: number } = {},
  ): void {
    const { a, b } = this.ink.getTransform();
    const image = this.press.art.get(name, side * Math.hypot(a, b), {
      livery,
      tint: tint && this.press.savesInk ? plainInk : tint,
    });
    if (image)
      this.moved([x, y], () => this.ink.drawImage(image, -side / 2, -side / 2, side, side), turns);
  }

  /** What is only there for its looks, and is left out to save ink. */
  scenery(draw: () => void): void {
    if (!this.press.savesInk) draw();
  }

  glow([x, y]: Point, radius: number, colour: string): void {
    const light = this.ink.createRadialGradient(x, y, 0, x, y, radius);
    light.addColorStop(0, colour);
    light.addColorStop(1, `${colour.slice(0, 7)}00`);
    this.scenery(() =>
      Object.assign(this.ink, { fillStyle: light }).fillRect(
        x - radius,
        y - radius,
        2 * radius,
        2 * radius,
      ),
    );
  }

  /** In the middle of the box's height, and smaller if it would not fit. */
  text(
    words: string,
    [x, y, width, height]: Box,
    { size, colour = "#f3f1ff", align = "center", isBold }: Lettering,
  ): void {
    const family = isBold
      ? getComputedStyle(document.documentElement).getPropertyValue("--display")
      : "system-ui, sans-serif";
    // Browsers set very small type badly, so it is set large and scaled down.
    const em = 100;
    this.ink.font = `${isBold ? 600 : 400} ${em}px ${family}`;
    const widthOf = (line: string): number => this.ink.measureText(line).width / em;
    let lines = wrapped(words, width / size, widthOf);
    const isTooLarge = (): boolean =>
      (lines.length - 1) * size * leading + size > height ||
      lines.some((line) => widthOf(line) * size > width);
    while (isTooLarge() && size > leastLettering) {
      size *= 0.95;
      lines = wrapped(words, width / size, widthOf);
    }
    Object.assign(this.ink, {
      fillStyle: this.press.savesInk ? plainInk : colour,
      textAlign: align,
      textBaseline: "alphabetic",
    });
    this.moved([x + width * { left: 0, center: 0.5, right: 1 }[align], y + height / 2], () => {
      this.ink.scale(size / em, size / em);
      for (const [at, line] of lines.entries())
        this.ink.fillText(
          line,
          0,
          em * (0.35 + leading * (at - (lines.length - 1) / 2)),
          (width * em) / size,
        );
    });
  }

  /** A number or a letter. */
  label(words: string, [x, y]: Point, size: number, colour?: string): void {
    this.text(words, [x - size, y - size, 2 * size, 2 * size], {
      size,
      isBold: true,
      ...(colour && { colour }),
    });
  }

  moved([x, y]: Point, draw: () => void, turns = 0, scale = 1): void {
    this.ink.save();
    this.ink.translate(x, y);
    this.ink.rotate((turns * Math.PI) / 2);
    this.ink.scale(scale, scale);
    draw();
    this.ink.restore();
  }

  clipped([x, y, width, height]: Box, radius: number, draw: () => void): void {
    this.moved([0, 0], () => {
      this.ink.beginPath();
      this.ink.roundRect(x, y, width, height, radius);
      this.ink.clip();
      draw();
    });
  }

  private shape({ fill, line, weight = 0.3, isNeeded }: Paint, trace: () => void): void {
    const isPlain = this.press.savesInk && !isNeeded;
    this.ink.beginPath();
    trace();
    // A filled shape with an edge still hides what lies under it.
    if (fill && (!isPlain || line))
      Object.assign(this.ink, { fillStyle: isPlain ? "#fff" : fill }).fill();
    if (line)
      Object.assign(this.ink, {
        strokeStyle: isPlain ? "#555" : line,
        lineWidth: isPlain ? Math.min(weight, 0.3) : weight,
        lineJoin: "round",
      }).stroke();
  }
}

/** Lines break between words, in any script, and punctuation stays with the word before it. */
function wrapped(words: string, width: number, widthOf: (line: string) => number): string[] {
  const segmenter =
    "Segmenter" in Intl ? new Intl.Segmenter(locale, { granularity: "word" }) : undefined;
  return words.split("\n").flatMap((paragraph) => {
    const parts = segmenter
      ? Array.from(segmenter.segment(paragraph), ({ segment }) => segment)
      : paragraph.split(/(?<= )/);
    const runs: string[] = [];
    for (const part of parts)
      runs.push(/^[\p{L}\p{N}]/u.test(part) ? part : (runs.pop() ?? "") + part);
    const lines: string[] = [];
    for (const run of runs) {
      const last = lines.at(-1);
      if (last !== undefined && widthOf((last + run).trimEnd()) <= width)
        lines[lines.length - 1] += run;
      else lines.push(run);
    }
    return lines.map((line) => line.trimEnd());
  });
}

/** Fills a canvas with a drawing, at so many pixels to the millimetre. */
export function drawOn(
  sheet: HTMLCanvasElement,
  { width, height, draw }: { width: number; height: number; draw(pen: Pen): void },
  scale: number,
  press: Press,
): void {
  sheet.width = Math.round(width * scale);
  sheet.height = Math.round(height * scale);
  const ink = sheet.getContext("2d");
  if (!ink || sheet.width * sheet.height === 0) return;
  ink.imageSmoothingQuality = "high";
  ink.scale(sheet.width / width, sheet.height / height);
  draw(new Pen(ink, press));
}
