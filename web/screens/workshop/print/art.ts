// A game's pictures, as canvases that a pen can draw.

import { packedColour } from "../../../engine/livery.ts";
import { Pictures } from "../../../engine/pictures.ts";
import { h } from "../../../services/dom.ts";
import type { Game } from "../../../services/listing.ts";
import { artChanges, keptPicture } from "../../../services/site/art.ts";

export interface Colouring {
  /** Takes the place of cyan, as `#52e0ff`. */
  livery?: string | undefined;
  /** Takes the place of every colour. */
  tint?: string | undefined;
}

const mostKept = 200;

export class Art {
  private readonly pictures: Pictures;
  private readonly made = new Map<string, HTMLCanvasElement>();

  constructor(private readonly game: Game) {
    this.pictures = new Pictures(game);
    artChanges.addEventListener("change", () => this.made.clear());
  }

  /** Whether the pack has a picture of this name. */
  isBrought(name: string): boolean {
    return keptPicture(this.game, name) !== undefined;
  }

  /** Draws again once the pictures that it asked for have come. */
  complete<Drawing>(draw: () => Drawing): Promise<Drawing> {
    return this.pictures.complete(draw);
  }

  /** Undefined while it is on its way. */
  get(name: string, leastSide: number, { livery, tint }: Colouring): HTMLCanvasElement | undefined {
    const side = Math.min(64 * Math.ceil(leastSide / 64), 1024);
    const key = [name, side, livery, tint].join();
    const known = this.made.get(key);
    const pixels = !known && this.pictures.pixelsOf(name, side, packedColour(livery));
    if (!pixels) return known;
    const sheet = h("canvas", { width: String(side), height: String(side) });
    const pen = sheet.getContext("2d");
    pen?.putImageData(new ImageData(pixels, side), 0, 0);
    if (pen && tint)
      Object.assign(pen, { globalCompositeOperation: "source-in", fillStyle: tint }).fillRect(
        0,
        0,
        side,
        side,
      );
    if (this.made.size >= mostKept) this.made.clear();
    this.made.set(key, sheet);
    return sheet;
  }
}
