import { exportBackup } from "../../match/files.ts";
import type { Navigation } from "../../match/navigation.ts";
import { buyLink, logo } from "../../services/branding.ts";
import { ask } from "../../services/dialog.ts";
import { button, fill, h, iconButton, part } from "../../services/dom.ts";
import { findGame, type Game } from "../../services/listing.ts";
import { shownCode } from "../../services/network/codes.ts";
import { notify } from "../../services/notices.ts";
import { isFramed, settings } from "../../services/settings.ts";
import { allRooms, forgetRoom } from "../../services/storage/rooms.ts";
import { allSaves, keyOf, type Saved } from "../../services/storage/saves.ts";
import { isUnsaved } from "../../services/storage/store.ts";
import { version } from "../../services/updates.ts";
import { sentences, t } from "../../services/words.ts";
import { openJoinDialog } from "../online/going-online.ts";
import { settingsButton } from "../settings-dialog.ts";
import { openImportDialog } from "../sharing.ts";
import { gameCard } from "./game-card.ts";
import { installButton } from "./install.ts";
import { savedList } from "./saved-list.ts";

/** Browsers allow about five million characters, or half that. */
const nearlyFull = 2_000_000;

function joinedRooms(navigation: Navigation, refresh: () => void): HTMLElement | false {
  const rows = allRooms().flatMap(([code, { game: id, isOver }]) => {
    const game = findGame(id ?? "");
    if (!game || !settings.games.includes(game) || isOver || !settings.isOnline) return [];
    const forget = async (): Promise<void> => {
      if (
        await ask({
          title: t("online.forget"),
          text: t("online.forget.about"),
          yes: t("online.forget"),
        })
      )
        forgetRoom(code);
      refresh();
    };
    return h(
      "li",
      {},
      h("img", { src: game.files.cover, alt: "" }),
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
    joinedRooms(navigation, refresh),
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
      h("p", {}, sentences([t("lobby.storage"), t("lobby.rights")])),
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
