import type { Scene } from "../../engine/calls.ts";
import type { Change, Session } from "../../match/session.ts";
import { resultOf } from "../../services/games.ts";
import { announce, notify } from "../../services/notices.ts";
import { playSound } from "../../services/sound.ts";
import { sentences } from "../../services/words.ts";
import { showNews } from "./toast.ts";

/** Says a change aloud, and sounds it. `prompt` is what the player should do next. */
export function narrate(
  session: Session,
  { news, unlogged, isFresh }: Change,
  scene: Scene,
  prompt: string,
): void {
  const { outcome } = session.status;
  const words = unlogged ? [...unlogged, ...news.flatMap((entry) => entry.words)] : scene.words;
  const last = outcome && news.length > 0 ? resultOf(session.summary) : prompt;
  announce(sentences([...words.map(session.say), last]));
  const secrets = scene.isPresent && !outcome ? session.privateNews(scene) : [];
  // The player who has just been handed the device may have had news while it was away.
  if (secrets.length > 0 && !unlogged) showNews(sentences(secrets));
  if (isFresh && !document.hidden) playSound(scene.sound);
  const answer = unlogged?.find(({ key }) => /^event\.take/.test(key));
  if (answer && session.status.room) notify("refused", session.say(answer));
  // A computer answers with no dialog, so its refusal would be easy to miss.
  const refusal = news.find(({ declinesDraw }) => declinesDraw);
  if (refusal && session.humans.length === 1)
    notify("refused", sentences(refusal.words.map(session.say)));
}
