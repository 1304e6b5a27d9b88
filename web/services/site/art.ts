// The pictures that the site's pack puts in place of ours. They are only ever given to image elements.

import { h } from "../dom.ts";
import type { Game } from "../listing.ts";
import { webAddress } from "../settings.ts";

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
