import { loadEngine } from "../../engine/engine.ts";
import type { Navigation } from "../../match/navigation.ts";
import { isDialogOpen } from "../../services/dialog.ts";
import { showLevelMap } from "./level-map.ts";
import { showMissionMap } from "./mission-map.ts";

export async function showCampaign(game: string, navigation: Navigation): Promise<void> {
  const engine = await loadEngine(game);
  if (!isDialogOpen())
    await (engine.game.stars ? showMissionMap : showLevelMap)(engine, navigation);
}
