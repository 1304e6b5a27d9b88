import type { Session } from "../../match/session.ts";
import { h } from "../../services/dom.ts";
import { colourOf } from "../../services/games.ts";
import type { ScoreLine } from "../../services/shapes.ts";
import { t } from "../../services/words.ts";

/** Styles write the lines in one after another, by their `--line`. */
export function scorepad(session: Session, lines: ScoreLine[]): HTMLElement {
  const { setup, players, outcome } = session.status;
  const names = players.map((_, seat) => {
    const name = h("th", { scope: "col" }, h("bdi", {}, session.nameOf(seat)));
    name.style.color = colourOf(setup.game, seat);
    return name;
  });
  const rows = lines.map(({ kind, label, values }, index) => {
    const cells = values.map((value, seat) =>
      h("td", { class: outcome?.winners.includes(seat) && "won" }, String(value)),
    );
    const row = h("tr", { class: kind }, h("th", { scope: "row" }, session.say(label)), ...cells);
    row.style.setProperty("--line", String(index));
    return row;
  });
  return h(
    "table",
    { class: "scorepad", "aria-label": t("ending.scorepad") },
    players.length > 1 && h("thead", {}, h("tr", {}, h("td"), ...names)),
    h("tbody", {}, ...rows),
  );
}
