import type { Session } from "../../match/session.ts";
import { comfort } from "../../services/comfort.ts";
import { h, part } from "../../services/dom.ts";
import { isSet } from "../../services/games.ts";
import { findGame } from "../../services/listing.ts";
import { playSound } from "../../services/sound.ts";

const scraps = 64;
const timeToFall = 3400;

/** How a finished match went for the people at this device. */
export function fortuneOf({
  status: { outcome, players, setup },
  humans,
}: Session): "win" | "lose" | "draw" {
  if (!outcome || outcome.draw || humans.length === 0) return "draw";
  // A game alone for points has no winner unless there is something to pass.
  const isFreePlay = players.length === 1 && outcome.scorepad && !isSet(setup.options.level);
  return isFreePlay || outcome.winners.some((seat) => humans.includes(seat)) ? "win" : "lose";
}

export function markTheEnd(session: Session): void {
  const fortune = fortuneOf(session);
  playSound(fortune);
  if (fortune !== "win" || !comfort.allowsMotion) return;
  const colours = [...(findGame(session.status.setup.game)?.colours ?? []), "#ffc24d", "#ff6ad5"];
  const confetti = Array.from({ length: scraps }, (_, at) => {
    const scrap = h("i");
    scrap.style.background = colours[at % colours.length] ?? "";
    for (const name of ["--across", "--up", "--spin"])
      scrap.style.setProperty(name, String(Math.random()));
    return scrap;
  });
  const shower = part("stage").appendChild(h("div", { class: "confetti" }, ...confetti));
  setTimeout(() => shower.remove(), timeToFall);
}
