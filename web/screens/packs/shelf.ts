// The player's packs, in a dialog over the lobby.

import { exportPack } from "../../match/pack-files/archive.ts";
import { readArrival } from "../../match/pack-files/importing.ts";
import { addressWith } from "../../services/address.ts";
import { ask, openDialog } from "../../services/dialog.ts";
import { button, fill, h, iconButton } from "../../services/dom.ts";
import { unpackRecord } from "../../services/links/link.ts";
import { isFramed } from "../../services/settings.ts";
import { coverOf } from "../../services/site/art.ts";
import type { PackFile } from "../../services/storage/kept-packs.ts";
import { allKept, gamesIn, nameOfPack } from "../../services/storage/pack-shelf.ts";
import { allOf, sentences, t } from "../../services/words.ts";
import { deleteIfSure, keepWithNews, openPackImport, openPackLink } from "./dialogs.ts";

function factsOf(pack: PackFile): string {
  const titles = gamesIn(pack).map(({ id }) => t(`${id}.title`));
  return sentences([
    titles.length > 0 ? t("packs.for", { games: allOf(titles) }) : t("packs.for.none"),
    pack.author && t("packs.by", { name: pack.author }),
  ]);
}

const workshopLink = (label: string, place = ""): HTMLElement | false =>
  !isFramed && h("a", { href: addressWith(place, undefined, "workshop.html") }, label);

export function openShelf(news = ""): void {
  const list = h("ul", { class: "saves" });
  const status = h("p", { role: "status" }, news);
  const row = (id: string, pack: PackFile): HTMLElement => {
    const [game] = gamesIn(pack);
    const remove = async (): Promise<unknown> => (await deleteIfSure(id, pack)) && show("");
    return h(
      "li",
      {},
      game && coverOf(game),
      h(
        "div",
        {},
        h("strong", { dir: "auto" }, nameOfPack(pack)),
        h(
          "small",
          {},
          factsOf(pack),
          t("language.sentence-gap"),
          workshopLink(t("packs.edit"), `kept=${id}`),
        ),
      ),
      h(
        "span",
        {},
        iconButton("share", t("pack.share"), () => openPackLink(pack)),
        iconButton("export", t("saves.export"), () => exportPack(pack)),
        iconButton("delete", t("saves.delete"), remove),
      ),
    );
  };
  function show(words: string): void {
    fill(status, words || false);
    fill(list, ...allKept().map(({ id, pack }) => row(id, pack)));
    list.hidden = list.children.length === 0;
  }
  show(news);
  const bringIn = button(t("packs.import"), () => openPackImport(({ words }) => show(words)), {
    class: "primary",
    autofocus: true,
  });
  openDialog(
    t("packs"),
    h("p", {}, t("packs.about"), t("language.sentence-gap"), workshopLink(t("packs.make"))),
    list,
    status,
    h("footer", {}, bringIn),
  ).classList.add("packs");
}

/** Returns what shows it. */
export async function importToShelf(file: Blob): Promise<() => void> {
  const { words } = keepWithNews(await readArrival(file));
  return () => openShelf(words);
}

/** A link stores nothing unasked. */
export async function offerLinkedPack(packed: string): Promise<void> {
  const arrival = await readArrival(new Blob([await unpackRecord(packed)]));
  const title = t("packs.offer", { name: nameOfPack(arrival.pack) });
  if (await ask({ title, text: factsOf(arrival.pack), yes: t("packs.offer.yes") }))
    openShelf(keepWithNews(arrival).words);
}
