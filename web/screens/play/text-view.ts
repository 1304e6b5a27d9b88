import type { Control, Scene } from "../../engine/calls.ts";
import type { LegalMove } from "../../engine/reports.ts";
import type { Session } from "../../match/session.ts";
import { button, fill, h, part } from "../../services/dom.ts";
import { messageOf } from "../../services/notices.ts";
import { t } from "../../services/words.ts";
import { MoveList } from "./move-list.ts";

/** The legal move that was typed, forgiving its case and whatever separates its numbers. */
function moveMeantBy(typed: string, legal: LegalMove[]): string {
  const bare = (text: string): string =>
    text
      .toLowerCase()
      .replace(/(?<=\d)[\sx-]+(?=\d)/g, " ")
      .trim();
  const [only, another] = legal.filter(({ move }) => bare(move) === bare(typed));
  return only && !another ? only.move : typed;
}

/** The edit that writes the most of the move that the coach points at. */
function editTowardsHint({ edits, legal, hint: [wanted] = [] }: Scene): string | undefined {
  if (legal.some(({ move }) => move === wanted)) return undefined;
  const starts = edits
    .map(({ move }) => move)
    .filter((move) => `${wanted} `.startsWith(`${move} `));
  return starts.sort().at(-1);
}

function clockText(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return t("text.time", { minutes: Math.floor(seconds / 60), seconds: seconds % 60 });
}

/** The table in words and ordinary controls, made from the same scene as the canvas. */
export class TextView {
  private readonly prompt = h("h2", { tabindex: "-1" });
  private readonly typed = h("input", {
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  private readonly fault = h("p", { class: "fault", role: "alert" });
  private readonly clocks = h("div", { role: "timer" });
  private readonly edits: MoveList;
  private readonly moves: MoveList;
  private readonly actions = h("div", { class: "choices" });
  private readonly position = h("div", { class: "position" });
  private scene: Scene | undefined;
  private listed = "";

  constructor(
    private readonly session: Session,
    private readonly act: (action: Control) => void,
  ) {
    this.edits = new MoveList("draft", session.say, (move) => this.play(move, "draft"));
    this.moves = new MoveList("move", session.say, (move) => this.play(move));
    const submit = h("button", { class: "primary" }, t("text.play"));
    const form = h("form", {}, h("label", {}, t("text.type"), this.typed), submit);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.scene?.isPresent) this.fault.textContent = t("text.reviewing");
      else if (this.scene.legal.length === 0) this.fault.textContent = this.promptOf(this.scene);
      else if (this.play(moveMeantBy(this.typed.value, this.scene.legal))) this.typed.value = "";
    });
    fill(
      part("text-view"),
      this.prompt,
      this.clocks,
      form,
      this.fault,
      this.edits.element,
      this.moves.element,
      this.actions,
      this.position,
    );
  }

  promptOf(scene: Scene): string {
    if (!scene.isPresent) return t("table.reviewing", { move: scene.moves });
    return scene.outcome ? t("table.over") : this.session.say(scene.description.prompt);
  }

  update(scene: Scene): void {
    const { say } = this.session;
    const { id, screen } = this.session.engine.game;
    const focused = document.activeElement;
    const hadFocus = part("text-view").contains(focused);
    // A computer's move must not replace the controls that the player is choosing among.
    const hasSameMoves =
      scene.viewer === this.scene?.viewer &&
      JSON.stringify([scene.legal, scene.edits, scene.hint?.[0]]) === this.listed;
    this.listed = JSON.stringify([scene.legal, scene.edits, scene.hint?.[0]]);
    if (scene.viewer !== this.scene?.viewer) this.typed.value = "";
    this.scene = scene;
    this.prompt.textContent = this.promptOf(scene);
    this.fault.textContent = "";
    this.typed.placeholder = scene.hint?.[0] ?? scene.legal[0]?.move ?? "";
    this.showClocks();
    if (!hasSameMoves) {
      this.edits.show(scene.edits, editTowardsHint(scene));
      this.moves.show(scene.legal, scene.hint?.[0]);
    }
    fill(
      this.actions,
      ...scene.actions.map((action) =>
        button(t(action === "screen" ? `${id}.text.${screen}` : `text.${action}`), () =>
          this.act(action),
        ),
      ),
    );
    const sections = scene.description.sections.map(({ title, lines }) =>
      h(
        "section",
        {},
        h("h3", {}, say(title)),
        h("ul", {}, ...lines.map((line) => h("li", {}, say(line)))),
      ),
    );
    fill(this.position, ...sections);
    // The control that was pressed is gone, and focus must not fall back to the top of the page.
    if (!hadFocus || focused?.isConnected) return;
    const successor = [...this.edits.element.querySelectorAll("button")].find(
      ({ textContent }) => textContent === focused?.textContent,
    );
    (successor ?? this.prompt).focus({ preventScroll: true });
  }

  showClocks(): void {
    const { scene } = this;
    if (!scene) return;
    const { status, humans } = this.session;
    const lines = scene.clocks.flatMap((left, seat) => {
      if (status.isDrafting && !humans.includes(seat)) return [];
      const spent = scene.running.includes(seat) ? performance.now() - scene.time : 0;
      const time = clockText(Math.max(left - spent, 0));
      return h("p", {}, t("text.clock", { player: this.session.nameOf(seat), time }));
    });
    this.clocks.hidden = lines.length === 0;
    fill(this.clocks, ...lines);
  }

  private play(move: string, kind: "move" | "draft" = "move"): boolean {
    try {
      return this.session.play(move, kind);
    } catch (error) {
      this.fault.textContent = messageOf(error);
      return false;
    }
  }
}
