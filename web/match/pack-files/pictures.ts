// Pictures for the player's packs: each is checked, made small, and stored once.

import { imageDimensionsFromData } from "image-dimensions";
import { h } from "../../services/dom.ts";
import { shortHash } from "../../services/hash.ts";
import { pictureKey } from "../../services/storage/kept-packs.ts";
import * as store from "../../services/storage/store.ts";
import { Problem } from "../../services/words.ts";

export const pictureLimits = { megabytes: 10, side: 6000 };
/** Enough for a printed card. Packs share the browser's five megabytes with the saves. */
const keptSide = 512;
const keptBytes = 120_000;
const mostPackBytes = 2_000_000;

export interface Picture {
  /** As a pack's `art` has it. */
  path: string;
  base64: string;
}

function pictureOf(bytes: Uint8Array, type: string): Picture {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return { path: `pictures/${shortHash(base64)}.${type}`, base64 };
}

async function shrunk(image: ImageBitmap): Promise<Picture> {
  const scale = Math.min(keptSide / Math.max(image.width, image.height), 1);
  const sheet = h("canvas");
  sheet.width = Math.ceil(image.width * scale);
  sheet.height = Math.ceil(image.height * scale);
  const pen = sheet.getContext("2d");
  if (pen) pen.imageSmoothingQuality = "high";
  pen?.drawImage(image, 0, 0, sheet.width, sheet.height);
  // A browser that cannot write WebP gives PNG.
  const blob = await new Promise<Blob | null>((done) => sheet.toBlob(done, "image/webp", 0.85));
  if (!blob) throw new Problem("problem.memory");
  return pictureOf(new Uint8Array(await blob.arrayBuffer()), blob.type.replace("image/", ""));
}

export async function readPicture(file: Blob, name: string): Promise<Picture> {
  if (file.size > pictureLimits.megabytes * 1e6)
    throw new Problem("packs.picture.large", { name, ...pictureLimits });
  const bytes = new Uint8Array(await file.arrayBuffer());
  const unreadable = new Problem("packs.picture.kind", { name });
  // Its header is read first, since a small file can unfold into a huge picture.
  const { width = 0, height = 0, type = "" } = imageDimensionsFromData(bytes) ?? {};
  if (!["png", "jpeg", "webp"].includes(type)) throw unreadable;
  const side = Math.max(width, height);
  if (side > pictureLimits.side)
    throw new Problem("packs.picture.large", { name, ...pictureLimits });
  const image = await createImageBitmap(file).catch(() => Promise.reject(unreadable));
  const isFit = type !== "jpeg" && side <= keptSide && bytes.length <= keptBytes;
  return isFit ? pictureOf(bytes, type) : shrunk(image);
}

/** Stores the new ones of a pack whose `art` this is. It is a Problem if they do not fit. */
export function storePictures(pictures: Picture[], art: Record<string, string>): void {
  const textAt = (path: string): string =>
    pictures.find((picture) => picture.path === path)?.base64 ??
    store.read(pictureKey + path) ??
    "";
  const letters = [...new Set(Object.values(art))].reduce(
    (sum, path) => sum + textAt(path).length,
    0,
  );
  if (letters * 0.75 > mostPackBytes)
    throw new Problem("packs.pictures.many", { most: mostPackBytes / 1e6 });
  for (const { path, base64 } of pictures) {
    if (store.fitting(() => store.restoreKey(pictureKey + path, base64)) === "full")
      throw new Problem("packs.full");
  }
}
