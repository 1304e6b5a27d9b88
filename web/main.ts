// Shows whichever screen the address asks for.
import { addressOf, type Destination, destination } from "./address.ts";
import { closeDialogs } from "./dialog.ts";
import { part } from "./dom.ts";
import { LoadFailure, loadEngine } from "./engine/engine.ts";
import { showLobby } from "./lobby/lobby.ts";
import type { Navigation } from "./navigation.ts";
import { messageOf, notify, withdraw } from "./notices.ts";
import { PlayScreen } from "./play/screen.ts";
import { installProbe } from "./probe.ts";
import { exportSaved } from "./share/files.ts";
import { createMatch, importLink, openable } from "./share/importing.ts";
import { todaysMatch } from "./solo/daily.ts";
import { openLevelMap } from "./solo/level-map.ts";
import { findSave } from "./storage/saves.ts";
import { carryUnsaved, isBlocked } from "./storage/store.ts";
import { t } from "./text.ts";

let playing: PlayScreen | undefined;
/** Counts visits, so that a slow one gives way to a later one. */
let visits = 0;

const navigation: Navigation = {
  lobby: () => go(addressOf()),
  open: (id) => go(addressOf(id)),
  campaign(game) {
    go(addressOf());
    openLevelMap(game, navigation);
  },
  async daily(game) {
    try {
      go(addressOf(await todaysMatch(game)));
    } catch (error) {
      notify("visit", messageOf(error));
    }
  },
  start: async (match) => go(addressOf(await createMatch(match))),
};

function go(address: string): void {
  leave();
  if (address !== location.pathname + location.search) history.pushState(null, "", address);
  void visit();
}

function leave(): void {
  playing?.close();
  playing = undefined;
  closeDialogs();
  withdraw("visit", "imported", "storage");
}

function reveal(screen: "lobby" | "loading" | "play"): void {
  for (const name of ["lobby", "loading", "play"]) part(name).hidden = name !== screen;
}

function enterLobby(): void {
  document.title = t("product");
  showLobby(navigation);
  reveal("lobby");
  if (isBlocked()) notify("storage", t("notice.blocked"));
}

async function matchAt(place: Exclude<Destination, { kind: "lobby" }>): Promise<string> {
  if (place.kind === "match") return place.id;
  if (place.kind === "mode") return todaysMatch(place.game);
  return place.kind === "new" ? createMatch(place.match) : importLink(place.packed);
}

async function visit(): Promise<void> {
  const thisVisit = ++visits;
  const place = destination();
  carryUnsaved();
  if (place.kind === "lobby") {
    enterLobby();
    // Fetched now so that a match starts at once. A failure is reported when one is asked for.
    loadEngine().catch(() => {});
    return;
  }
  if (place.kind === "mode" && place.mode === "campaign") {
    history.replaceState(history.state, "", addressOf());
    enterLobby();
    openLevelMap(place.game, navigation);
    return;
  }
  part("loading").textContent = t("loading");
  reveal("loading");
  let id = "";
  try {
    const engine = await loadEngine();
    if (thisVisit === visits) id = await matchAt(place);
    if (thisVisit !== visits) return;
    const saved = openable(engine, id);
    reveal("play");
    playing = new PlayScreen(engine, saved.id, saved.save, navigation, place.kind === "new");
  } catch (error) {
    if (thisVisit !== visits) return;
    enterLobby();
    const saved = findSave(id);
    const retry = { label: t("retry"), act: () => location.reload() };
    const rescue = saved && { label: t("saves.export"), act: () => exportSaved(saved) };
    notify("visit", messageOf(error), error instanceof LoadFailure ? retry : rescue);
  }
}

installProbe(() => playing?.session);
addEventListener("popstate", () => {
  leave();
  void visit();
});
addEventListener("storage", () => !part("lobby").hidden && showLobby(navigation));
void visit();
