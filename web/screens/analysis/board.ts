// The analysis board. The engine's match is always the path to the position on show, so a move can
// be made anywhere, and the log lists the whole of the line that it lies on.

import type { Engine } from "../../engine/engine.ts";
import type { LogEntry } from "../../engine/reports.ts";
import { checkMayAnalyse } from "../../match/analysis/guard.ts";
import { type Line, sharedBy } from "../../match/analysis/lines.ts";
import { Notebook } from "../../match/analysis/notebook.ts";
import { analysisOf, openAnalysis } from "../../match/analysis/opening.ts";
import type { Guide, GuidedPlay } from "../../match/guide.ts";
import type { Navigation } from "../../match/navigation.ts";
import { packInForce } from "../../match/packs.ts";
import type { Timeline } from "../../match/timeline.ts";
import { type AnalysisSource, addressWith, placeAsked } from "../../services/address.ts";
import { messageOf, notify } from "../../services/notices.ts";
import { newMatchId } from "../../services/random.ts";
import { t } from "../../services/words.ts";
import { renameScreen } from "../rules/opening.ts";
import { openAnalysisLink } from "../sharing.ts";
import type { Desk, Exercise } from "./desk.ts";
import { Panel } from "./panel.ts";

class AnalysisBoard implements Guide, Timeline {
  readonly game: string;
  readonly study: NonNullable<Guide["study"]>;
  hint: string[] = [];
  private table: GuidedPlay | undefined;
  private panel: Panel | undefined;
  private exercise: Exercise | undefined;
  /** The plies of the engine's match. */
  private opened: Line;

  /** `firstQuery` leads back here until the analysis is saved. */
  constructor(
    private readonly engine: Engine,
    private notebook: Notebook,
    private readonly firstQuery: string,
    private readonly navigation: Navigation,
  ) {
    this.game = engine.game.id;
    this.opened = notebook.path;
    notebook.readAllLogs();
    this.study = {
      timeline: this,
      nearSeat: notebook.origin?.seats[0] ?? 0,
      keep: () => this.keep(),
      share: () => openAnalysisLink(this.notebook.packed()),
    };
  }

  get title(): string {
    return t("analysis");
  }

  get record(): string {
    return this.notebook.recordOf(this.notebook.path);
  }

  get query(): string {
    return this.notebook.isSaved ? `analysis=${this.notebook.id}` : this.firstQuery;
  }

  get log(): LogEntry[] {
    return this.notebook.line.flatMap((ply) => this.notebook.entryOf(ply) ?? []);
  }

  get length(): number {
    return this.notebook.line.length - 1;
  }

  get shownMoves(): number {
    return this.notebook.moves;
  }

  review(moves: number): void {
    const wanted = Math.max(0, Math.min(moves, this.length));
    if (wanted !== this.shownMoves) this.go(this.notebook.line.slice(0, wanted + 1));
  }

  begin(table: GuidedPlay): void {
    const board = this;
    const desk: Desk = {
      ...table,
      get notebook() {
        return board.notebook;
      },
      navigation: this.navigation,
      go: (path, viewer) => this.go(path, viewer),
      refresh: (viewer) => this.refresh(viewer),
      point: (moves) => {
        this.hint = moves;
        table.repaint();
      },
      startFrom: (position) => this.startFrom(position),
      setExercise: (exercise) => this.setExercise(exercise),
    };
    this.table = table;
    this.panel = new Panel(desk);
    this.refresh();
  }

  /** A move that has been made here before meets the same luck again. */
  allows(move: string, follows: boolean): boolean {
    if (this.exercise) return this.exercise.allows(move, follows);
    const { lines, line, path } = this.notebook;
    const known = [line, ...lines]
      .filter((other) => sharedBy(path, other) === path.length)
      .map((other) => other[path.length])
      .find((ply) => ply?.move === move && ply.seat === this.table?.session.viewer);
    this.table?.session.script(known?.luck ?? []);
    return true;
  }

  sync(): void {
    this.panel?.sync(this.exercise !== undefined);
  }

  /** Takes in a move that has just been made on the table. */
  private keep(): void {
    const { notebook, table } = this;
    if (!table || table.session.status.moves <= notebook.moves) return;
    const { ply } = this.engine.call("peek", { record: table.session.record() });
    this.hint = [];
    try {
      notebook.goTo([...notebook.path, ply]);
    } catch (error) {
      notify("refused", messageOf(error));
      table.session.reopen(this.record, notebook.moves + 1);
    }
    this.opened = notebook.path;
    notebook.readLog(this.opened);
    this.save();
  }

  private save(): void {
    const result = this.notebook.save();
    if (result !== "saved")
      notify("storage", t(result === "full" ? "analysis.full" : "notice.blocked"));
    if (!location.search.includes(this.query)) renameScreen(addressWith(this.query));
  }

  private setExercise(exercise: Exercise | undefined): void {
    const before = this.exercise;
    this.exercise = exercise;
    if (before !== exercise) before?.stop();
    this.sync();
  }

  private go(path: Line, viewer?: number): void {
    try {
      this.notebook.goTo(path);
    } catch (error) {
      notify("refused", messageOf(error));
    }
    this.refresh(viewer);
  }

  private refresh(viewer = this.notebook.line[this.notebook.moves + 1]?.seat): void {
    const { notebook, table, exercise } = this;
    if (!table) return;
    this.exercise = undefined;
    exercise?.stop();
    const { path } = notebook;
    const kept = path.findIndex((ply, at) => ply !== this.opened[at]);
    const isFresh = kept === this.opened.length && path.length === kept + 1;
    notebook.readAllLogs();
    table.session.reopen(this.record, kept < 0 ? path.length : kept, viewer);
    this.opened = path;
    this.hint = [];
    this.pencilInTeammates();
    this.save();
    table.show(isFresh);
  }

  /** Those who write at the same time as the viewer have what they went on to commit. */
  private pencilInTeammates(): void {
    const { line, moves } = this.notebook;
    const session = this.table?.session;
    if (!session?.status.isDrafting) return;
    const { actors } = session.status;
    const round = line.slice(moves + 1, moves + 1 + actors.length);
    session.pencil(round.filter(({ seat }) => seat !== session.viewer));
  }

  private async startFrom(position: string): Promise<void> {
    const { engine, notebook, table } = this;
    if (!table) return;
    const { setup, players } = table.session.status;
    const pack = setup.pack && packInForce(this.game);
    const id = notebook.origin || notebook.lines.flat().length > 1 ? newMatchId() : notebook.id;
    const { record } = engine.call("create", {
      ...setup,
      players,
      position,
      pack,
      id: "",
      seed: id,
    });
    await checkMayAnalyse(engine, record);
    if (table.signal.aborted) return;
    this.notebook = new Notebook(engine, id, analysisOf(engine, record, id));
    this.notebook.markChanged();
    this.refresh();
  }
}

export async function analysisGuide(
  source: AnalysisSource,
  navigation: Navigation,
  ended: AbortSignal,
): Promise<[Engine, Guide]> {
  const query = placeAsked();
  const { engine, id, analysis } = await openAnalysis(source);
  // The board opens its lines in the engine, which a later visit may be using by now.
  ended.throwIfAborted();
  return [engine, new AnalysisBoard(engine, new Notebook(engine, id, analysis), query, navigation)];
}
