// The band beside the table in which the coach speaks.
import { type Child, fill, h, iconButton, part } from "../dom.ts";
import { announce } from "../notices.ts";
import { t } from "../text.ts";

export interface Remark {
  title: string;
  text?: string;
  tone?: "good" | "bad";
  buttons?: Child[];
  close?: () => void;
}

export function showRemark({ title, text = "", tone, buttons = [], close }: Remark): void {
  const strip = part("coach");
  const hadFocus = strip.contains(document.activeElement);
  const isNew = strip.hidden || strip.querySelector("p")?.textContent !== `${title} ${text}`;
  strip.className = tone ?? "";
  strip.setAttribute("aria-label", t("coach"));
  fill(
    strip,
    h("p", {}, h("strong", {}, title), " ", text),
    h("div", {}, ...buttons, close && iconButton("close", t("dismiss"), close)),
  );
  strip.hidden = false;
  if (isNew) announce(`${title} ${text}`);
  if (hadFocus) strip.querySelector("button")?.focus();
}

export function hideRemark(): void {
  const strip = part("coach");
  if (strip.contains(document.activeElement)) part("canvas").focus({ preventScroll: true });
  strip.hidden = true;
}
