import type { Answer } from "../../engine/calls.ts";
import { button, fill, h, select } from "../../services/dom.ts";
import { messageOf, notify } from "../../services/notices.ts";
import { newSeed } from "../../services/random.ts";
import { locale, t } from "../../services/words.ts";
import type { Desk, Tab } from "./desk.ts";

/** The dice and cards of the move on show, to choose one by one or to roll again. */
export function luckTab(desk: Desk): Tab {
  const body = h("div", { class: "luck" });
  const present = (): string[] => desk.notebook.path.at(-1)?.luck ?? [];

  function drawsWith(wanted: string[]): Answer<"luck"> {
    const { notebook, session } = desk;
    return session.engine.call("luck", {
      record: notebook.recordOf(notebook.path),
      wanted,
      seed: newSeed(),
    });
  }

  function recast(wanted: string[]): void {
    try {
      desk.notebook.recast(drawsWith(wanted).map(({ result }) => result));
    } catch (error) {
      notify("refused", messageOf(error));
    }
    desk.refresh();
  }

  function sync(): void {
    const controls = (): HTMLElement[] => [...body.querySelectorAll<HTMLElement>("select, button")];
    const focused = controls().indexOf(document.activeElement as HTMLElement);
    const choices = drawsWith(present()).map(({ result, possible }, at) => {
      const named = possible.map(({ word, name }): [string, string] => [
        word,
        desk.session.say(name),
      ]);
      named.sort(([, a], [, b]) => a.localeCompare(b, locale, { numeric: true }));
      const choice = select(named, result, t("analysis.luck.result", { number: at + 1 }));
      choice.addEventListener("change", () => recast(present().with(at, choice.value)));
      return choice;
    });
    fill(
      body,
      h("small", {}, t(choices.length === 0 ? "analysis.luck.none" : "analysis.luck.about")),
      ...choices,
      choices.length > 0 && button(t("analysis.luck.again"), () => recast([])),
    );
    controls()[focused]?.focus();
  }

  return { body, sync, count: () => present().length };
}
