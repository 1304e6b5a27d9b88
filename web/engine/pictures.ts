// A game's art, fetched when a table first asks for it, and drawn at the size that it asks for.

import { h } from "../services/dom.ts";
import { type Game, pictureAddress } from "../services/listing.ts";
import { artChanges, keptPicture, replacementFor } from "../services/site/art.ts";
import { packedColour, paintLivery } from "./livery.ts";

function loadImage(src: string): Promise<HTMLImageElement> {
  const image = h("img", { src });
  return new Promise((done, onerror) =>
    Object.assign(image, { onload: () => done(image), onerror }),
  );
}

type Picture = HTMLImageElement | ImageBitmap;

/** A name may be `WANTED|OURS`, for a thing of a pack's that borrows a picture until it has one. */
function loadPicture(game: Game, name: string): Promise<Picture> {
  if (!name) return Promise.reject(new Error("No pack has this picture"));
  const [wanted = "", ours] = name.split("|");
  const otherwise = (): Promise<Picture> =>
    ours === undefined ? loadImage(pictureAddress(game, wanted)) : loadPicture(game, ours);
  // A strict security policy lets no image element show bytes from storage.
  const kept = keptPicture(game, wanted);
  if (kept) return createImageBitmap(new Blob([kept])).catch(otherwise);
  const theirs = replacementFor(game, wanted);
  return theirs ? loadImage(theirs).catch(otherwise) : otherwise();
}

/** It has an `arrival` event each time that a file has come, or failed to. */
export class Pictures extends EventTarget {
  /** Undefined while it is on its way, and after a failure. */
  private images = new Map<string, Picture | undefined>();
  private readonly coming = new Set<Promise<unknown>>();

  constructor(private readonly game: Game) {
    super();
    artChanges.addEventListener("change", () => {
      this.images = new Map();
    });
    addEventListener("online", () => {
      for (const [name, image] of this.images) if (!image) this.fetch(name);
    });
  }

  get areComing(): boolean {
    return this.coming.size > 0;
  }

  /** `livery` has its red in the lowest byte, as the table's colours do, and is 0 for none. */
  readonly pixelsOf = (
    name: string,
    side: number,
    livery: number,
  ): Uint8ClampedArray<ArrayBuffer> | undefined => {
    if (!this.images.has(name)) this.fetch(name);
    const image = this.images.get(name);
    if (!image) return undefined;
    const sheet = h("canvas", { width: String(side), height: String(side) });
    const pen = sheet.getContext("2d", { willReadFrequently: true });
    // A pack's picture need not be square.
    const [wide, high] = [image.width || 1, image.height || 1];
    const scale = side / Math.max(wide, high);
    pen?.drawImage(
      image,
      (side - wide * scale) / 2,
      (side - high * scale) / 2,
      wide * scale,
      high * scale,
    );
    const pixels = pen?.getImageData(0, 0, side, side).data;
    if (pixels && livery !== 0) paintLivery(pixels, livery);
    return pixels;
  };

  /** Fills a square canvas. `colour` is as `#52e0ff`. */
  async paint(sheet: HTMLCanvasElement, name: string, colour: string | undefined): Promise<void> {
    const pixels = await this.complete(() =>
      this.pixelsOf(name, sheet.width, packedColour(colour)),
    );
    if (pixels) sheet.getContext("2d")?.putImageData(new ImageData(pixels, sheet.width), 0, 0);
  }

  /** For a drawing that is made only once: it is made again if it has had to send for a picture. */
  async complete<Drawing>(draw: () => Drawing): Promise<Drawing> {
    const first = draw();
    if (!this.areComing) return first;
    await Promise.all(this.coming);
    return draw();
  }

  private fetch(name: string): void {
    const { images } = this;
    images.set(name, undefined);
    const arrival = loadPicture(this.game, name)
      .then(
        (image) => images.set(name, image),
        // The table's stand-in says all that the player needs to know.
        () => undefined,
      )
      .then(() => {
        this.coming.delete(arrival);
        this.dispatchEvent(new Event("arrival"));
      });
    this.coming.add(arrival);
  }
}
