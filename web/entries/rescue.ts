// After an internal error the player keeps the match, and can export it for a bug report.

import { exportSaved } from "../match/files.ts";
import { messageOf, notify } from "../services/notices.ts";
import { findSave } from "../services/storage/saves.ts";
import { Problem, sentences, t } from "../services/words.ts";

/** `openMatch` gives the id of the match that is being played, if any. */
export function watchForErrors(openMatch: () => string | undefined): void {
  let last: unknown;
  const rescue = (error: unknown): void => {
    // Browsers report harmless things without an Error, and a crashed engine repeats its own.
    if (!(error instanceof Error) || error === last) return;
    last = error;
    if (error instanceof Problem) {
      notify("refused", error.message);
      return;
    }
    const saved = findSave(openMatch() ?? "");
    const remedies = [{ label: t("rescue.reload"), act: () => location.reload() }];
    if (saved) remedies.push({ label: t("saves.export"), act: () => void exportSaved(saved) });
    notify("rescue", sentences([messageOf(error), saved && t("rescue.saved")]), ...remedies);
  };
  addEventListener("error", ({ error }) => rescue(error));
  addEventListener("unhandledrejection", ({ reason }) => rescue(reason));
}
