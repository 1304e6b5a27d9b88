import { findGame } from "../games.ts";
import type { Phrase } from "../text.ts";
import { playSound } from "./synth.ts";

/** One sound for a move: the first of the game's that any of its events, or their parts, calls for. */
export function soundEvents(game: string, events: Phrase[]): void {
  const parts = events.flatMap(({ args }) => Object.values(args).filter(Array.isArray).flat());
  const keys: string[] = [...events, ...parts].map(({ key }) => key);
  const [name] =
    Object.entries(findGame(game)?.sounds ?? {}).find(([, starts]) =>
      starts.some((start) => keys.some((key) => key.startsWith(`${game}.${start}`))),
    ) ?? [];
  if (name) playSound(name);
}
