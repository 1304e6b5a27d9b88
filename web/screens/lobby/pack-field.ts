// In the set-up dialog: one of the player's packs, in place of what the site has.

import { loadEngine } from "../../engine/engine.ts";
import { readKept } from "../../match/packs.ts";
import { type Child, fill, h, select } from "../../services/dom.ts";
import type { Game } from "../../services/listing.ts";
import { messageOf } from "../../services/notices.ts";
import type { PackChoice } from "../../services/shapes.ts";
import { allKept, gamesIn, nameOfPack } from "../../services/storage/pack-shelf.ts";
import { t } from "../../services/words.ts";

/** Nothing for a player who has no pack for this game. */
export function packField(
  game: Game,
  onChoice: (under?: PackChoice, listed?: Record<string, string[]>) => void,
): Child {
  const packs = allKept()
    .filter(({ pack }) => gamesIn(pack).includes(game))
    .map(({ id, pack }): [string, string] => [id, nameOfPack(pack)]);
  if (packs.length === 0) return false;
  const control = select([["", t("packs.none")], ...packs], "");
  const fault = h("p", { class: "fault", role: "alert" });
  control.addEventListener("change", async () => {
    const kept = control.value;
    fill(fault);
    if (!kept) return onChoice();
    // Start may be pressed before the pack has been read.
    onChoice({ kept });
    try {
      const { share, choices } = await readKept(await loadEngine(game.id), kept);
      if (control.value === kept) onChoice({ kept, share }, choices);
    } catch (error) {
      fill(fault, messageOf(error));
    }
  });
  return h("div", {}, h("label", {}, t("packs.choose"), control), fault);
}
