// The band beside the table in which the coach speaks.

import { type Child, fill, focusTable, h, iconButton, part } from "../../services/dom.ts";
import { announce } from "../../services/notices.ts";
import { t } from "../../services/words.ts";

export interface Remark {
  title: string;
  text?: string;
  tone?: "good" | "bad";
  /** Which step of a lesson it is, and of how many. */
  step?: [number, number];
  buttons?: Child[];
  close?: () => void;
}

export function showRemark({ title, text = "", tone, step, buttons = [], close }: Remark): void {
  const strip = part("coach");
  const hadFocus = strip.contains(document.activeElement);
  const isNew =
    strip.hidden ||
    strip.querySelector("p")?.textContent !== title + t("language.sentence-gap") + text;
  strip.className = tone ?? "";
  strip.setAttribute("aria-label", t("coach"));
  fill(
    strip,
    step &&
      h("progress", {
        value: String(step[0]),
        max: String(step[1]),
        "aria-label": t("lesson.step", { number: step[0], all: step[1] }),
      }),
    h("p", {}, h("strong", {}, title), t("language.sentence-gap"), text),
    h("div", {}, ...buttons, close && iconButton("close", t("dismiss"), close)),
  );
  strip.hidden = false;
  if (isNew) announce(`${title} ${text}`);
  if (hadFocus) strip.querySelector("button")?.focus();
}

export function hideRemark(): void {
  const strip = part("coach");
  if (strip.contains(document.activeElement)) focusTable();
  strip.hidden = true;
  fill(strip);
}
