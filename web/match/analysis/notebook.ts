// An open analysis: its lines, the place in them that is on show, and their saving.

import type { Engine } from "../../engine/engine.ts";
import type { LogEntry } from "../../engine/reports.ts";
import { newMatchId } from "../../services/random.ts";
import type { Ply } from "../../services/shapes.ts";
import {
  type Analysis,
  findAnalysis,
  hasAnalysis,
  writeAnalysis,
} from "../../services/storage/analyses.ts";
import type { WriteResult } from "../../services/storage/store.ts";
import { graft, type Line, packLines, recordOf, sharedBy, unpackLines } from "./lines.ts";

export class Notebook {
  readonly lines: Line[];
  line: Line;
  moves: number;
  private readonly entries = new WeakMap<Ply, LogEntry>();
  private isChanged = false;

  constructor(
    private readonly engine: Engine,
    public id: string,
    private saved: Analysis,
  ) {
    this.lines = unpackLines(saved.lines);
    this.line = this.lines[saved.line] ?? this.main;
    this.moves = Math.min(saved.moves, this.line.length - 1);
  }

  get main(): Line {
    return this.lines[0] ?? [];
  }

  get origin(): Analysis["origin"] {
    return this.saved.origin;
  }

  /** The plies up to the position on show. */
  get path(): Line {
    return this.line.slice(0, this.moves + 1);
  }

  get isSaved(): boolean {
    return hasAnalysis(this.id);
  }

  recordOf(line: Line): string {
    return recordOf(this.saved.start, line);
  }

  /** What the log says of a ply, as its mover was told it. */
  entryOf(ply: Ply): LogEntry | undefined {
    return this.entries.get(ply);
  }

  /** Call while the engine has this line open. */
  readLog(line: Line): void {
    const first = line.findIndex((ply) => !this.entries.has(ply));
    const logs = new Map<number, LogEntry[]>();
    for (const [at, ply] of first < 0 ? [] : [...line.slice(first).entries()]) {
      const viewer = Math.max(ply.seat, 0);
      const log = logs.get(viewer) ?? this.engine.call("log", { viewer, first });
      logs.set(viewer, log);
      if (log[at] && !this.entries.has(ply)) this.entries.set(ply, log[at]);
    }
  }

  /** Gives every ply its entry. It leaves another match open in the engine. */
  readAllLogs(): void {
    for (const line of this.lines) {
      if (line.every((ply) => this.entries.has(ply))) continue;
      this.engine.call("open", { record: this.recordOf(line), now: 0 });
      this.readLog(line);
    }
  }

  /** Goes to the end of `path`, which is kept as a variation if it is new. */
  goTo(path: Line): void {
    const before = [...this.lines];
    if (sharedBy(path, this.line) < path.length)
      this.line = graft(this.lines, path, this.origin !== undefined);
    this.moves = path.length - 1;
    this.isChanged ||= !before.includes(this.line);
  }

  /** Gives the ply on show other luck. At the end of a line of the player's own, the old luck goes. */
  recast(luck: string[]): void {
    const { line, path } = this;
    const isLoose = path.length === line.length && !(this.origin && line === this.main);
    const last = path.pop();
    if (!last) return;
    const at = this.lines.indexOf(line);
    this.goTo([...path, { ...last, luck }]);
    if (!isLoose || this.line === line) return;
    if (this.line === this.lines.at(-1) && this.line.length === line.length)
      this.lines[at] = this.lines.pop() ?? line;
  }

  /** The main line stays. */
  remove(line: Line): void {
    const at = this.lines.indexOf(line);
    if (at <= 0) return;
    this.lines.splice(at, 1);
    this.isChanged = true;
    if (line !== this.line) return;
    const shared = Math.max(...this.lines.map((other) => sharedBy(line, other)));
    this.line = this.lines.find((other) => sharedBy(line, other) === shared) ?? this.main;
    this.moves = Math.max(Math.min(this.moves, shared - 1), 0);
  }

  markChanged(): void {
    this.isChanged = true;
  }

  packed(): Analysis {
    const { lines, line, moves } = this;
    return { ...this.saved, lines: packLines(lines), line: lines.indexOf(line), moves };
  }

  /** It is first saved when the player adds to it. */
  save(): WriteResult {
    const stored = findAnalysis(this.id);
    const isElsewhere = stored !== undefined && stored.updated > this.saved.updated;
    if (!this.isChanged && (!stored || isElsewhere)) return "saved";
    // Another tab has added to it, and neither may lose its lines.
    if (isElsewhere) this.id = newMatchId();
    this.saved = { ...this.packed(), ...(this.isChanged && { updated: Date.now() }) };
    this.isChanged = false;
    return writeAnalysis(this.id, this.saved);
  }
}
