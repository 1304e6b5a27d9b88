// A code does not say which game is played, and a guest must know before it can load an engine.

import { Problem } from "../words.ts";
import type { Link } from "./network.ts";

const question = "?game";
const answerStart = "!game ";
const timeToAskAgain = 1000;

/** The host's link, which answers the question and passes all else on. */
export function answering(link: Link, game: string): Link {
  return {
    ...link,
    listen: (onFrame, onClose) =>
      link.listen(
        (frame) => (frame === question ? link.send(answerStart + game) : onFrame(frame)),
        onClose,
      ),
  };
}

/** A host from before the question existed closes the link. */
export function askForGame(link: Link, ended: AbortSignal): Promise<string> {
  const asking = setInterval(() => link.send(question), timeToAskAgain);
  return new Promise<string>((done, fail) => {
    link.listen(
      (frame) => frame.startsWith(answerStart) && done(frame.slice(answerStart.length)),
      () => fail(new Problem("online.refused.version")),
    );
    ended.addEventListener("abort", () => fail(ended.reason));
    link.send(question);
  }).finally(() => clearInterval(asking));
}
