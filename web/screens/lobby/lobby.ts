import { exportBackup } from "../../match/backup.ts";
import type { Navigation } from "../../match/navigation.ts";
import { addressWith } from "../../services/address.ts";
import { buyLink, logo } from "../../services/branding.ts";
import { ask } from "../../services/dialog.ts";
import { button, fill, h, iconButton, part } from "../../services/dom.ts";
import { findGame } from "../../services/listing.ts";
import { shownCode } from "../../services/network/codes.ts";
import { isFramed, settings } from "../../services/settings.ts";
import { coverOf } from "../../services/site/art.ts";
import { allRooms, forgetRoom } from "../../services/storage/rooms.ts";
import type { Saved } from "../../services/storage/saves.ts";
import { version } from "../../services/updates.ts";
import { isMine, updateBadge, waitsForMe, whoseTurn } from "../../services/waiting.ts";
import { later, sentences, t } from "../../services/words.ts";
import { todayRow } from "../daily/today.ts";
import { onceFetched } from "../fetching.ts";
import { openJoinDialog } from "../online/going-online.ts";
import { settingsButton } from "../settings-dialog.ts";
import { analysisList } from "./analysis-list.ts";
import { gameCard, gameIndex } from "./game-card.ts";
import { installButton } from "./install.ts";
import { listedSaves, savedList } from "./saved-list.ts";
import { storageWarning } from "./storage-warning.ts";

/** Browsers allow about five million characters, or half that. */
const nearlyFull = 2_000_000;
/** The others are in the history. */
const mostListed = 3;

function joinedRooms(navigation: Navigation, refresh: () => void): HTMLElement | false {
  const rows = allRooms().flatMap(([code, { game: id, isOver, last }]) => {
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
      coverOf(game),
      h(
        "div",
        {},
        h("strong", {}, t(`${game.id}.title`)),
        last &&
          h(
            "small",
            { class: isMine(last.due) ? "wait mine" : "wait" },
            whoseTurn(game.id, last.players, last.due),
          ),
        h("small", {}, shownCode(code)),
      ),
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

/** Returns what brings it up to date. */
export function showLobby(navigation: Navigation): () => void {
  const refresh = (): void => void showLobby(navigation);
  const urgency = ({ save }: Saved): number => Number(save !== undefined && waitsForMe(save));
  const saves = listedSaves().sort((a, b) => urgency(b) - urgency(a));
  updateBadge();
  const section = (title: string, listed: Saved[]): HTMLElement | false =>
    listed.length > 0 &&
    h(
      "section",
      {},
      h("h2", {}, t(title)),
      savedList(listed.slice(0, mostListed), refresh, navigation),
      listed.length > mostListed &&
        button(t("lobby.others", { count: listed.length - mostListed }), navigation.history, {
          class: "quiet others",
        }),
    );
  const cards = settings.games.map((game) => gameCard(game, navigation));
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
        saves.length > 0 && button(t("history"), navigation.history),
        button(t("profile"), navigation.profile),
        buyLink(),
        settingsButton(),
      ),
    ),
    cards.length > 1 && gameIndex(settings.games, cards),
    size > nearlyFull && h("p", { class: "notice", role: "status" }, t("lobby.nearly-full")),
    joinedRooms(navigation, refresh),
    section(
      "lobby.unfinished",
      saves.filter(({ save }) => save && !save.outcome),
    ),
    saves.some(({ save }) => save?.moves) && storageWarning(),
    todayRow(navigation),
    h("div", { class: "games" }, ...cards),
    section(
      "lobby.finished",
      saves.filter(({ save }) => save?.outcome),
    ),
    analysisList(navigation, refresh, mostListed),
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
        button(t("import.title"), () =>
          onceFetched(later(import("./import-dialog.ts")), ({ openImportDialog }) =>
            openImportDialog(navigation, refresh),
          ),
        ),
        button(t("packs"), () =>
          onceFetched(later(import("../packs/shelf.ts")), ({ openShelf }) => openShelf()),
        ),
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
        !isFramed && " · ",
        !isFramed &&
          h("a", { href: addressWith("", undefined, "workshop.html") }, t("lobby.workshop")),
      ),
    ),
  );
  return refresh;
}
