// What the lobby and the workshop both do with a pack.

import { mostArchiveMegabytes, plainPack } from "../../match/pack-files/archive.ts";
import { type Arrival, keepArrival, readArrival } from "../../match/pack-files/importing.ts";
import { publicAddress, siteAddress } from "../../services/address.ts";
import { ask } from "../../services/dialog.ts";
import { site } from "../../services/site/identity.ts";
import type { PackFile } from "../../services/storage/kept-packs.ts";
import { deleteKept, nameOfPack } from "../../services/storage/pack-shelf.ts";
import { isBlocked } from "../../services/storage/store.ts";
import { sentences, t } from "../../services/words.ts";
import { openLinkDialog } from "../sharing.ts";
import { openTextDialog } from "../text-dialog.ts";

export interface News {
  id: string;
  words: string;
}

export function keepWithNews(arrival: Arrival): News {
  const id = keepArrival(arrival);
  const words = sentences([
    t("packs.kept", { name: nameOfPack(arrival.pack) }),
    arrival.missing > 0 && t("packs.kept.missing", { count: arrival.missing }),
    isBlocked() && t("packs.blocked"),
  ]);
  return { id, words };
}

export function openPackImport(onKept: (news: News) => void): void {
  const words = {
    title: t("packs.import"),
    file: t("packs.import.file", { most: mostArchiveMegabytes }),
    paste: t("packs.import.paste"),
  };
  const read = async (file: Blob): Promise<News> => keepWithNews(await readArrival(file));
  openTextDialog(words, (text) => read(new Blob([text])), onKept, read);
}

export function openPackLink(pack: PackFile): Promise<void> {
  const about = sentences([
    t("pack.share.about"),
    Object.keys(pack.art).length > 0 && t("pack.share.pictures"),
  ]);
  const home = site.address ?? new URL("index.html", siteAddress()).href;
  return openLinkDialog("pack", plainPack(pack), about, publicAddress([], home));
}

/** False if the player thought better of it. */
export async function deleteIfSure(id: string, pack: PackFile): Promise<boolean> {
  const isSure = await ask({
    title: t("packs.delete", { name: nameOfPack(pack) }),
    text: t("packs.delete.about"),
    yes: t("saves.delete"),
  });
  if (isSure) deleteKept(id);
  return isSure;
}
