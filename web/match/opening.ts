import type { Engine } from "../engine/engine.ts";
import type { Save } from "../services/storage/saves.ts";
import { Problem } from "../services/words.ts";

/** Makes a saved match the engine's open one. */
export function openInEngine(engine: Engine, { record, drafts, followers }: Save): void {
  const now = performance.now();
  const { isDrafting, actors } = engine.call("open", { record, followers, now });
  if (!isDrafting || !drafts) return;
  for (const seat of actors) {
    const move = drafts[seat];
    try {
      if (move)
        engine.call("request", {
          message: { type: "request", kind: "draft", seat, decision: 0, move },
          now,
        });
    } catch (error) {
      // A draft that no longer fits is no reason to keep the match shut.
      if (!(error instanceof Problem)) throw error;
    }
  }
}
