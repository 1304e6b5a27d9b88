// Building elements. Strings always become text nodes, never markup.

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

export function button(
  label: Child,
  act: () => unknown,
  attributes: Attributes = {},
): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", act);
  return element;
}

const icons = {
  menu: "M4 11 12 4l8 7M6 10v10h12V10",
  text: "M4 6h16M4 12h16M4 18h10",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  help: "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3M12 19v.1",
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
  export: "M12 4v11M8 11l4 4 4-4M5 20h14",
};

/** A button that shows an icon. Styles reveal its label where there is room. */
export function iconButton(
  icon: keyof typeof icons,
  label: string,
  act: () => unknown,
): HTMLButtonElement {
  const picture = svg(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: icons[icon] }),
  );
  const element = button(picture, act, {
    class: `icon ${icon}`,
    title: label,
    "aria-label": label,
  });
  element.append(h("span", {}, label));
  return element;
}

/** Focus is moved only where the player already is, so that a frame never takes it unasked. */
export function moveFocusTo(element: HTMLElement): void {
  if (window === parent || document.hasFocus())
    element.focus({ preventScroll: true, focusVisible: false });
}

/** An element of the page. */
export function part(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}
