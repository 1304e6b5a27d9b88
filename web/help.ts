import { openDialog } from "./dialog.ts";
import { h } from "./dom.ts";
import { t } from "./text.ts";

/** A game's `help` entry is lines of text, of which those that start with `# ` are headings. */
export function openHelp(game: string): void {
  const lines = t(`${game}.help`).split("\n");
  const blocks = lines.map((line) =>
    line.startsWith("# ") ? h("h3", {}, line.slice(2)) : h("p", {}, line),
  );
  openDialog(t("help"), ...blocks);
}
