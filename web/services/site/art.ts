// The pictures that packs put in place of ours. They are only ever drawn as images.

import { h } from "../dom.ts";
import type { Game } from "../listing.ts";
import { webAddress } from "../settings.ts";
import { pictureKey } from "../storage/kept-packs.ts";
import { read } from "../storage/store.ts";

let replaced = new Map<string, URL>();

/** By `GAME.NAME`, and relative to the pack. */
export function replaceArt(art: Record<string, string>, pack: URL): void {
  replaced = new Map(
    Object.entries(art).flatMap(([key, path]) => {
      const address = webAddress(path, pack);
      return address?.origin === location.origin ? [[key.toLowerCase(), address]] : [];
    }),
  );
}

/** Has a `change` when another pack of the player's has come into force. */
export const artChanges = new EventTarget();
let keptArt: Record<string, string> = {};

/** The pictures of one of the player's packs, which come before the site's. */
export function showKeptArt(art: Record<string, string>): void {
  if (JSON.stringify(art) === JSON.stringify(keptArt)) return;
  keptArt = art;
  artChanges.dispatchEvent(new Event("change"));
}

export function storedPicture(path: string | undefined): Uint8Array<ArrayBuffer> | undefined {
  const stored = read(pictureKey + path);
  try {
    return stored ? Uint8Array.from(atob(stored), (letter) => letter.charCodeAt(0)) : undefined;
  } catch {
    return undefined;
  }
}

export const keptPicture = ({ id }: Game, name: string): Uint8Array<ArrayBuffer> | undefined =>
  storedPicture(keptArt[`${id}.${name}`]);

export const replacedArt = (): URL[] => [...replaced.values()];
export const replacementFor = ({ id }: Game, name: string): string | undefined =>
  replaced.get(`${id}.${name}`)?.href;

export function coverOf(game: Game, alt = ""): HTMLImageElement {
  const theirs = replacementFor(game, "cover");
  const image = h("img", { src: theirs ?? game.files.cover, alt });
  if (theirs)
    image.addEventListener("error", () => image.setAttribute("src", game.files.cover), {
      once: true,
    });
  return image;
}
