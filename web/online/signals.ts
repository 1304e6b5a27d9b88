// Reactions, and pointing at the board. There is no chat.
import { openDialog } from "../dialog.ts";
import { button, h, part } from "../dom.ts";
import type { Spots, TableMessage } from "../engine/messages.ts";
import { announce } from "../notices.ts";
import { t } from "../text.ts";

/** As in src/match/online/orders.cpp. */
const reactions = ["hello", "good-move", "oops", "thinking", "thanks", "good-game"];
/** Squares, spaces and worlds. Any other spot's name might tell a secret. */
const place = /^(\d\.|[a-pAB])\d{1,2}$/;
const timeShown = 4000;

function flash(element: HTMLElement, inside: HTMLElement): void {
  inside.append(element);
  setTimeout(() => element.remove(), timeShown);
}

export function showReaction(name: string, what: string): void {
  if (reactions.includes(what))
    flash(h("p", {}, h("bdi", {}, name), `: ${t(`react.${what}`)}`), part("reactions"));
}

export function showPointing(name: string, what: string, spots: Spots): void {
  if (!place.test(what)) return;
  announce(t("online.points", { name, place: what }));
  const spot = spots[what];
  if (!spot || part("table").hidden) return;
  const ring = h("div", { class: "pointed" }, h("bdi", {}, name));
  const { left, top } = part("table").getBoundingClientRect();
  Object.assign(ring.style, {
    left: `${spot.x + spot.width / 2 - left}px`,
    top: `${spot.y + spot.height / 2 - top}px`,
  });
  flash(ring, part("table"));
}

/** The next press on the table names a place, and plays nothing. */
function aim(spots: () => Spots, tell: (message: TableMessage) => void): void {
  const veil = h("div", { class: "aiming" }, h("p", {}, t("online.point.about")));
  veil.addEventListener("click", ({ clientX, clientY }) => {
    veil.remove();
    const distances = Object.entries(spots())
      .filter(([name]) => place.test(name))
      .map(([what, { x, y, width, height }]) => ({
        what,
        away: Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY),
      }));
    const [nearest] = distances.sort((a, b) => a.away - b.away);
    if (nearest) tell({ type: "point", what: nearest.what });
  });
  part("table").append(veil);
}

export function openSignals(spots: () => Spots, tell: (message: TableMessage) => void): void {
  const choice = (label: string, act: () => void): HTMLElement =>
    button(label, () => {
      dialog.close();
      act();
    });
  const dialog = openDialog(
    t("online.react"),
    h(
      "div",
      { class: "choices" },
      ...reactions.map((what) => choice(t(`react.${what}`), () => tell({ type: "react", what }))),
    ),
    !part("table").hidden &&
      h(
        "footer",
        {},
        choice(t("online.point"), () => aim(spots, tell)),
      ),
  );
}

export function clearSignals(): void {
  for (const element of document.querySelectorAll(".aiming, .pointed, #reactions > *"))
    element.remove();
}
