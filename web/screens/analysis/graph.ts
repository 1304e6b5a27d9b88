import type { Judged } from "../../match/analysis/judging.ts";
import type { Session } from "../../match/session.ts";
import { h, svg } from "../../services/dom.ts";
import { t } from "../../services/words.ts";

type Measure = "chance" | "score" | "lead";

export function measureOf({ engine, status }: Session): Measure {
  if (!engine.game.points) return "chance";
  return status.setup.seats > 1 ? "lead" : "score";
}

function rangeOf(measure: Measure, standings: number[]): [low: number, high: number] {
  if (measure === "chance") return [0, 100];
  const [least, most] = [Math.min(...standings), Math.max(...standings)];
  const round = (value: number): number => 5 * Math.ceil(value / 5 + 0.1);
  if (measure === "score") return [-round(-least), round(most)];
  const reach = round(Math.max(-least, most));
  return [-reach, reach];
}

/** How the match swung, with its mistakes numbered. `moves` is the length of the whole match. */
export function swingGraph(
  measure: Measure,
  judged: Judged[],
  mistakes: Judged[],
  moves: number,
): HTMLElement {
  const points = judged.filter(({ standing }) => standing !== null);
  const standings = points.map(({ standing }) => standing ?? 0);
  const [low, high] = rangeOf(measure, standings.length > 0 ? standings : [0]);
  const x = (point: Judged): number => (100 * (point.moves + 1)) / moves;
  const y = (value: number | null): number => (100 * (high - (value ?? low))) / (high - low);
  const base = y(measure === "score" ? low : (low + high) / 2);
  const line = `M0 ${y(standings[0] ?? low)}${points.map((point) => `L${x(point)} ${y(point.standing)}`).join("")}`;
  const shown = (value: number): string =>
    t(`review.value.${measure}`, { number: Math.round(value) });
  const marks = mistakes.map((mistake, at) => {
    const mark = h("b", { class: "mark" }, String(at + 1));
    mark.style.inset = `${y(mistake.standing)}% auto auto ${x(mistake)}%`;
    return mark;
  });
  const summary = t("review.summary", {
    first: shown(standings[0] ?? 0),
    least: shown(Math.min(...standings, high)),
    most: shown(Math.max(...standings, low)),
    last: shown(standings.at(-1) ?? 0),
  });
  return h(
    "figure",
    { class: "swing" },
    h("figcaption", {}, t(`review.measure.${measure}`)),
    h(
      "div",
      { class: "scale", "aria-hidden": "true" },
      ...[high, (low + high) / 2, low].map((value) => h("small", {}, shown(value))),
    ),
    h(
      "div",
      { class: "plot", role: "img", "aria-label": summary },
      svg(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        svg("path", { class: "middle", d: "M0 50H100" }),
        svg("path", { class: "area", d: `${line}V${base}H0Z` }),
        svg("path", { class: "line", d: line }),
      ),
      h("i", { class: "cursor" }),
      ...marks,
    ),
  );
}
