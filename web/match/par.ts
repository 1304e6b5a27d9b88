// A daily's par: what the computer scores with the same cards. Only its work is limited, and not
// its time, so every device comes to the same figure.

import type { Engine } from "../engine/engine.ts";
import { dailiesOf, notePar } from "../services/storage/dailies.ts";
import { askCoach } from "./asking.ts";
import { dailyMatch } from "./daily.ts";

interface Try {
  record: string;
  score: number;
  isWon: boolean;
}

/** Each is tried only if those before it lost. */
const players = [
  { level: "hard", percent: 100 },
  { level: "medium", percent: 100 },
  { level: "expert", percent: 25 },
];
const playing = new Map<string, Promise<Try>>();

async function playThrough(
  engine: Engine,
  date: string,
  player: (typeof players)[number],
): Promise<Try> {
  const match = { ...dailyMatch(engine.game.id, date), pack: undefined };
  const { record: start, status } = engine.call("create", { ...match, id: "", seed: "par" });
  const effort = { ...player, seed: "par", ms: 60_000, partners: [] };
  const { signal } = new AbortController();
  for (let record = start; ; ) {
    const { actor, view, outcome } = engine.call("peek", { record });
    if (outcome)
      return { record, score: outcome.scores[0] ?? 0, isWon: outcome.winners.length > 0 };
    const thought = { ...effort, setup: status.setup, pack: undefined, seat: actor, view };
    record += `\n${actor} ${await askCoach({ engine }, "choose", thought, signal)}`;
  }
}

async function bestTry(engine: Engine, date: string): Promise<Try> {
  const tries: Try[] = [];
  for (const player of players) {
    if (!tries.at(-1)?.isWon) tries.push(await playThrough(engine, date, player));
  }
  return tries.reduce((best, one) => (one.score > best.score ? one : best));
}

export function computersTry(engine: Engine, date: string): Promise<Try> {
  const key = `${engine.game.id} ${date}`;
  const attempt = playing.get(key) ?? bestTry(engine, date);
  playing.set(key, attempt);
  attempt.catch(() => playing.delete(key));
  return attempt;
}

export async function parOf(engine: Engine, date: string): Promise<number> {
  const known = dailiesOf(engine.game.id).get(date)?.par;
  if (known !== undefined) return known;
  const { score } = await computersTry(engine, date);
  notePar(engine.game.id, date, score);
  return score;
}
