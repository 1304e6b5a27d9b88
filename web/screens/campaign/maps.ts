import type { Navigation } from "../../match/navigation.ts";
import { readyEngine } from "../../match/packs.ts";
import { isDialogOpen } from "../../services/dialog.ts";
import { showLevelMap } from "./level-map.ts";
import { showMissionMap } from "./mission-map.ts";
import { packLevels } from "./pack-levels.ts";

export async function showCampaign(game: string, navigation: Navigation): Promise<void> {
  const engine = await readyEngine(game);
  const extra = await packLevels(engine, navigation);
  if (!isDialogOpen())
    await (engine.game.stars ? showMissionMap : showLevelMap)(engine, navigation, extra);
}
