// A deck's cards from the top, to be put in order by dragging or by keys.

import { button, doubleTapTime, fill, h, iconButton } from "../../services/dom.ts";
import { t } from "../../services/words.ts";
import type { CardSet } from "./calls.ts";
import { cardArt } from "./catalogue.ts";

/** How near the list's edge a drag makes it scroll, and by how much in each frame. */
const scrollMargin = 36;
const scrollStep = 8;

export class DeckOrder {
  readonly element = h("ol", {
    class: "order",
    "aria-label": t("fleets.decks.order"),
    "data-empty": t("fleets.decks.empty"),
  });
  private readonly spoken = h("p", { class: "unseen", "aria-live": "polite" });
  readonly parts = [this.element, this.spoken];
  private cards: string[] = [];
  private lastRemoval = { at: -1, time: 0 };

  constructor(
    private readonly set: CardSet,
    private readonly onChange: (cards: string[]) => void,
  ) {}

  show(cards: string[]): void {
    this.cards = cards;
    fill(this.element, ...cards.map((id, at) => this.rowFor(id, at)));
  }

  private rowFor(id: string, at: number): HTMLElement {
    const card = this.set.cards.find((facts) => facts.id === id);
    const name = card?.name ?? id;
    const isInHand = at < this.set.handSize;
    const grip = button(h("b", {}, String(at + 1)), () => {}, {
      class: "card",
      title: t(isInHand ? "fleets.decks.position.hand" : "fleets.decks.position", {
        card: name,
        number: at + 1,
      }),
      "aria-describedby": "order-help",
    });
    const handle = h("span", { class: "handle", "aria-hidden": "true" });
    grip.append(cardArt(card), " ", h("span", {}, name), handle);
    grip.addEventListener("keydown", (event) => this.followKey(event, at));
    // A finger on the rest of the row scrolls the list.
    grip.addEventListener("pointerdown", (event) => {
      if (event.button === 0 && (event.pointerType === "mouse" || event.target === handle))
        this.drag(event, grip, at);
    });
    const remove = iconButton(
      "close",
      t("fleets.decks.remove", { card: name }),
      ({ detail, timeStamp }) => {
        // The next card slides under the finger.
        const { at: last, time } = this.lastRemoval;
        if (detail > 0 && at === last && timeStamp - time < doubleTapTime) return;
        this.lastRemoval = { at, time: timeStamp };
        this.move(at, undefined);
      },
    );
    return h("li", { class: `${card?.kind ?? ""} ${isInHand ? "in-hand" : ""}` }, grip, remove);
  }

  /** With nowhere to go, the card is removed. */
  private move(from: number, to: number | undefined): void {
    const cards = [...this.cards];
    const taken = cards.splice(from, 1);
    if (to !== undefined) cards.splice(to, 0, ...taken);
    this.onChange(cards);
    const grip =
      this.element.children[Math.min(to ?? from, cards.length - 1)]?.querySelector("button");
    grip?.focus();
    const card = this.set.cards.find(({ id }) => id === taken[0])?.name ?? "";
    this.spoken.textContent =
      to === undefined ? t("fleets.decks.removed", { card }) : (grip?.title ?? "");
  }

  private followKey(event: KeyboardEvent, at: number): void {
    const last = this.cards.length - 1;
    const places: Record<string, number | undefined> = {
      ArrowUp: Math.max(at - 1, 0),
      ArrowDown: Math.min(at + 1, last),
      Home: 0,
      End: last,
      Delete: undefined,
    };
    if (!Object.hasOwn(places, event.key)) return;
    event.preventDefault();
    this.move(at, places[event.key]);
  }

  private drag(start: PointerEvent, grip: HTMLElement, from: number): void {
    const list = this.element;
    const rows = [...list.querySelectorAll("li")];
    const step = rows[0]?.offsetHeight ?? 1;
    const origin = start.clientY + list.scrollTop;
    const dragging = new AbortController();
    const { signal } = dragging;
    let to = from;
    let { clientY } = start;
    // In every frame, since a pointer that rests at the edge sends nothing.
    const follow = (): void => {
      if (signal.aborted) return;
      requestAnimationFrame(follow);
      if (clientY === start.clientY && to === from) return;
      const { top, bottom } = list.getBoundingClientRect();
      if (clientY < top + scrollMargin) list.scrollTop -= scrollStep;
      if (clientY > bottom - scrollMargin) list.scrollTop += scrollStep;
      shift();
    };
    const shift = (): void => {
      const offset = Math.max(
        -from * step,
        Math.min(clientY + list.scrollTop - origin, (rows.length - 1 - from) * step),
      );
      to = from + Math.round(offset / step);
      for (const [at, row] of rows.entries()) {
        const isPassed = at >= Math.min(from, to) && at <= Math.max(from, to);
        const room = isPassed ? Math.sign(from - to) * step : 0;
        row.style.translate = `0 ${at === from ? offset : room}px`;
        row.classList.toggle("dragged", at === from);
      }
    };
    const end = ({ type }: PointerEvent): void => {
      dragging.abort();
      this.move(from, type === "pointerup" ? to : from);
    };
    grip.setPointerCapture(start.pointerId);
    const track = (event: PointerEvent): void => {
      clientY = event.clientY;
      // A right click comes as a move, and calls the drag off.
      if (event.button > 0) end(event);
      else shift();
    };
    grip.addEventListener("pointermove", track, { signal });
    requestAnimationFrame(follow);
    for (const type of ["pointerup", "pointercancel"] as const)
      grip.addEventListener(type, end, { signal });
  }
}
