// Bringing a pack in. It is checked whole before anything is stored.

import * as v from "valibot";
import { loadEngine } from "../../engine/engine.ts";
import { linkIn, unpackRecord } from "../../services/links/link.ts";
import { games } from "../../services/listing.ts";
import { newMatchId } from "../../services/random.ts";
import { storedPicture } from "../../services/site/art.ts";
import { type PackFile, packFile } from "../../services/storage/kept-packs.ts";
import { deleteKept, idOfTwin, writeKept } from "../../services/storage/pack-shelf.ts";
import { Problem, say, sentences, t } from "../../services/words.ts";
import { readPack } from "../packs.ts";
import { openArchive } from "./archive.ts";
import { type Picture, readPicture, storePictures } from "./pictures.ts";

const mostFaultsNamed = 5;

export interface Arrival {
  pack: PackFile;
  pictures: Picture[];
  /** How many of its pictures did not come with it. */
  missing: number;
}

async function soundPack(text: string): Promise<PackFile> {
  const named = games.filter(({ id }) => text.toLowerCase().includes(id));
  const readings = await Promise.all(
    (named.length > 0 ? named : games.slice(0, 1)).map(async ({ id }) =>
      readPack(await loadEngine(id), text),
    ),
  );
  const faults = [...new Set(readings.flatMap(({ faults }) => faults.map((fault) => say(fault))))];
  const more = faults.length - mostFaultsNamed;
  if (faults.length > 0)
    throw new Problem("packs.refused", {
      faults: sentences([
        ...faults.slice(0, mostFaultsNamed),
        more > 0 && t("packs.refused.more", { count: more }),
      ]),
    });
  return v.parse(packFile, JSON.parse(readings[0]?.whole ?? ""));
}

/** A pack's JSON, its zip, or a message with its link. */
export async function readArrival(file: Blob): Promise<Arrival> {
  const { text, fileAt } = await openArchive(file);
  const link = linkIn(text);
  const pack = await soundPack(link?.kind === "pack" ? await unpackRecord(link.data[1]) : text);
  const pictures = new Map<string, Picture>();
  for (const [key, path] of Object.entries(pack.art)) {
    // An SVG can be shown only from a site's own files.
    const found = !/\.svg$/i.test(path) && fileAt(path);
    if (!found) continue;
    const picture = pictures.get(path) ?? (await readPicture(found, path));
    pictures.set(path, picture);
    pack.art[key] = picture.path;
  }
  const arrived = [...pictures.values()];
  const isMissing = (path: string): boolean =>
    !arrived.some((one) => one.path === path) && !storedPicture(path);
  return { pack, pictures: arrived, missing: Object.values(pack.art).filter(isMissing).length };
}

/** Returns its id. The same pack is kept only once. */
export function keepArrival({ pack, pictures }: Arrival): string {
  const twin = idOfTwin(pack);
  const id = twin ?? newMatchId();
  try {
    storePictures(pictures, pack.art);
    if (!twin && writeKept(id, pack) === "full") throw new Problem("packs.full");
  } catch (error) {
    if (!twin) deleteKept(id);
    throw error;
  }
  return id;
}
