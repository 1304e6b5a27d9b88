// Shows whichever screen the address asks for.
import { addressOf, type Destination, destination } from "./address.ts";
import { applyAccent } from "./branding.ts";
import { closeDialogs } from "./dialog.ts";
import { part } from "./dom.ts";
import { obeyParent, placeAfterReload, rememberPlace } from "./embed/frame.ts";
import { keepThroughParent } from "./embed/keeping.ts";
import { report } from "./embed/reports.ts";
import { LoadFailure, loadEngine } from "./engine/engine.ts";
import { showLobby } from "./lobby/lobby.ts";
import type { Navigation } from "./navigation.ts";
import { messageOf, notify, notifyOfAll, withdraw } from "./notices.ts";
import { keepOffline, setBetweenMatches, version } from "./offline/updates.ts";
import { loadSitePack, putPackInForce } from "./packs.ts";
import { PlayScreen } from "./play/screen.ts";
import { installProbe } from "./probe.ts";
import { isFramed, query, settingFaults } from "./settings.ts";
import { exportSaved } from "./share/files.ts";
import { createMatch, importLink, openable } from "./share/importing.ts";
import { todaysMatch } from "./solo/daily.ts";
import { openLevelMap } from "./solo/level-map.ts";
import { packIn } from "./storage/packs.ts";
import { findSave } from "./storage/saves.ts";
import { carryUnsaved, isBlocked } from "./storage/store.ts";
import { t } from "./text.ts";

/** Keeping the site for offline use waits this long, so that the first move has the network. */
const headStart = 3000;

let playing: PlayScreen | undefined;
/** Counts visits, so that a slow one gives way to a later one. */
let visits = 0;

const navigation: Navigation = {
  lobby: () => go(addressOf()),
  open: (id) => go(addressOf(id)),
  campaign(game) {
    void go(addressOf());
    openLevelMap(game, navigation);
  },
  async daily(game) {
    try {
      await go(addressOf(await todaysMatch(game)));
    } catch (error) {
      notify("visit", messageOf(error));
    }
  },
  start: async (match) => go(addressOf(await createMatch(match))),
};

function go(address: string): Promise<void> {
  leave();
  // A frame's entries would be added to the history of the page around it.
  if (isFramed) history.replaceState(null, "", address);
  else if (address !== location.pathname + location.search) history.pushState(null, "", address);
  return visit();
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
  putPackInForce();
  setBetweenMatches(true);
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

async function visit(place = destination()): Promise<void> {
  const thisVisit = ++visits;
  const isReplay = query().get("replay") === "on";
  carryUnsaved();
  if (place.kind === "lobby") {
    rememberPlace();
    enterLobby();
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
  setBetweenMatches(false);
  let id = "";
  try {
    const engine = await loadEngine();
    if (thisVisit === visits) id = await matchAt(place);
    if (thisVisit !== visits) return;
    const saved = openable(engine, id);
    putPackInForce({ game: saved.save.game, pack: packIn(saved.save.record) });
    rememberPlace(saved.id);
    reveal("play");
    playing = new PlayScreen(engine, saved.id, saved.save, navigation, place.kind === "new");
    if (isReplay && (place.kind === "link" || saved.save.outcome)) playing.replay();
  } catch (error) {
    if (thisVisit !== visits) return;
    enterLobby();
    const saved = findSave(id);
    const retry = { label: t("retry"), act: () => location.reload() };
    const rescue = saved && { label: t("saves.export"), act: () => exportSaved(saved) };
    const message = messageOf(error);
    notify("visit", message, error instanceof LoadFailure ? retry : rescue);
    report("error", { message });
  }
}

function reportFaults(topic: string, title: string, faults: string[]): void {
  if (faults.length === 0) return;
  notifyOfAll(topic, title, faults);
  for (const message of faults) report("error", { message });
}

async function begin(): Promise<void> {
  applyAccent();
  keepThroughParent();
  // Fetched now so that a match starts at once. A failure is reported when one is asked for.
  const engine = loadEngine().catch(() => undefined);
  part("loading").textContent = t("loading");
  reveal("loading");
  const packFaults = await loadSitePack().catch((error: unknown) => [messageOf(error)]);
  putPackInForce();

  report("ready", { version });
  reportFaults("settings", t("notice.settings"), settingFaults);
  reportFaults("pack", t("notice.pack"), packFaults);
  const arriving = visit(placeAfterReload(destination()));
  obeyParent(navigation, () => playing?.session, arriving);
  await arriving;
  await engine;
  setTimeout(keepOffline, headStart);
}

installProbe(() => playing?.session);
addEventListener("popstate", () => {
  leave();
  void visit();
});
addEventListener("storage", () => !part("lobby").hidden && showLobby(navigation));
void begin();
