import { type Line, packLines } from "../../match/analysis/lines.ts";
import { button, fill, h, iconButton } from "../../services/dom.ts";
import { sentences, t } from "../../services/words.ts";
import { toldIn } from "../play/log-lines.ts";
import type { Desk, Tab } from "./desk.ts";

/** Lists the lines, each by the move at which it parts from an earlier one. */
export function variationsTab(desk: Desk): Tab {
  const body = h("div", { class: "variations" });

  function row(line: Line, parting: number): HTMLElement {
    const { notebook, session } = desk;
    const isMain = line === notebook.main;
    const first = line[parting];
    const entry = first && notebook.entryOf(first);
    const told = sentences(
      (entry ? toldIn(entry) : []).slice(0, 2).map(({ phrase }) => session.say(phrase)),
    );
    const name = isMain
      ? t(notebook.origin ? "analysis.line.match" : "analysis.line.main")
      : t("analysis.line", { move: parting, words: told || (first?.move ?? "") });
    const open = (): void => {
      const shared = line.findLastIndex((ply, at) => ply === notebook.path[at]);
      notebook.line = line;
      desk.go(line.slice(0, (isMain ? Math.max(shared, 0) : parting) + 1));
    };
    const remove = (): void => {
      notebook.remove(line);
      desk.refresh();
    };
    const control = button(name, open, { "aria-current": line === notebook.line && "true" });
    control.append(h("small", {}, t("saves.moves", { count: line.length - Math.max(parting, 1) })));
    return h(
      "li",
      {},
      control,
      !isMain && iconButton("delete", t("analysis.line.delete", { move: parting }), remove),
    );
  }

  function sync(): void {
    const { lines } = desk.notebook;
    const hadFocus = body.contains(document.activeElement);
    const rows = packLines(lines).map(({ shared }, at) => row(lines[at] ?? [], shared));
    fill(
      body,
      h("ul", {}, ...rows),
      lines.length === 1 && h("small", {}, t("analysis.lines.about")),
    );
    if (hadFocus) body.querySelector<HTMLElement>("[aria-current]")?.focus();
  }

  return { body, sync, count: () => desk.notebook.lines.length - 1 };
}
