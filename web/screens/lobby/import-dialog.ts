import { importRecord } from "../../match/importing.ts";
import type { Navigation } from "../../match/navigation.ts";
import { readPasted } from "../../match/pasted.ts";
import { kindsOfThing, restore, type Thing } from "../../match/restoring/restore.ts";
import { openDialog } from "../../services/dialog.ts";
import { button, type Child, h } from "../../services/dom.ts";
import { findGame } from "../../services/listing.ts";
import { isBlocked, type Restored } from "../../services/storage/store.ts";
import { later, t } from "../../services/words.ts";
import { openTextDialog, type Reading } from "../text-dialog.ts";
import { lineAbout } from "./saved-list.ts";

function nameOf({ kind, name, save }: Thing): string {
  if (kind === "match")
    return save && findGame(save.game) ? lineAbout(name, save) : t("restored.unknown", { name });
  return t(`restored.${kind}.named`, {
    name: kind === "progress" && findGame(name) ? t(`${name}.title`) : name,
  });
}

/** How many of each kind, and for what was not kept, each by name. */
function section(all: Thing[], fate: Restored): Child {
  const things = all.filter((thing) => thing.fate === fate);
  if (things.length === 0) return false;
  const counts = kindsOfThing.flatMap((kind) => {
    const count = things.filter((thing) => thing.kind === kind).length;
    return count > 0 ? t(`restored.${kind}`, { count }) : [];
  });
  const isLost = fate === "faulty" || fate === "full";
  const row = (thing: Thing): Child =>
    h("li", {}, h("bdi", {}, nameOf(thing)), thing.fault && h("small", {}, thing.fault));
  return h(
    "section",
    { class: isLost ? "restored lost" : "restored" },
    h("h3", {}, t(`restored.fate.${fate}`)),
    h("ul", { class: "counts" }, ...counts.map((count) => h("li", {}, count))),
    isLost &&
      h(
        "ul",
        { class: "named", tabindex: "0", "aria-label": t(`restored.fate.${fate}`) },
        ...things.map(row),
      ),
    fate === "full" && h("small", {}, t("restored.make-room")),
  );
}

function openReport(things: Thing[]): void {
  const done = button(t("preferences.done"), () => dialog.close(), {
    class: "primary",
    autofocus: true,
  });
  const dialog = openDialog(
    t("restored"),
    things.length === 0 && h("p", {}, t("restored.empty")),
    isBlocked() && h("p", { class: "fault" }, t("notice.blocked")),
    ...(["faulty", "full", "kept", "known"] as const).map((fate) => section(things, fate)),
    h("footer", {}, done),
  );
}

async function readPack(file: File): Promise<() => unknown> {
  const { importToShelf } = await later(import("../packs/shelf.ts"));
  return importToShelf(file);
}

export function openImportDialog(navigation: Navigation, onRestored: () => void): void {
  const words = { title: t("import.title"), file: t("import.file"), paste: t("import.paste") };
  /** Returns what follows once the dialog has closed. */
  const read = async (text: string, { onProgress, signal }: Reading): Promise<() => unknown> => {
    if (/^\s*\{/.test(text) && /(?<!\\)"retroPack"/i.test(text))
      return readPack(new File([text], ""));
    const pasted = await readPasted(text);
    if (pasted.kind === "place") return () => navigation.visit(pasted.place);
    if (pasted.kind === "record") {
      const imported = await importRecord(pasted.record);
      return () => navigation.openImported(imported);
    }
    const things = await restore(pasted.backup, onProgress, signal);
    return () => {
      onRestored();
      openReport(things);
    };
  };
  openTextDialog(
    words,
    read,
    (goOn) => goOn(),
    (file) => (/\.zip$/i.test(file.name) ? readPack(file) : undefined),
  );
}
