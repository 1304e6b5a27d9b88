import type { Status } from "../engine/reports.ts";
import { askToPersistQuietly } from "../services/storage/persistence.ts";
import { findSave, keyOf, type Save, saveFormat, writeSave } from "../services/storage/saves.ts";
import { prefix, type WriteResult } from "../services/storage/store.ts";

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

function progressOf({ moves, outcome, drafts = [] }: Save): string {
  return JSON.stringify([moves, outcome !== null, drafts.filter(Boolean)]);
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

  /** `extras` is what neither the status nor the record has. */
  write(status: Status, record: string, extras: Partial<Save>): WriteResult | "lost" {
    const earlier = this.check();
    if (!earlier) return "lost";
    if (status.moves > 0) askToPersistQuietly();
    const save = { ...saveOf(status, record, ++this.revision), ...extras };
    // Looking at a match is not playing it.
    if (progressOf(save) === progressOf(earlier)) save.updated = earlier.updated;
    if (earlier.source) save.source = earlier.source;
    if (earlier.kept) save.kept = earlier.kept;
    if (earlier.presets) save.presets = earlier.presets;
    if (earlier.isRated !== undefined) save.isRated = earlier.isRated;
    return writeSave(this.id, save);
  }

  release(): void {
    this.held.abort();
  }

  /** The save, for as long as it is ours. */
  private check(): Save | undefined {
    const save = findSave(this.id)?.save;
    if (save?.revision !== this.revision) this.lose();
    return this.held.signal.aborted ? undefined : save;
  }

  private lose(): void {
    if (this.held.signal.aborted) return;
    this.release();
    this.onLost();
  }
}
