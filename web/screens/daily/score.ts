import type { Game } from "../../services/listing.ts";
import type { Daily } from "../../services/storage/dailies.ts";
import { t } from "../../services/words.ts";

/** A puzzle is scored in moves, and a match in points. */
export function scoreOf(game: Game, { score = 0, par }: Daily): string {
  const scored = t(game.files.dailies ? "daily.moves" : "daily.points", { count: score });
  return par === undefined ? scored : t("daily.score", { score: scored, par });
}
