// The canvas's pointer and keys. Everything that the table does not use stays the browser's.

import type { PointerChange } from "../../engine/calls.ts";
import { nameOfKey } from "../../services/keys.ts";
import { isFramed } from "../../services/settings.ts";
import type { Box } from "../../services/shapes.ts";

const gameKeys = new Set([
  "ArrowLeft",
  "ArrowRight",
  "ArrowUp",
  "ArrowDown",
  "Enter",
  " ",
  "Escape",
  "f",
  "u",
  "r",
]);

export interface InputListener {
  point(kind: PointerChange, x: number, y: number, isTouch: boolean): void;
  key(name: string): void;
  /** Those that the open game uses, besides every table's. */
  ownKeys(): string[];
  /** Where a finger would drag something, from the canvas's corner. */
  grips(): Box[];
  /** While it does, a right click arrives as the key `RightClick`. */
  usesRightClick(): boolean;
}

function letThePageScroll(canvas: HTMLElement, listener: InputListener): void {
  canvas.style.touchAction = "pan-y";
  const keepIfGripping = (event: TouchEvent): void => {
    const corner = canvas.getBoundingClientRect();
    const { clientX = 0, clientY = 0 } = event.touches[0] ?? {};
    const [x, y] = [clientX - corner.x, clientY - corner.y];
    const holds = (box: Box): boolean =>
      x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
    if (event.cancelable && listener.grips().some(holds)) event.preventDefault();
  };
  canvas.addEventListener("touchstart", keepIfGripping, { passive: false });
}

export function listenForInput(canvas: HTMLElement, listener: InputListener): void {
  let pressing: number | undefined;
  /** A right click has ended the last press, and its menu is not wanted. */
  let hasCalledOff = false;
  const send = (kind: PointerChange, event: PointerEvent): void => {
    const box = canvas.getBoundingClientRect();
    listener.point(
      kind,
      event.clientX - box.left,
      event.clientY - box.top,
      event.pointerType !== "mouse",
    );
  };
  const end = (kind: PointerChange, event: PointerEvent): void => {
    pressing = undefined;
    send(kind, event);
  };

  if (isFramed) letThePageScroll(canvas, listener);
  // A second finger anywhere on the page means a pinch or a slip, not a move.
  addEventListener("pointerdown", (event) => pressing !== undefined && end("cancel", event), true);
  canvas.addEventListener("pointerdown", (event) => {
    hasCalledOff = false;
    if (!event.isPrimary || event.button !== 0) return;
    pressing = event.pointerId;
    canvas.setPointerCapture(pressing);
    canvas.focus({ preventScroll: true, focusVisible: false });
    send("down", event);
  });
  canvas.addEventListener("pointermove", (event) => {
    // A second button of the mouse comes as a move.
    if (event.pointerId === pressing && event.button > 0) {
      hasCalledOff = true;
      end("cancel", event);
      return;
    }
    const hovers = pressing === undefined && event.pointerType === "mouse";
    if (hovers || event.pointerId === pressing) send("move", event);
  });
  canvas.addEventListener("pointerup", (event) => event.pointerId === pressing && end("up", event));
  for (const type of ["pointercancel", "lostpointercapture"] as const) {
    canvas.addEventListener(type, (event) => event.pointerId === pressing && end("cancel", event));
  }
  canvas.addEventListener("pointerleave", (event) => {
    if (pressing === undefined && event.pointerType === "mouse") send("leave", event);
  });
  // A dialog that a tap opens would otherwise receive that same tap's late click.
  canvas.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  canvas.addEventListener("contextmenu", (event) => {
    if (hasCalledOff || listener.usesRightClick()) event.preventDefault();
    // A long touch asks for the menu too, in the middle of a slide.
    if (!hasCalledOff && pressing === undefined && listener.usesRightClick())
      listener.key("RightClick");
  });
  canvas.addEventListener("keydown", (event) => takeKey(event, listener));
}

/** Returns whether the key is the table's. */
export function takeKey(event: KeyboardEvent, listener: InputListener): boolean {
  const name = nameOfKey(event);
  const isOurs = gameKeys.has(name) || listener.ownKeys().includes(name);
  if (event.ctrlKey || event.metaKey || event.altKey || !isOurs) return false;
  event.preventDefault();
  if (!event.repeat || name.startsWith("Arrow")) listener.key(name);
  return true;
}
