// Sets up a position on the table itself: pieces are dragged on, about and off, or put by name.

import type { Editing } from "../../screens/analysis/position.ts";
import { button, h, part, select } from "../../services/dom.ts";
import { sideName } from "../../services/games.ts";
import { t } from "../../services/words.ts";

/** A position's letters, with Gold's first. */
const letters = [..."SHDWLEshdwle"];
const kinds = ["spore", "hatchling", "drake", "wyrm", "leviathan", "elder"];
const pictureSide = 40;

function pictureOf({ session }: Editing, letter: string): HTMLElement {
  const at = letters.indexOf(letter);
  const side = String(Math.ceil(pictureSide * devicePixelRatio));
  const sheet = h("canvas", { width: side, height: side, "aria-hidden": "true" });
  void session.engine.pictures.paint(
    sheet,
    `${at < kinds.length ? "gold" : "azure"}-${kinds[at % kinds.length]}`,
    undefined,
  );
  return sheet;
}

/** Undefined off the board. */
function spaceAt({ spots }: Editing, { clientX, clientY }: PointerEvent): string | undefined {
  const spaces = Object.entries(spots())
    .filter(([name]) => /^\d\.\d+$/.test(name))
    .map(([name, { x, y, width, height }]) => ({
      name,
      reach: 2 * width,
      distance: Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY),
    }));
  const [nearest] = spaces.sort((a, b) => a.distance - b.distance);
  return nearest && nearest.distance < nearest.reach ? nearest.name : undefined;
}

export function openEditor(editing: Editing): HTMLElement {
  const { signal } = editing;
  const pieces = (): string[] => editing.position().split(" ").slice(1);
  const letterOn = (space: string | undefined): string | undefined =>
    pieces().find((piece) => piece.slice(1) === space)?.[0];
  let inHand: string | undefined;

  /** A side has one spore, so a new one takes the old one's place. */
  function change(from: string | undefined, letter?: string, to?: string): Promise<void> {
    const isSpore = letter?.toLowerCase() === "s" && to !== undefined;
    const kept = pieces().filter(
      (piece) => ![from, to].includes(piece.slice(1)) && !(isSpore && piece[0] === letter),
    );
    return editing.setPosition(
      [mover.value, ...kept, ...(letter && to ? [letter + to] : [])].join(" "),
    );
  }

  function drag(start: PointerEvent, letter: string, from?: string): void {
    const ghost = h("div", { class: "dragged" }, pictureOf(editing, letter));
    const dragging = new AbortController();
    const follow = ({ clientX, clientY }: PointerEvent): void => {
      document.body.append(ghost);
      ghost.style.translate = `${clientX}px ${clientY}px`;
    };
    const drop = (end: PointerEvent): void => {
      dragging.abort();
      const hasMoved = Math.hypot(end.clientX - start.clientX, end.clientY - start.clientY) > 6;
      const to = spaceAt(editing, end);
      if (hasMoved && (from || to)) void change(from, letter, to);
      else if (from && inHand) void change(from, inHand === letter ? undefined : inHand, from);
    };
    dragging.signal.addEventListener("abort", () => ghost.remove());
    addEventListener("pointermove", follow, { signal: dragging.signal });
    addEventListener("pointerup", drop, { signal: dragging.signal });
    addEventListener("pointercancel", () => dragging.abort(), { signal: dragging.signal });
  }

  const palette = letters.map((letter, at) => {
    const name = t("dragons.editor.piece", {
      side: sideName("dragons", Math.floor(at / kinds.length)),
      piece: t(`dragons.${kinds[at % kinds.length]}`),
    });
    const pick = (): void => {
      inHand = inHand === letter ? undefined : letter;
      for (const [index, one] of palette.entries())
        one.setAttribute("aria-pressed", String(letters[index] === inHand));
    };
    const control = button(pictureOf(editing, letter), pick, {
      "aria-label": name,
      title: name,
      "aria-pressed": "false",
    });
    control.addEventListener("pointerdown", (event) => drag(event, letter));
    return control;
  });

  const sheet = h("div", { class: "editing-sheet" });
  sheet.addEventListener("pointerdown", (event) => {
    const space = spaceAt(editing, event);
    const letter = letterOn(space);
    if (letter) drag(event, letter, space);
    else if (inHand && space) void change(undefined, inHand, space);
  });
  part("table").append(sheet);
  signal.addEventListener("abort", () => sheet.remove());

  const sides = [0, 1].map((seat): [string, string] => [
    String(seat),
    t("dragons.editor.mover", { side: sideName("dragons", seat) }),
  ]);
  const mover = select(sides, editing.position()[0] ?? "0", t("analysis.mover"));
  mover.addEventListener("change", () => void change(undefined));
  const space = h("input", {
    placeholder: "5.9",
    inputmode: "decimal",
    "aria-label": t("dragons.editor.space"),
  });
  const typed = (): string => space.value.trim().replace(",", ".");
  const put = button(t("dragons.editor.put"), () => change(typed(), inHand, typed()));
  return h(
    "div",
    { class: "editor" },
    h("div", { class: "palette" }, ...palette),
    h("small", {}, t("dragons.editor.about")),
    h("div", { class: "by-name" }, mover, space, put),
  );
}
