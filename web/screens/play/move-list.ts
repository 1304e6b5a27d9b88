// The text view's moves. A long list is chosen from in steps: a group, a kind, and then the move.

import type { LegalMove } from "../../engine/reports.ts";
import { button, fill, h } from "../../services/dom.ts";
import type { Phrase } from "../../services/shapes.ts";
import { t } from "../../services/words.ts";

const mostAtOnce = 40;
const mostInAStep = 16;
/** Choosing so small a group first would save nothing. */
const mostAlwaysShown = 2;

interface Worded {
  move: string;
  group: string;
  label: string;
}

function sortedBy(moves: Worded[], keyOf: (move: Worded) => string): Map<string, Worded[]> {
  const sorted = new Map<string, Worded[]>();
  for (const move of moves) sorted.set(keyOf(move), [...(sorted.get(keyOf(move)) ?? []), move]);
  return sorted;
}

const fieldsetOf = (title: string, ...controls: HTMLElement[]): HTMLElement =>
  h("fieldset", {}, h("legend", {}, title), ...controls);

export class MoveList {
  readonly element = h("div", { class: "legal" });

  constructor(
    private readonly kind: "move" | "draft",
    private readonly say: (phrase: Phrase) => string,
    private readonly play: (move: string) => void,
  ) {}

  /** `wanted` is the move that the coach points at, whose steps are taken already. */
  show(legal: LegalMove[], wanted?: string): void {
    const moves = legal.map(({ move, group, label }) => ({
      move,
      group: this.say(group),
      label: this.say(label),
    }));
    const groups = [...sortedBy(moves, ({ group }) => group)];
    const isLarge = ([, members]: [string, Worded[]]): boolean =>
      moves.length > mostAtOnce && members.length > mostAlwaysShown;
    const within = (title: string, members: Worded[]): HTMLElement[] => {
      // A label's first word is its verb, or a piece's lowest square.
      const kinds = [...sortedBy(members, ({ label }) => label.split(" ")[0] ?? "")];
      return members.length > mostInAStep && kinds.length > 1
        ? this.step(t("text.step.kind", { group: title }), kinds, wanted, (_, few) => [
            this.buttons(title, few, wanted),
          ])
        : [this.buttons(title, members, wanted)];
    };
    fill(
      this.element,
      ...this.step(t("text.step.group"), groups.filter(isLarge), wanted, within),
      ...groups
        .filter((group) => !isLarge(group))
        .map(([title, members]) => this.buttons(title, members, wanted)),
    );
  }

  /** A row of choices, one of which is always chosen, and beneath it what that leads to. */
  private step(
    title: string,
    choices: [string, Worded[]][],
    wanted: string | undefined,
    next: (name: string, members: Worded[]) => HTMLElement[],
  ): HTMLElement[] {
    const first =
      choices.find(([, members]) => members.some(({ move }) => move === wanted)) ?? choices[0];
    if (!first) return [];
    if (choices.length === 1) return next(...first);
    const rest = h("div", { class: "legal" }, ...next(...first));
    const controls: HTMLElement[] = choices.map((choice) => {
      const choose = (): void => {
        for (const other of controls) other.setAttribute("aria-pressed", String(other === control));
        fill(rest, ...next(...choice));
      };
      const control = button(choice[0], choose, {
        class: "step",
        "aria-pressed": String(choice === first),
      });
      return control;
    });
    return [fieldsetOf(title, ...controls), rest];
  }

  private buttons(title: string, moves: Worded[], wanted: string | undefined): HTMLElement {
    const controls = moves.map(({ move, label }) =>
      button(label, () => this.play(move), {
        [`data-${this.kind}`]: move,
        "aria-current": move === wanted && "step",
      }),
    );
    return fieldsetOf(title, ...controls);
  }
}
