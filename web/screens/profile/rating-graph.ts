import { h, svg } from "../../services/dom.ts";
import type { Game } from "../../services/listing.ts";
import type { Rating } from "../../services/ratings.ts";
import { t } from "../../services/words.ts";

/** The rating after each match, with a rule across it for each level that is near. */
export function ratingGraph({ ratings: levels = {} }: Game, history: Rating[]): HTMLElement {
  const margin = 120;
  const values = history.map(({ rating }) => Math.round(rating));
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const y = (value: number): number =>
    (100 * (most + margin - value)) / (most - least + 2 * margin);
  const line = values
    .map((value, at) => `${at ? "L" : "M"}${(100 * at) / (values.length - 1)} ${y(value)}`)
    .join("");
  const near = Object.entries(levels).filter(([, rating]) => y(rating) > 4 && y(rating) < 96);
  const labels = near.map(([level, rating]) => {
    const label = h("small", {}, t(`level.${level}`));
    label.style.top = `${y(rating)}%`;
    return label;
  });
  const summary = t("review.summary", {
    first: values[0] ?? 0,
    least,
    most,
    last: values.at(-1) ?? 0,
  });
  return h(
    "div",
    { class: "plot", role: "img", "aria-label": summary },
    svg(
      "svg",
      { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
      ...near.map(([, rating]) => svg("path", { class: "middle", d: `M0 ${y(rating)}H100` })),
      svg("path", { class: "area", d: `${line}V100H0Z` }),
      svg("path", { class: "line", d: line }),
    ),
    ...labels,
  );
}
