// Players' names, which the browser writes over the canvas, since they may be in any script.

import type { Status } from "../../engine/reports.ts";
import { fill, h, part, placeAt } from "../../services/dom.ts";
import { playerName, playerTitle, sideName } from "../../services/games.ts";
import type { Box } from "../../services/shapes.ts";
import { t } from "../../services/words.ts";

const longestLettered = 16;
/** The table sets letter after letter, from the left, which other scripts do not allow. */
const letterable = /^[ -\u052F\u1E00-\u206F\u3000-\u9FFF\uAC00-\uD7AF\uFF00-\uFFEF]*$/;

/** What the table's own sentences call each player. */
export function letterableNames({ setup: { game }, players }: Status): string[] {
  return players.map((_, seat) => {
    const name = playerName(game, players, seat).normalize();
    if (!letterable.test(name)) return sideName(game, seat);
    return name.length > longestLettered ? `${name.slice(0, longestLettered - 1)}…` : name;
  });
}

export class NameTags {
  /** By seat: what it may be called, the longest first. */
  private names: string[][] = [];
  private shown = "";

  set({ setup: { game }, players }: Status): void {
    this.names = players.map(({ kind, name }, seat) => [
      playerTitle(game, players, seat),
      playerName(game, players, seat),
      ...(name || kind === "human" ? [] : [t(`level.${kind}`)]),
      name || String(seat + 1),
    ]);
  }

  place(roomOf: (seat: number) => Box | undefined, zoom: number): void {
    const boxes = this.names.map((_, seat) => roomOf(seat));
    // Measuring text costs more than the rest of a frame.
    const key = JSON.stringify([this.names, boxes, document.fonts.status]);
    if (key === this.shown) return;
    this.shown = key;
    fill(part("names"));
    for (const [seat, box] of boxes.entries()) {
      const words = h("bdi");
      const tag = part("names").appendChild(h("span", { hidden: !box }, words));
      if (!box) continue;
      const size =
        box.height < 16 * zoom || box.width < 100 * zoom ? 12 : box.width < 150 * zoom ? 14 : 16;
      placeAt(tag, box);
      Object.assign(tag.style, { lineHeight: tag.style.height, fontSize: `${size * zoom}px` });
      for (const name of this.names[seat] ?? []) {
        words.textContent = name;
        if (tag.scrollWidth <= tag.clientWidth) break;
      }
    }
  }
}
