// A pack as a file: its JSON alone, or a zip with its pictures too.

import { strToU8, unzipSync, zipSync } from "fflate";
import { decodeText } from "../../services/links/decoding.ts";
import { storedPicture } from "../../services/site/art.ts";
import type { PackFile } from "../../services/storage/kept-packs.ts";
import { Problem } from "../../services/words.ts";
import { fileStem, saveFile } from "../files.ts";

export const mostArchiveMegabytes = 20;
/** As `most_pack_bytes` in src/core/pack.hpp. */
const mostPackBytes = 500_000;

export interface Archive {
  text: string;
  /** By a path from the pack. */
  fileAt(path: string): Blob | undefined;
}

/** What a Mac adds to a zip is left out. */
function unzipped(bytes: Uint8Array): Map<string, Blob> {
  const tooLarge = new Problem("problem.file.size", { most: mostArchiveMegabytes });
  let size = 0;
  try {
    const files = unzipSync(bytes, {
      filter({ name, originalSize }) {
        size += originalSize;
        if (size > mostArchiveMegabytes * 1e6) throw tooLarge;
        return !/(^|\/)(__MACOSX|\._)/.test(name);
      },
    });
    return new Map(
      Object.entries(files).map(([name, file]) => [
        name.replaceAll("\\", "/").toLowerCase(),
        new Blob([file.slice()]),
      ]),
    );
  } catch (error) {
    throw error === tooLarge ? tooLarge : new Problem("packs.zip.damaged");
  }
}

function textOf(file: Blob): Promise<string> {
  // A file in UTF-16 is twice the size of its text.
  if (file.size > 2 * mostPackBytes)
    throw new Problem("problem.pack.size", { most: mostPackBytes / 1000 });
  return decodeText(file);
}

export async function openArchive(file: Blob): Promise<Archive> {
  if ((await file.slice(0, 2).text()) !== "PK")
    return { text: await textOf(file), fileAt: () => undefined };
  if (file.size > mostArchiveMegabytes * 1e6)
    throw new Problem("problem.file.size", { most: mostArchiveMegabytes });
  const files = unzipped(new Uint8Array(await file.arrayBuffer()));
  const jsons = [...files].filter(([name]) => name.endsWith(".json"));
  const [found, other] =
    jsons.length > 1 ? jsons.filter(([name]) => /(^|\/)pack\.json$/.test(name)) : jsons;
  if (!found || other) throw new Problem("packs.zip.empty");
  const folder = found[0].replace(/[^/]*$/, "");
  return {
    text: await textOf(found[1]),
    fileAt: (path) => files.get(folder + path.replace(/^\.\//, "").toLowerCase()),
  };
}

/** Without the parts that are empty. */
export function plainPack(pack: PackFile): object {
  return Object.fromEntries(
    Object.entries(pack).filter(
      ([, part]) => typeof part === "number" || Object.keys(part).length > 0,
    ),
  );
}

/** A site reads `pack.json`, so that is the name inside a zip too. */
export function exportPack(pack: PackFile): void {
  const spaced = strToU8(`${JSON.stringify(plainPack(pack), null, 2)}\n`);
  const json = spaced.length > mostPackBytes ? strToU8(JSON.stringify(pack)) : spaced;
  const pictures = Object.values(pack.art).flatMap((path) => {
    const bytes = storedPicture(path);
    return bytes ? [[path, bytes] as const] : [];
  });
  if (pictures.length === 0) saveFile("pack.json", json.slice(), "application/json");
  else
    saveFile(
      `${fileStem(pack.name) || "pack"}.zip`,
      zipSync({ "pack.json": json, ...Object.fromEntries(pictures) }).slice(),
      "application/zip",
    );
}
