import { addSpareEntry } from "./back.ts";
import { button, type Child, h, iconButton } from "./dom.ts";
import { t } from "./words.ts";

let dialogsMade = 0;

/** Has a `change` whenever a dialog has opened or closed. */
export const dialogChanges = new EventTarget();
const tellOfChange = (): boolean => dialogChanges.dispatchEvent(new Event("change"));

/** A modal dialog, which removes itself when it closes. */
export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const id = `dialog-${++dialogsMade}`;
  const close = iconButton("close", t("close"), () => dialog.close());
  const heading = h("header", {}, h("h2", { id }, title), close);
  const dialog = h("dialog", { class: "modal", "aria-labelledby": id }, heading, ...content);
  dialog.addEventListener("close", () => {
    dialog.remove();
    tellOfChange();
  });
  // One that has just closed stays until its event comes, and may have the ids of this one.
  for (const closed of document.querySelectorAll("dialog.modal:not([open])")) closed.remove();
  document.body.append(dialog);
  dialog.showModal();
  addSpareEntry();
  // Its opener may be in the middle of a change itself.
  queueMicrotask(tellOfChange);
  return dialog;
}

/** A dialog that has to be fetched first asks this, or a double tap would open it twice. */
export function isDialogOpen(): boolean {
  return document.querySelector("dialog[open]") !== null;
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll<HTMLDialogElement>("dialog.modal")) dialog.close();
}

export function closeTopDialog(): void {
  [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1)?.close();
  if (isDialogOpen()) addSpareEntry();
}

interface Asking {
  title: string;
  text?: string;
  /** Goes between the text and the answers. */
  form?: Child;
  /** Takes the question away, unanswered. */
  signal?: AbortSignal;
}

export interface Answer<Value> {
  label: string;
  value: Value;
  isPrimary?: boolean;
}

/** The first answer has the focus. Undefined if the dialog is closed without one. */
export function choose<Value>(
  { title, text, form, signal }: Asking,
  answers: Answer<Value>[],
): Promise<Value | undefined> {
  const buttons = answers.map(({ label, isPrimary }, at) =>
    button(h("bdi", {}, label), () => dialog.close(String(at)), {
      class: isPrimary && "primary",
      autofocus: at === 0,
    }),
  );
  const dialog = openDialog(title, text && h("p", {}, text), form, h("footer", {}, ...buttons));
  signal?.addEventListener("abort", () => dialog.close());
  return new Promise((answer) => {
    dialog.addEventListener("close", () =>
      answer(answers[Number(dialog.returnValue || -1)]?.value),
    );
  });
}

export async function ask(question: Asking & { yes: string; no?: string }): Promise<boolean> {
  const answers = [
    { label: question.no ?? t("cancel"), value: false },
    { label: question.yes, value: true, isPrimary: true },
  ];
  return (await choose(question, answers)) ?? false;
}
