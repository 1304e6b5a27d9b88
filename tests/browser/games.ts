import { existsSync } from "node:fs";
import { englishOf, games } from "../../tools/games.ts";

export { games };
export const english = englishOf(games);
export const gamesWith = (asset) =>
  games.filter((game) => existsSync(`assets/games/${game}/${asset}`));
