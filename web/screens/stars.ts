import { h } from "../services/dom.ts";
import { t } from "../services/words.ts";

/** So many of three. */
export function stars(count: number): HTMLElement {
  const shown = [1, 2, 3].map((at) => h("i", { class: at <= count ? "star" : "star missing" }));
  return h(
    "span",
    { class: "stars", role: "img", "aria-label": t("mission.stars", { count }) },
    ...shown,
  );
}
