// Reactions, and pointing at the board. There is no chat.

import type { RoomMessage, Spots } from "../../engine/calls.ts";
import { openDialog } from "../../services/dialog.ts";
import { button, h, part } from "../../services/dom.ts";
import type { Game } from "../../services/listing.ts";
import { announce } from "../../services/notices.ts";
import { t } from "../../services/words.ts";

/** As in src/match/online/orders.cpp. */
const reactions = ["hello", "good-move", "oops", "thinking", "thanks", "good-game"];
const isPlace = ({ places = "" }: Game, name: string): boolean =>
  new RegExp(`^(${places})$`).test(name);
const timeShown = 4000;

function flash(element: HTMLElement, inside: HTMLElement): void {
  inside.append(element);
  setTimeout(() => element.remove(), timeShown);
}

export function showReaction(name: string, what: string): void {
  if (reactions.includes(what))
    flash(h("p", {}, h("bdi", {}, name), `: ${t(`react.${what}`)}`), part("reactions"));
}

export function showPointing(game: Game, name: string, what: string, spots: Spots): void {
  if (!isPlace(game, what)) return;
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
function aim(game: Game, spots: () => Spots, tell: (message: RoomMessage) => void): void {
  const veil = h("div", { class: "aiming" }, h("p", {}, t("online.point.about")));
  veil.addEventListener("click", ({ clientX, clientY }) => {
    veil.remove();
    const distances = Object.entries(spots())
      .filter(([name]) => isPlace(game, name))
      .map(([what, { x, y, width, height }]) => ({
        what,
        away: Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY),
      }));
    const [nearest] = distances.sort((a, b) => a.away - b.away);
    if (nearest) tell({ type: "point", what: nearest.what });
  });
  part("table").append(veil);
}

export function openSignals(
  game: Game,
  spots: () => Spots,
  tell: (message: RoomMessage) => void,
): void {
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
    game.places &&
      !part("table").hidden &&
      h(
        "footer",
        {},
        choice(t("online.point"), () => aim(game, spots, tell)),
      ),
  );
}

export function clearSignals(): void {
  for (const element of document.querySelectorAll(".aiming, .pointed, #reactions > *"))
    element.remove();
}
