import type { Scene } from "../../engine/calls.ts";
import type { Change, Session } from "../../match/session.ts";
import { resultOf } from "../../services/games.ts";
import { announce, notify } from "../../services/notices.ts";
import { playSound } from "../../services/sound.ts";
import { sentences } from "../../services/words.ts";

/** Says a change aloud, and sounds it. `prompt` is what the player should do next. */
export function narrate(
  session: Session,
  { news, unlogged, isFresh }: Change,
  scene: Scene,
  prompt: string,
): void {
  const { outcome, setup, players } = session.status;
  const words = unlogged ? [...unlogged, ...news.flatMap((entry) => entry.words)] : scene.words;
  const last =
    outcome && news.length > 0 ? resultOf({ game: setup.game, players, outcome }) : prompt;
  announce(sentences([...words.map(session.say), last]));
  if (isFresh && !document.hidden) playSound(scene.sound);
  // A computer answers with no dialog, so its refusal would be easy to miss.
  const refusal = news.find(({ declinesDraw }) => declinesDraw);
  if (refusal && session.humans.length === 1)
    notify("refused", sentences(refusal.words.map(session.say)));
}
