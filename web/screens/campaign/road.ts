import { button, type Child, h } from "../../services/dom.ts";

export interface Stop {
  state: "passed" | "current" | "ahead";
  label: string;
  badge: Child;
}

const stopsPerRow = 4;

/** The levels on a winding road. `choose` is called at once with the `first`, which counts from 1. */
export function road(stops: Stop[], first: number, choose: (level: number) => void): HTMLElement {
  const press = (level: number): void => {
    for (const [at, item] of items.entries())
      item.firstElementChild?.setAttribute("aria-pressed", String(at + 1 === level));
    choose(level);
  };
  const items = stops.map(({ state, label, badge }, at) => {
    const row = Math.floor(at / stopsPerRow);
    const step = at % stopsPerRow;
    const isBackwards = row % 2 === 1;
    const along = isBackwards ? "left" : "right";
    const way = step === stopsPerRow - 1 ? "down" : along;
    const item = h(
      "li",
      { class: `${state} ${at + 1 < stops.length ? way : ""}` },
      button(String(at + 1), () => press(at + 1), { "aria-label": label }),
      badge,
    );
    item.style.gridArea = `${row + 1} / ${isBackwards ? stopsPerRow - step : step + 1}`;
    return item;
  });
  press(first);
  return h("ol", { class: "map" }, ...items);
}
