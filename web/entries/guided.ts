// The screens that a guide leads, each fetched when it is wanted: lessons, puzzles and analyses.

import type { Engine } from "../engine/engine.ts";
import { dailyDate } from "../match/daily.ts";
import type { Guide } from "../match/guide.ts";
import type { Navigation } from "../match/navigation.ts";
import { putPackInForce, readyEngine } from "../match/packs.ts";
import type { Destination } from "../services/address.ts";
import { packIn } from "../services/storage/packs.ts";
import { later } from "../services/words.ts";

export type GuidedPlace = Extract<
  Destination,
  { kind: "puzzle" | "lesson" | "analysis" | "daily" }
>;

async function fetchGuide(
  place: GuidedPlace,
  navigation: Navigation,
  ended: AbortSignal,
): Promise<[Engine, Guide]> {
  if (place.kind === "analysis")
    return (await later(import("../screens/analysis/board.ts"))).analysisGuide(
      place.source,
      navigation,
      ended,
    );
  const engine = await readyEngine(place.game);
  if (place.kind === "lesson")
    return [
      engine,
      await (await later(import("../screens/coach/lessons.ts"))).lessonGuide(
        engine.game,
        navigation,
      ),
    ];
  const { dailyPuzzle, numberedPuzzle } = await later(import("../screens/puzzles/occasions.ts"));
  return [
    engine,
    await (place.kind === "daily"
      ? dailyPuzzle(engine, dailyDate(place.date), navigation)
      : numberedPuzzle(engine, place.number, navigation)),
  ];
}

/** Leaves the guide's match open in its engine. */
export async function openGuided(
  place: GuidedPlace,
  navigation: Navigation,
  ended: AbortSignal,
): Promise<[Engine, Guide]> {
  const [engine, guide] = await fetchGuide(place, navigation, ended);
  ended.throwIfAborted();
  const pack = packIn(guide.record);
  putPackInForce({ game: guide.game, pack, ...(!pack && { isGuided: true }) });
  engine.call("open", { record: guide.record, now: performance.now() });
  return [engine, guide];
}
