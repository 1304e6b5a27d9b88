import type { Guide, GuidedPlay } from "../../match/guide.ts";
import type { Navigation } from "../../match/navigation.ts";
import { playersOf } from "../../services/address.ts";
import { loadReading } from "../../services/catalogues.ts";
import { button, iconButton, part } from "../../services/dom.ts";
import { downloadText } from "../../services/downloads.ts";
import { report } from "../../services/embed/posting.ts";
import type { Game } from "../../services/listing.ts";
import { addMarks } from "../../services/storage/marks.ts";
import { later, Problem, t } from "../../services/words.ts";
import { showToast } from "../play/toast.ts";
import { openRules } from "../rules/opening.ts";
import { type Line, readScript, type Script } from "./script.ts";
import { showRemark } from "./strip.ts";

const learner = 0;
const beat = 350;
const hurriedBeat = 70;

/** A guided first game. The learner makes seat 0's moves, and the lesson makes the others. */
class Lesson implements Guide {
  readonly query: string;
  readonly record: string;
  readonly isLesson = true;
  hint: string[] = [];
  hurries = false;
  private readonly script: Script;
  private table: GuidedPlay | undefined;
  private reached = -1;
  private waiting = new AbortController();

  constructor(
    readonly game: string,
    text: string,
    private readonly navigation: Navigation,
  ) {
    this.query = `game=${game}&mode=lesson`;
    this.script = readScript(text);
    this.record = this.script.start;
  }

  get title(): string {
    return t("lesson");
  }

  begin(table: GuidedPlay): void {
    this.table = table;
    this.reached = -1;
    table.signal.addEventListener("abort", () => this.waiting.abort());
  }

  allows(move: string): boolean {
    const line = this.script.lines[this.reached];
    if (line?.move === move && !line.isHurried) return true;
    showToast(
      t(part("table").hidden ? "lesson.astray.text" : "lesson.astray", { move: line?.move ?? "" }),
    );
    this.table?.repaint();
    return false;
  }

  sync(): void {
    const { table } = this;
    if (!table || table.session.status.moves === this.reached) return;
    this.reached = table.session.status.moves;
    this.waiting.abort();
    this.waiting = new AbortController();
    const { signal } = this.waiting;
    const line = this.script.lines[this.reached];
    this.hurries = line?.isHurried ?? false;
    if (this.reached === 0 && line) {
      this.teach(line);
    } else if (line?.isHurried && this.script.lines[this.reached - 1]?.isHurried) {
      setTimeout(() => !signal.aborted && this.make(line), hurriedBeat);
    } else {
      table.pace.after(beat, signal, () => {
        if (!line) return this.finish();
        if (line.seat === learner) this.teach(line);
        if (line.seat !== learner || line.isHurried) this.make(line);
      });
    }
  }

  private make({ seat, move }: Line): void {
    const session = this.table?.session;
    session?.request({ kind: "move", seat, move, decision: session.status.decisions[seat] ?? 0 });
  }

  /** What is left for the learner to do under the present caption. */
  private due(): Line[] {
    const rest = this.script.lines.slice(this.reached);
    const end = rest.findIndex(
      ({ seat, caption }) => seat !== learner || caption !== rest[0]?.caption,
    );
    return rest[0]?.isHurried ? [] : rest.slice(0, end < 0 ? undefined : end);
  }

  private teach({ caption, isHurried }: Line): void {
    const taught = this.script.lines.filter((line) => !line.isHurried);
    const captions = [...new Set(taught.map((line) => line.caption))];
    const [title = "", text = ""] = t(`${this.game}.lesson.${caption}`).split("\n");
    const doIt = (): void => {
      // While the last step plays out, the next one has not been set yet.
      if (this.hint.length > 0) for (const line of this.due()) this.make(line);
    };
    this.hint = this.due().map(({ move }) => move);
    showRemark({
      title,
      text,
      ...(!isHurried && { step: [captions.indexOf(caption) + 1, captions.length] }),
      buttons: [iconButton("last", t("lesson.do-it"), doIt)],
    });
    this.table?.repaint();
  }

  private finish(): void {
    const { game, navigation } = this;
    const match = { game, players: playersOf(game, "usual"), options: this.script.sequel };
    addMarks("lessons", [game]);
    report("lesson", { game });
    showRemark({
      title: t("lesson.done"),
      text: t(`${game}.lesson.done`),
      tone: "good",
      buttons: [
        button(t("lesson.rules"), () => openRules(game)),
        button(t("lesson.play"), () => navigation.start(match), { class: "primary" }),
      ],
    });
  }
}

export async function lessonGuide(game: Game, navigation: Navigation): Promise<Guide> {
  const { id, files } = game;
  if (!files.lesson) throw new Problem("problem.no-lesson");
  const [text] = await Promise.all([later(downloadText(files.lesson)), loadReading(game)]);
  return new Lesson(id, text, navigation);
}
