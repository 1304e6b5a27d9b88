// A game's art, fetched when a table first asks for it, and drawn at the size that it asks for.

import { h } from "../services/dom.ts";
import { type Game, pictureAddress } from "../services/listing.ts";

/** It has an `arrival` event each time that a file has come, or failed to. */
export class Pictures extends EventTarget {
  /** Undefined while it is on its way, and after a failure. */
  private readonly images = new Map<string, HTMLImageElement | undefined>();
  private readonly coming = new Set<Promise<unknown>>();

  constructor(private readonly game: Game) {
    super();
    addEventListener("online", () => {
      for (const [name, image] of this.images) if (!image) this.fetch(name);
    });
  }

  get areComing(): boolean {
    return this.coming.size > 0;
  }

  readonly pixelsOf = (name: string, side: number): Uint8ClampedArray | undefined => {
    if (!this.images.has(name)) this.fetch(name);
    const image = this.images.get(name);
    if (!image) return undefined;
    const sheet = h("canvas", { width: String(side), height: String(side) });
    const pen = sheet.getContext("2d", { willReadFrequently: true });
    pen?.drawImage(image, 0, 0, side, side);
    return pen?.getImageData(0, 0, side, side).data;
  };

  /** For a drawing that is made only once: it is made again if it has had to send for a picture. */
  async complete<Drawing>(draw: () => Drawing): Promise<Drawing> {
    const first = draw();
    if (!this.areComing) return first;
    await Promise.all(this.coming);
    return draw();
  }

  private fetch(name: string): void {
    this.images.set(name, undefined);
    const image = h("img", { src: pictureAddress(this.game, name) });
    const arrival = new Promise((onload, onerror) => Object.assign(image, { onload, onerror }))
      .then(
        () => this.images.set(name, image),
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
