// The levels that packs add or change. They stand beside the campaign, and count for nothing in it.

import type { Engine } from "../../engine/engine.ts";
import { levelMatch } from "../../match/campaign.ts";
import type { Navigation } from "../../match/navigation.ts";
import { putPackInForce, readPack, sitePackOf } from "../../match/packs.ts";
import { button, type Child, h } from "../../services/dom.ts";
import type { PackChoice } from "../../services/shapes.ts";
import { allKept, gamesIn, nameOfPack } from "../../services/storage/pack-shelf.ts";
import { allOf, say, sentences, t } from "../../services/words.ts";

function rowsOf(
  { game, call }: Engine,
  navigation: Navigation,
  under: PackChoice,
  source?: string,
): HTMLElement[] {
  if (!under.share) return [];
  putPackInForce({ game: game.id, pack: under.share });
  const rows = call("packLevels", { pack: under.share }).map(
    ({ number, title, demands, notes }) => {
      const name = title.key ? say(title) : t("campaign.level", { level: number });
      const play = (): unknown =>
        navigation.start({ ...levelMatch(game.id, number, false), under });
      return h(
        "li",
        {},
        h(
          "div",
          {},
          h("strong", { dir: "auto" }, name),
          !game.stars && h("small", {}, allOf(demands.map((demand) => say(demand)))),
          h(
            "small",
            {},
            sentences([
              ...notes.map((note) => say(note)),
              source && t("packs.level.source", { name: source }),
            ]),
          ),
        ),
        button(t("packs.level.play"), play, {
          "aria-label": t("packs.level.play.named", { name }),
        }),
      );
    },
  );
  putPackInForce();
  return rows;
}

export async function packLevels(engine: Engine, navigation: Navigation): Promise<Child> {
  const rows = rowsOf(engine, navigation, { share: sitePackOf(engine.game.id) });
  for (const { id, pack } of allKept()) {
    if (!gamesIn(pack).includes(engine.game)) continue;
    const { share } = await readPack(engine, JSON.stringify(pack));
    rows.push(...rowsOf(engine, navigation, { kept: id, share }, nameOfPack(pack)));
  }
  return (
    rows.length > 0 &&
    h(
      "section",
      { class: "pack-levels" },
      h("strong", {}, t("packs.levels")),
      h("ul", { class: "saves" }, ...rows),
    )
  );
}
