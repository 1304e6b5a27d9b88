// Messages above whichever screen is showing, and words for screen readers.

import { button, h, iconButton, part } from "./dom.ts";
import { Problem, t } from "./words.ts";

export interface Remedy {
  label: string;
  act: () => unknown;
  /** Play cannot go on without it, so its notice cannot be dismissed. */
  isOnlyWayOn?: boolean;
}

const shown = new Map<string, HTMLElement>();

/** Shows a message in place of the last one on the same topic. */
export function notify(topic: string, text: string, ...remedies: Remedy[]): void {
  withdraw(topic);
  const notice = h(
    "div",
    { class: "notice", role: "alert" },
    h("p", {}, text),
    ...remedies.map(({ label, act }, at) => button(label, act, { class: at === 0 && "primary" })),
    !remedies[0]?.isOnlyWayOn && iconButton("close", t("dismiss"), () => withdraw(topic)),
  );
  shown.set(topic, notice);
  part("notices").append(notice);
}

/** A message with a list beneath it. */
export function notifyOfAll(topic: string, text: string, items: string[]): void {
  notify(topic, text);
  shown
    .get(topic)
    ?.querySelector("p")
    ?.append(h("ul", {}, ...items.map((item) => h("li", {}, item))));
}

export function withdraw(...topics: string[]): void {
  for (const topic of topics) {
    shown.get(topic)?.remove();
    shown.delete(topic);
  }
}

const unspoken = new Map<string, string>();

/**
 * All that one change has to say is said together, or each part would cut off the last. Of several
 * on one `topic`, such as the steps of a cursor, only the last is still true.
 */
export function announce(text: string, topic = text): void {
  const isWaiting = unspoken.size > 0;
  unspoken.set(topic, text);
  if (isWaiting) return;
  queueMicrotask(() => {
    part("announcer").replaceChildren(h("p", {}, [...unspoken.values()].join(" ")));
    unspoken.clear();
  });
}

export function messageOf(error: unknown): string {
  if (error instanceof Problem) return error.message;
  console.error(error);
  return t("problem.internal", { detail: String(error) });
}
