import type { Status } from "../engine/reports.ts";
import {
  findSave,
  keyOf,
  type Save,
  type Sharing,
  saveFormat,
  writeSave,
} from "../services/storage/saves.ts";
import { askToPersist, prefix, type WriteResult } from "../services/storage/store.ts";

export function saveOf(status: Status, record: string, revision: number): Save {
  const { players, moves, outcome } = status;
  const { game, options } = status.setup;
  return {
    format: saveFormat,
    revision,
    updated: Date.now(),
    game,
    options,
    players,
    moves,
    outcome,
    record,
    ...(status.isDrafting && { drafts: status.drafts }),
  };
}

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

  write(status: Status, record: string, sharing: Sharing): WriteResult | "lost" {
    if (!this.check()) return "lost";
    if (status.moves > 0) askToPersist();
    return writeSave(this.id, { ...saveOf(status, record, ++this.revision), ...sharing });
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
