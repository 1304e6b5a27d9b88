import { button, type Child, h, iconButton } from "./dom.ts";
import { t } from "./words.ts";

let dialogsMade = 0;

/** A modal dialog, which removes itself when it closes. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const id = `dialog-${++dialogsMade}`;
  const close = iconButton("close", t("close"), () => dialog.close());
  const heading = h("header", {}, h("h2", { id }, title), close);
  const dialog = h("dialog", { class: "modal", "aria-labelledby": id }, heading, ...content);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A dialog that has to be fetched first asks this, or a double tap would open it twice. */
export function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll<HTMLDialogElement>("dialog.modal")) dialog.close();
}

export interface Question {
  title: string;
  text?: string;
  yes: string;
  no?: string;
  /** Takes the question away, which counts as no. */
  signal?: AbortSignal;
}

export function ask({ title, text, yes, no = t("cancel"), signal }: Question): Promise<boolean> {
  const choices = h(
    "footer",
    {},
    button(no, () => dialog.close(), { autofocus: true }),
    button(yes, () => dialog.close("yes"), { class: "primary" }),
  );
  const dialog = openDialog(title, text && h("p", {}, text), choices);
  signal?.addEventListener("abort", () => dialog.close());
  return new Promise((answer) => {
    dialog.addEventListener("close", () => answer(dialog.returnValue === "yes"));
  });
}
