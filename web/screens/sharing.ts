import type { Status } from "../engine/reports.ts";
import { exportRecord, mayReveal, readTextFile } from "../match/files.ts";
import { importText } from "../match/importing.ts";
import { linkTo } from "../services/address.ts";
import { openDialog } from "../services/dialog.ts";
import { button, h } from "../services/dom.ts";
import { packRecord } from "../services/links/deflate.ts";
import { messageOf } from "../services/notices.ts";
import { t } from "../services/words.ts";

/** A field that is there to be copied, with the button that does it and a line on how it went. */
export function copying(
  field: HTMLInputElement | HTMLTextAreaElement,
  what: "share" | "daily",
): { copy: HTMLElement; result: HTMLElement } {
  const result = h("p", { role: "status" });
  field.addEventListener("focus", () => field.select());
  const act = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(field.value);
      result.textContent = t(`${what}.copied`);
    } catch {
      field.focus();
      result.textContent = t(`${what}.copy-by-hand`);
    }
  };
  return { copy: button(t(`${what}.copy`), act, { class: "primary", autofocus: true }), result };
}

export async function openShareDialog(
  { id, setup, outcome }: Status,
  record: string,
): Promise<void> {
  if (!(await mayReveal([{ game: setup.game, outcome }]))) return;
  const link = h("input", { readonly: true, value: linkTo(await packRecord(record)) });
  const { copy, result } = copying(link, "share");
  openDialog(
    t("share.title"),
    h("p", {}, t("share.about")),
    h("label", {}, t("share.link"), link),
    result,
    h(
      "footer",
      {},
      button(t("share.file"), () => exportRecord(setup.game, id, record)),
      copy,
    ),
  );
}

export function openResultDialog(text: string): void {
  const field = h("textarea", { readonly: true, rows: "9", "aria-label": t("ending.show") }, text);
  const { copy, result } = copying(field, "daily");
  openDialog(t("daily.share"), field, result, h("footer", {}, copy));
}

/** Asks for a file or pasted text. It stays open, with the cause, for as long as `read` refuses. */
export function openTextDialog<Result>(
  words: { title: string; file: string; paste: string },
  read: (text: string) => Result | Promise<Result>,
  onRead: (result: Result) => void,
): void {
  const file = h("input", { type: "file" });
  const pasted = h("textarea", { rows: "5", spellcheck: "false", autocapitalize: "off" });
  const fault = h("p", { class: "fault", role: "alert" });
  const bringIn = async (text: string | Promise<string>): Promise<void> => {
    try {
      const result = await read(await text);
      dialog.close();
      onRead(result);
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
    words.title,
    h("label", {}, words.file, file),
    h("label", {}, words.paste, pasted),
    fault,
    h(
      "footer",
      {},
      button(t("import.open"), () => bringIn(pasted.value), { class: "primary" }),
    ),
  );
}

export function openImportDialog(onImported: (ids: string[]) => void): void {
  const words = { title: t("import.title"), file: t("import.file"), paste: t("import.paste") };
  openTextDialog(words, importText, onImported);
}
