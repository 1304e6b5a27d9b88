import { linkTo } from "../address.ts";
import { openDialog } from "../dialog.ts";
import { button, h } from "../dom.ts";
import { messageOf } from "../notices.ts";
import { t } from "../text.ts";
import { exportRecord, readTextFile } from "./files.ts";
import { importText } from "./importing.ts";
import { packRecord } from "./link.ts";

export async function openShareDialog(game: string, id: string, record: string): Promise<void> {
  const link = h("input", { readonly: true, value: linkTo(await packRecord(record)) });
  const result = h("p", { role: "status" });
  link.addEventListener("focus", () => link.select());
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link.value);
      result.textContent = t("share.copied");
    } catch {
      link.focus();
      result.textContent = t("share.copy-by-hand");
    }
  };
  openDialog(
    t("share.title"),
    h("p", {}, t("share.about")),
    h("label", {}, t("share.link"), link),
    result,
    h(
      "footer",
      {},
      button(t("share.file"), () => exportRecord(game, id, record)),
      button(t("share.copy"), copy, { class: "primary", autofocus: true }),
    ),
  );
}

export function openImportDialog(onImported: (ids: string[]) => void): void {
  const file = h("input", { type: "file" });
  const pasted = h("textarea", { rows: "5", spellcheck: "false", autocapitalize: "off" });
  const fault = h("p", { class: "fault", role: "alert" });
  const bringIn = async (text: string | Promise<string>): Promise<void> => {
    try {
      const ids = await importText(await text);
      dialog.close();
      onImported(ids);
    } catch (error) {
      fault.textContent = messageOf(error);
    }
  };
  file.addEventListener("change", async () => {
    if (file.files?.[0]) await bringIn(readTextFile(file.files[0]));
    // So that choosing the same file again, once it is mended, counts as a change.
    file.value = "";
  });
  const dialog = openDialog(
    t("import.title"),
    h("label", {}, t("import.file"), file),
    h("label", {}, t("import.paste"), pasted),
    fault,
    h(
      "footer",
      {},
      button(t("import.open"), () => bringIn(pasted.value), { class: "primary" }),
    ),
  );
}
