// Every saved match, to search through and to clear out.

import { exportBackup } from "../../match/backup.ts";
import type { Navigation } from "../../match/navigation.ts";
import { button, type Child, fill, h, iconButton, part, select } from "../../services/dom.ts";
import { playerTitle } from "../../services/games.ts";
import { settings } from "../../services/settings.ts";
import type { Save, Saved } from "../../services/storage/saves.ts";
import { t } from "../../services/words.ts";
import { analysisList } from "./analysis-list.ts";
import { openImportDialog } from "./import-dialog.ts";
import { deleteOnceSure, listedSaves, savedList } from "./saved-list.ts";

const pageLength = 40;

function stateOf(save: Save | undefined): string {
  if (!save) return "unreadable";
  return save.outcome ? "finished" : "unfinished";
}

function companyOf({ players, table, post }: Save): string {
  if (table || post) return table ? "online" : "link";
  if (players.length === 1) return "alone";
  return players.filter(({ kind }) => kind === "human").length > 1 ? "people" : "computer";
}

function filter(
  name: string,
  values: string[],
  label = (value: string) => t(`history.${name}.${value}`),
): HTMLSelectElement {
  const choices = values.map((value): [string, string] => [value, label(value)]);
  return select([["", t(`history.${name}.any`)], ...choices], "", t(`history.${name}`));
}

/** Returns what brings it up to date. */
export function showHistory(navigation: Navigation): () => void {
  const game = filter(
    "game",
    settings.games.map(({ id }) => id),
    (id) => t(`${id}.title`),
  );
  const state = filter("state", ["unfinished", "finished", "unreadable"]);
  const company = filter("company", ["computer", "people", "online", "link", "alone"]);
  const search = h("input", {
    type: "search",
    placeholder: t("history.search"),
    "aria-label": t("history.search"),
  });
  const all = h("input", { type: "checkbox" });
  const count = h("span", { role: "status" });
  const list = h("div");
  const analyses = h("div");
  const selected = new Set<string>();
  let saves = listedSaves();
  let found: Saved[] = [];
  let shown = pageLength;

  const remove = button("", async () => (await deleteOnceSure([...selected])) && refresh());
  const more = button(t("history.more"), () => {
    shown += pageLength;
    draw();
  });

  function isWanted({ save }: Saved): boolean {
    if (state.value && stateOf(save) !== state.value) return false;
    const typed = search.value.trim().toLocaleLowerCase();
    if (!save) return !game.value && !company.value && !typed;
    const isNamed = (seat: number): boolean =>
      playerTitle(save.game, save.players, seat).toLocaleLowerCase().includes(typed);
    return (
      ["", save.game].includes(game.value) &&
      ["", companyOf(save)].includes(company.value) &&
      (!typed || [...save.players.keys()].some(isNamed))
    );
  }

  function showSelection(): void {
    all.checked = selected.size > 0 && selected.size === found.length;
    all.indeterminate = selected.size > 0 && !all.checked;
    remove.textContent = t("history.delete", { count: selected.size });
    remove.disabled = selected.size === 0;
  }

  function tickFor(id: string, labelledBy: string): Child {
    const tick = h("input", {
      type: "checkbox",
      checked: selected.has(id),
      "aria-labelledby": labelledBy,
    });
    tick.addEventListener("change", () => {
      if (!selected.delete(id)) selected.add(id);
      showSelection();
    });
    return h("label", { class: "tick" }, tick);
  }

  function draw(): void {
    found = saves.filter(isWanted);
    // What cannot be seen must not be deleted.
    const ids = new Set(found.map(({ id }) => id));
    for (const id of selected) if (!ids.has(id)) selected.delete(id);
    count.textContent = t("history.count", { count: found.length });
    fill(list, savedList(found.slice(0, shown), refresh, navigation, tickFor));
    fill(analyses, analysisList(navigation, refresh));
    more.hidden = found.length <= shown;
    showSelection();
  }

  function refresh(): void {
    saves = listedSaves();
    draw();
  }

  for (const control of [game, state, company, search]) control.addEventListener("input", draw);
  all.addEventListener("change", () => {
    selected.clear();
    if (all.checked) for (const { id } of found) selected.add(id);
    draw();
  });
  draw();
  fill(
    part("lobby"),
    h(
      "section",
      { class: "history" },
      h(
        "header",
        {},
        iconButton("menu", t("menu"), navigation.lobby),
        h("h1", {}, t("history")),
        h(
          "div",
          { class: "choices" },
          button(t("import.title"), () => openImportDialog(navigation, refresh)),
          button(t("lobby.backup"), exportBackup),
        ),
      ),
      h("div", { class: "sieve" }, search, game, state, company),
      h(
        "div",
        { class: "selection" },
        h("label", { class: "tick" }, all, t("history.all")),
        count,
        remove,
      ),
      list,
      more,
      analyses,
    ),
  );
  return refresh;
}
