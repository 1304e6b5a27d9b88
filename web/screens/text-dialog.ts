import { readTextFile } from "../match/files.ts";
import { openDialog } from "../services/dialog.ts";
import { button, h } from "../services/dom.ts";
import { messageOf } from "../services/notices.ts";
import { t } from "../services/words.ts";

/** For reading that takes a while. The signal aborts when the dialog is closed. */
export interface Reading {
  onProgress(share: number): void;
  signal: AbortSignal;
}

/** Asks for a file or pasted text. It stays open, with the cause, for as long as `read` refuses. */
export function openTextDialog<Result>(
  words: { title: string; file: string; paste: string },
  read: (text: string, reading: Reading) => Result | Promise<Result>,
  onRead: (result: Result) => unknown,
  /** For a file that may not be text. Undefined leaves it to `read`. */
  readFile?: (file: File) => Promise<Result> | undefined,
): void {
  const file = h("input", { type: "file" });
  const pasted = h("textarea", { rows: "5", spellcheck: "false", autocapitalize: "off" });
  const fault = h("p", { class: "fault", role: "alert" });
  const bar = h("progress", { class: "work" });
  const progress = h("label", { hidden: true }, t("import.working"), bar);
  const closed = new AbortController();
  const onProgress = (share: number): void => bar.setAttribute("value", String(share));
  const bringIn = async (given: string | File): Promise<void> => {
    if (!progress.hidden) return;
    progress.hidden = false;
    fault.textContent = "";
    try {
      const reading = { onProgress, signal: closed.signal };
      const result = await (typeof given === "string"
        ? read(given, reading)
        : (readFile?.(given) ?? read(await readTextFile(given), reading)));
      dialog.close();
      if (!closed.signal.aborted) onRead(result);
    } catch (error) {
      if (!closed.signal.aborted) fault.textContent = messageOf(error);
    }
    progress.hidden = true;
  };
  file.addEventListener("change", async () => {
    if (file.files?.[0]) await bringIn(file.files[0]);
    // So that choosing the same file again, once it is mended, counts as a change.
    file.value = "";
  });
  const dialog = openDialog(
    words.title,
    h("label", {}, words.file, file),
    h("label", {}, words.paste, pasted),
    fault,
    progress,
    h(
      "footer",
      {},
      button(t("import.open"), () => bringIn(pasted.value), { class: "primary" }),
    ),
  );
  dialog.addEventListener("close", () => closed.abort());
  dialog.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  dialog.addEventListener("drop", (event) => {
    const dropped = event.dataTransfer?.files[0];
    if (!dropped) return;
    event.preventDefault();
    void bringIn(dropped);
  });
}
