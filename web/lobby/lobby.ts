import { buyLink, logo } from "../branding.ts";
import { settingsButton } from "../comfort/settings-dialog.ts";
import { ask } from "../dialog.ts";
import { button, fill, h, iconButton, part } from "../dom.ts";
import { findGame, type Game } from "../games.ts";
import type { Navigation } from "../navigation.ts";
import { notify } from "../notices.ts";
import { installButton } from "../offline/install.ts";
import { version } from "../offline/updates.ts";
import { shownCode } from "../online/codes.ts";
import { openJoinDialog } from "../online/going-online.ts";
import { isFramed, settings } from "../settings.ts";
import { openImportDialog } from "../share/dialogs.ts";
import { exportBackup } from "../share/files.ts";
import { allSaves, keyOf, type Saved } from "../storage/saves.ts";
import { isUnsaved } from "../storage/store.ts";
import { allTables, forgetTable } from "../storage/tables.ts";
import { t } from "../text.ts";
import { gameCard } from "./game-card.ts";
import { savedList } from "./saved-list.ts";

/** Browsers allow about five million characters, or half that. */
const nearlyFull = 2_000_000;

function joinedTables(navigation: Navigation, refresh: () => void): HTMLElement | false {
  const rows = allTables().flatMap(([code, { game: id, isOver }]) => {
    const game = findGame(id ?? "");
    if (!game || isOver || !settings.isOnline) return [];
    const forget = async (): Promise<void> => {
      if (
        await ask({
          title: t("online.forget"),
          text: t("online.forget.about"),
          yes: t("online.forget"),
        })
      )
        forgetTable(code);
      refresh();
    };
    return h(
      "li",
      {},
      h("img", { src: game.cover, alt: "" }),
      h("div", {}, h("strong", {}, t(`${game.id}.title`)), h("small", {}, shownCode(code))),
      button(t("saves.continue"), () => navigation.follow(`join=${code}`), {
        class: "open primary",
      }),
      iconButton("delete", t("online.forget"), forget),
    );
  });
  return (
    rows.length > 0 &&
    h("section", {}, h("h2", {}, t("online.tables")), h("ul", { class: "saves" }, ...rows))
  );
}

export function showLobby(navigation: Navigation): void {
  const refresh = (): void => showLobby(navigation);
  const isHidden = (game: Game | undefined): boolean =>
    game !== undefined && !settings.games.includes(game);
  const saves = allSaves().filter(({ save }) => !isHidden(save && findGame(save.game)));
  const section = (title: string, listed: Saved[]): HTMLElement | false =>
    listed.length > 0 &&
    h("section", {}, h("h2", {}, t(title)), savedList(listed, refresh, navigation));
  const onImported = (ids: string[]): void => {
    if (ids.length === 1 && ids[0]) {
      void navigation.open(ids[0]);
      return;
    }
    refresh();
    const isKept = !ids.some((id) => isUnsaved(keyOf(id)));
    notify(
      "imported",
      t(isKept ? "notice.imported" : "notice.imported.unsaved", { count: ids.length }),
    );
  };
  const size = saves.reduce((sum, { raw }) => sum + raw.length, 0);

  fill(
    part("lobby"),
    h(
      "header",
      {},
      logo(),
      h("h1", {}, t("product")),
      h("p", {}, t("lobby.tagline")),
      h(
        "div",
        { class: "choices" },
        settings.isOnline && button(t("online.join"), () => openJoinDialog(navigation.follow)),
        buyLink(),
        settingsButton(),
      ),
    ),
    size > nearlyFull && h("p", { class: "notice", role: "status" }, t("lobby.nearly-full")),
    joinedTables(navigation, refresh),
    section(
      "lobby.unfinished",
      saves.filter(({ save }) => save && !save.outcome),
    ),
    h("div", { class: "games" }, ...settings.games.map((game) => gameCard(game, navigation))),
    section(
      "lobby.finished",
      saves.filter(({ save }) => save?.outcome),
    ),
    section(
      "lobby.unreadable",
      saves.filter(({ save }) => !save),
    ),
    h(
      "footer",
      {},
      h(
        "div",
        { class: "choices" },
        button(t("import.title"), () => openImportDialog(onImported)),
        button(t("lobby.backup"), exportBackup),
        installButton(),
      ),
      h("p", {}, t("lobby.storage"), " ", t("lobby.rights")),
      h(
        "p",
        {},
        t("lobby.version", { version }),
        " · ",
        h("a", { href: "licences.txt", target: isFramed && "_blank" }, t("lobby.licences")),
        !isFramed && " · ",
        !isFramed && h("a", { href: "publishers.html" }, t("lobby.publishers")),
      ),
    ),
  );
}
