// Building elements. Strings always become text nodes, never markup.

import type { Box } from "./shapes.ts";

/** Milliseconds within which a second press is taken for half of the first. */
export const doubleTapTime = 400;

export type Child = Node | string | false | undefined;
type Attributes = Record<string, string | boolean | undefined>;

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "string" || value) element.setAttribute(name, value === true ? "" : value);
  }
  fill(element, ...children);
  return element;
}

export function svg(
  tag: string,
  attributes: Record<string, string>,
  ...children: Node[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
}

let lastClicked: EventTarget | null = null;

/** The second half of a double click, on a control that has taken the place of the first's. */
function isStray({ detail, currentTarget }: MouseEvent): boolean {
  const isOnAnother = detail > 1 && currentTarget !== lastClicked;
  if (!isOnAnother) lastClicked = currentTarget;
  return isOnAnother;
}

export function button(
  label: Child,
  act: (event: MouseEvent) => unknown,
  attributes: Attributes = {},
): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", (event) => isStray(event) || act(event));
  return element;
}

export const icons = {
  menu: "M4 11 12 4l8 7M6 10v10h12V10",
  text: "M4 6h16M4 12h16M4 18h10",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  result: "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4q0 5 4 5M16 6h4q0 5-4 5M12 14v6M8 20h8",
  first: "M6 5v14M18 5l-7 7 7 7",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  last: "M18 5v14M6 5l7 7-7 7",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  close: "M6 6l12 12M18 6 6 18",
  delete: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  people: "M9 5a3 3 0 1 0 .01 0M3 19q0-5 6-5t6 5M16 5a3 3 0 0 1 0 6M18 14q3 1 3 5",
  react: "M12 3a9 9 0 1 0 .01 0M9 10h.1M15 10h.1M8.5 14.5q3.5 3 7 0",
  tab: "M13 4h7v7M20 4l-9 9M9 6H4v14h14v-5",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  rules: "M12 6Q8 3 3 5v14q5-2 9 1 4-3 9-1V5q-5-2-9 1v14",
  ask: "M12 2.5a9.5 9.5 0 1 0 .01 0M9.3 9.5a2.7 2.7 0 1 1 4 2.4q-1.3.7-1.3 2M12 17v.1",
  more: "M12 4.5v1M12 11.5v1M12 18.5v1",
  sound: "M3 9h4l5-4v14l-5-4H3zM15.5 9q2.5 3 0 6M18.5 6q5 6 0 12",
  pause: "M8 5v14M16 5v14",
  mute: "M3 9h4l5-4v14l-5-4H3zM16 9l5 6M21 9l-5 6",
  settings: "M4 7h8M18 7h2M4 17h2M12 17h8M15 4.5a2.5 2.5 0 1 0 .01 0M9 14.5a2.5 2.5 0 1 0 .01 0",
  undo: "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  replay: "M8 5l11 7-11 7z",
  streak: "M12 3c1 4 6 6 6 12a6 6 0 0 1-12 0c0-2 1-4 3-5 0 2 1 3 2 3 0-4-1-7 1-10z",
  die: "M5 4h14l1 1v14l-1 1H5l-1-1V5zM8.5 8.5h.1M12 12h.1M15.5 15.5h.1",
  export: "M12 4v11M8 11l4 4 4-4M5 20h14",
};

export function iconOf(icon: keyof typeof icons): SVGElement {
  return svg(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: icons[icon] }),
  );
}

/** A button that shows an icon. Styles reveal its label where there is room. */
export function iconButton(
  icon: keyof typeof icons,
  label: string,
  act: (event: MouseEvent) => unknown,
): HTMLButtonElement {
  const element = button(iconOf(icon), act, {
    class: `icon ${icon}`,
    title: label,
    "aria-label": label,
  });
  element.append(h("span", {}, label));
  return element;
}

/** Presses or releases an icon button, and gives it the icon for that. */
export function setPressed(
  control: HTMLElement,
  isPressed: boolean,
  icon: keyof typeof icons,
): void {
  control.setAttribute("aria-pressed", String(isPressed));
  control.querySelector("path")?.setAttribute("d", icons[icon]);
}

/** Focus is moved only where the player already is, so that a frame never takes it unasked. */
export function moveFocusTo(element: HTMLElement): void {
  if (window === parent || document.hasFocus())
    element.focus({ preventScroll: true, focusVisible: false });
}

export function placeAt(element: HTMLElement, box: Box): void {
  Object.assign(element.style, {
    left: `${box.x}px`,
    top: `${box.y}px`,
    width: `${box.width}px`,
    height: `${box.height}px`,
  });
}

/** To the canvas, or to the text view if that is showing. */
export function focusTable(): void {
  const target = part("table").hidden ? part("text-view").querySelector("h2") : part("canvas");
  if (target) moveFocusTo(target);
}

/** An element of the page. */
export function part(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

export function select(
  choices: [value: string, label: string][],
  chosen: string,
  label?: string,
): HTMLSelectElement {
  const options = choices.map(([value, text]) =>
    h("option", { value, selected: value === chosen }, text),
  );
  return h("select", { "aria-label": label }, ...options);
}
