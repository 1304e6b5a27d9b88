import type { Status } from "../engine/messages.ts";
import { findSave, keyOf, parseSave, type Save, saveOf, writeSave } from "./saves.ts";
import { askToPersist, prefix, type WriteResult } from "./store.ts";

/** The right to write one match. The tab that opened it last has it. */
export class Slot {
  private readonly held = new AbortController();

  constructor(
    private readonly id: string,
    private revision: number,
    private readonly onLost: () => void,
  ) {
    const { signal } = this.held;
    const name = prefix + keyOf(id);
    const hold = (): Promise<unknown> =>
      new Promise((release) =>
        signal.aborted ? release(null) : signal.addEventListener("abort", release),
      );
    // Web Locks need a secure page. Without them the revision number alone keeps a stale tab out.
    navigator.locks?.request(name, { steal: true }, hold).catch((error: unknown) => {
      if (error instanceof DOMException && error.name === "AbortError") this.lose();
    });
    addEventListener("storage", ({ key }) => (key === name || key === null) && this.check(), {
      signal,
    });
  }

  write(status: Status, record: string): WriteResult | "lost" {
    if (!this.check()) return "lost";
    const save = saveOf(status, record, ++this.revision);
    const result = writeSave(this.id, save);
    keepInHistory(this.id, result === "saved" ? undefined : save);
    if (status.moves > 0) askToPersist();
    return result;
  }

  release(): void {
    this.held.abort();
  }

  private check(): boolean {
    if (findSave(this.id)?.save?.revision !== this.revision) this.lose();
    return !this.held.signal.aborted;
  }

  private lose(): void {
    if (this.held.signal.aborted) return;
    this.release();
    this.onLost();
  }
}

/** The tab's history entry survives a reload, so it holds what storage would not. */
function keepInHistory(id: string, save: Save | undefined): void {
  if (!save && !history.state) return;
  try {
    history.replaceState(save ? { id, raw: JSON.stringify(save) } : null, "");
  } catch {
    // Browsers ration these calls. The player has been told that the match is not being saved.
  }
}

export function recoverFromHistory(id: string): void {
  const kept = history.state?.id === id ? parseSave(history.state.raw) : undefined;
  const stored = findSave(id);
  if (kept && (!stored || (stored.save && stored.save.revision < kept.revision)))
    writeSave(id, kept);
}
