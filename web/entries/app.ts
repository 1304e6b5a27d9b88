// Shows whichever screen the address asks for.

import { hasEngineCrashed, heapInUse } from "../engine/engine.ts";
import { dailyDate, matchOfDay } from "../match/daily.ts";
import { exportSaved } from "../match/files.ts";
import { createMatch, type Imported, importRecord, openable } from "../match/importing.ts";
import type { Navigation } from "../match/navigation.ts";
import type { Joining } from "../match/online/joining.ts";
import { openInEngine } from "../match/opening.ts";
import { checkSitePack, loadSitePack, putPackInForce, renewPackInForce } from "../match/packs.ts";
import { onceFetched } from "../screens/fetching.ts";
import { showLobby } from "../screens/lobby/lobby.ts";
import type { PlayScreen, Source } from "../screens/play/screen.ts";
import {
  followRulesAddress,
  forgetScreen,
  isSameScreen,
  renameScreen,
} from "../screens/rules/opening.ts";
import { addressOf, addressWith, type Destination, destination } from "../services/address.ts";
import { hasLeftSpareEntry, isOnSpareEntry } from "../services/back.ts";
import { logoAddress } from "../services/branding.ts";
import { catalogueLanguage, loadWords } from "../services/catalogues.ts";
import { honourComfort } from "../services/comfort.ts";
import { closeDialogs, closeTopDialog, isDialogOpen } from "../services/dialog.ts";
import { part } from "../services/dom.ts";
import { keepThroughParent } from "../services/embed/keeping.ts";
import { report } from "../services/embed/posting.ts";
import { languageChanges, speakAtFirst } from "../services/language.ts";
import { unpackRecord } from "../services/links/link.ts";
import { findGame } from "../services/listing.ts";
import { messageOf, notify, notifyOfAll, type Remedy, withdraw } from "../services/notices.ts";
import { isFramed, query, settingFaults, settings } from "../services/settings.ts";
import { replacedArt } from "../services/site/art.ts";
import { loadSite, site } from "../services/site/identity.ts";
import { keepOwnFiles } from "../services/site/own-files.ts";
import { honourTheme, typefaceAddress } from "../services/site/theme.ts";
import { allowSound } from "../services/sound.ts";
import { packIn } from "../services/storage/packs.ts";
import { allSaves, findSave, type Saved } from "../services/storage/saves.ts";
import { carryUnsaved, isBlocked } from "../services/storage/store.ts";
import { keepOffline, setBetweenMatches, version, wantOffline } from "../services/updates.ts";
import { LoadFailure, later, t } from "../services/words.ts";
import { obeyParent, placeAfterReload, rememberPlace } from "./frame.ts";
import { type GuidedPlace, openGuided } from "./guided.ts";
import { probed } from "./probe.ts";
import { watchForErrors } from "./rescue.ts";

/** Keeping the site for offline use waits this long, so that the first move has the network. */
const headStart = 3000;
/** After this, opening a finished match opens its online table only for a guest who missed the end. */
const timeForRematch = 600_000;
/** The lobby stops waiting for such a guest after this. */
const timeForResult = 30 * 86_400_000;

let playing: PlayScreen | undefined;
/** It outlives the screen in a rematch. */
let online: Source["online"];
/** Draws the lobby or the history again. */
let refreshLobby = (): void => {};
/** A slow visit gives way to a later one. */
let visiting = new AbortController();

const loadRooms = (): Promise<typeof import("../screens/online/rooms.ts")> =>
  later(import("../screens/online/rooms.ts"));
const loadPlay = (): Promise<typeof import("../screens/play/screen.ts")> =>
  later(import("../screens/play/screen.ts"));

const navigation: Navigation = {
  lobby: () => go(addressOf()),
  history: () => go(addressWith("screen=history")),
  profile: () => go(addressWith("screen=profile")),
  open: (id) => go(addressOf(id)),
  async openImported(imported) {
    await go(addressOf(imported.id));
    offerCopy(imported);
  },
  visit: (place) => go(place.startsWith("#") ? addressOf() + place : addressWith(place.slice(1))),
  async replay(id) {
    await go(addressOf(id));
    playing?.views.playback.playFrom(0);
  },
  lesson: (game) => go(addressWith(`game=${game}&mode=lesson`)),
  campaign: (game) => void go(addressOf()).then(() => openCampaign(game)),
  daily: (game, date) => go(addressWith(`game=${game}&mode=daily${date ? `&date=${date}` : ""}`)),
  analyse: (game, source) =>
    go(addressWith(`game=${game}&mode=analysis${source ? `&${source}` : ""}`)),
  openAnalysis: (id) => go(addressWith(`analysis=${encodeURIComponent(id)}`)),
  puzzle: (game, number) => go(addressWith(`game=${game}&puzzle=${number}`)),
  start: async (match) => go(addressOf(await createMatch(match))),
  follow: (fragment) => go(`${addressOf()}#${fragment}`),
  async carryRoom(id) {
    const { Joining } = await loadRooms();
    closeScreen();
    if (online?.room instanceof Joining) await showAsGuest(online.room, visiting.signal);
    else if (id) await showSaved(id, false, visiting.signal);
  },
};

async function go(address: string): Promise<void> {
  if (hasEngineCrashed()) {
    rememberPlace();
    history.replaceState(history.state, "", address);
    return location.reload();
  }
  leave();
  if (address !== location.pathname + location.search + location.hash) {
    // A frame's entries would be added to the history of the page around it.
    history[isFramed || isOnSpareEntry() ? "replaceState" : "pushState"](null, "", address);
    hasLeftSpareEntry();
  }
  return visit();
}

function openCampaign(game: string): Promise<void> {
  const loading = later(import("../screens/campaign/maps.ts"));
  return onceFetched(loading, ({ showCampaign }) => showCampaign(game, navigation));
}

function offerCopy({ copy }: Imported): void {
  if (!copy) return;
  const act = async (): Promise<void> => navigation.openImported(await copy());
  notify("imported", t("notice.gone-on"), { label: t("notice.gone-on.copy"), act });
}

function leave(): void {
  forgetScreen();
  closeScreen();
  leaveRoom();
}

function leaveRoom(): void {
  online?.room.leave();
  online = undefined;
}

function closeScreen(): void {
  playing?.close();
  playing = undefined;
  closeDialogs();
  withdraw("visit", "imported", "storage", "rescue");
}

function reveal(screen: "lobby" | "loading" | "play"): void {
  for (const name of ["lobby", "loading", "play"]) part(name).hidden = name !== screen;
}

/** What can fill the lobby's place. */
const pages = {
  lobby: async () => showLobby,
  history: async () => (await later(import("../screens/lobby/history.ts"))).showHistory,
  profile: async () => (await later(import("../screens/profile/profile.ts"))).showProfile,
};

async function enterLobby(ended: AbortSignal, page: keyof typeof pages = "lobby"): Promise<void> {
  const complain = (error: unknown): void => notify("words", messageOf(error), retry());
  const [show = showLobby] = await Promise.all([
    pages[page]().catch((error: unknown) => void complain(error)),
    loadWords(...settings.games).catch(complain),
  ]);
  if (ended.aborted) return;
  putPackInForce();
  setBetweenMatches(true);
  document.title = t("product");
  renameScreen();
  refreshLobby = show(navigation);
  reveal("lobby");
  scrollTo(0, 0);
  if (isBlocked()) notify("storage", t("notice.blocked"));
  // Without the wasm the lobby still works. A match says so if it cannot be loaded.
  checkSitePack(settings.games).catch(() => undefined);
  // Its row in the list goes on saying who has not seen the end.
  if (settings.isOnline && owingResults().length > 0)
    loadRooms()
      .then((rooms) => rooms.offerResults(owingResults, ended, () => refreshLobby()))
      .catch(() => undefined);
}

function owingResults(): Saved[] {
  return allSaves().filter(
    ({ save }) => save?.table?.room.owed?.length && Date.now() - save.updated < timeForResult,
  );
}

const retry = (): Remedy => ({ label: t("retry"), act: () => location.reload() });

async function matchAt(
  place: Extract<Destination, { kind: "match" | "daily" | "new" | "link" }>,
): Promise<Imported> {
  if (place.kind === "match") return { id: place.id };
  if (place.kind === "daily") return { id: await matchOfDay(place.game, dailyDate(place.date)) };
  if (place.kind === "new") return { id: await createMatch(place.match) };
  // A publisher's page shows the record that it names.
  return importRecord(await unpackRecord(place.packed), isFramed);
}

async function showSaved(
  wanted: string,
  isDirect: boolean,
  ended: AbortSignal,
): Promise<PlayScreen> {
  const [{ PlayScreen }, rooms] = await Promise.all([
    loadPlay(),
    findSave(wanted)?.save?.table && loadRooms(),
  ]);
  const { id, save, engine } = await openable(wanted);
  ended.throwIfAborted();
  putPackInForce({ game: save.game, pack: packIn(save.record), kept: save.kept });
  rememberPlace(id);
  openInEngine(engine, save);
  const isLongOver =
    save.outcome && !save.table?.room.owed?.length && Date.now() - save.updated > timeForRematch;
  if (save.table && rooms && settings.isOnline && !isLongOver)
    online ??= { room: new rooms.Hosting(engine, save.table), Play: rooms.OnlinePlay };
  reveal("play");
  playing = new PlayScreen(engine, { id, save, online, isDirect }, navigation);
  return playing;
}

async function showGuided(place: GuidedPlace, ended: AbortSignal): Promise<void> {
  const { PlayScreen } = await loadPlay();
  const [engine, guide] = await openGuided(place, navigation, ended);
  rememberPlace();
  reveal("play");
  playing = new PlayScreen(engine, { id: "", guide, isDirect: true }, navigation);
}

async function showAsGuest(joined: Joining, ended: AbortSignal): Promise<void> {
  const [{ PlayScreen }, { OnlinePlay }] = await Promise.all([loadPlay(), loadRooms()]);
  ended.throwIfAborted();
  online = { room: joined, Play: OnlinePlay };
  putPackInForce({ game: joined.engine.game.id, pack: joined.pack() });
  rememberPlace(`#${joined.code}`);
  reveal("play");
  playing = new PlayScreen(joined.engine, { id: joined.status()?.id ?? "", online }, navigation);
}

/** A link from another player. */
async function accept(
  place: Extract<Destination, { text: string }>,
  ended: AbortSignal,
): Promise<void> {
  if (place.kind === "turn") {
    const { takeTurnLink } = await later(import("../screens/online/turn-links.ts"));
    const { id, seen } = await takeTurnLink(place.text);
    (await showSaved(id, false, ended)).catchUpFrom(seen);
    return;
  }
  const [{ handOverReply, joinFrom }] = await Promise.all([loadRooms(), loadPlay()]);
  ended.throwIfAborted();
  if (place.kind === "reply") {
    const isTaken = await handOverReply(place.text);
    await go(addressOf());
    notify("visit", t(isTaken ? "online.direct.handed" : "online.direct.unclaimed"));
    return;
  }
  const joined = await joinFrom(place, ended, navigation.lobby);
  ended.throwIfAborted();
  await (typeof joined === "object" ? showAsGuest(joined, ended) : go(addressOf(joined)));
}

function beginVisit(): AbortSignal {
  visiting.abort();
  visiting = new AbortController();
  return visiting.signal;
}

async function visit(place = destination()): Promise<void> {
  const ended = beginVisit();
  const isReplay = query().get("replay") === "on";
  carryUnsaved();
  if (place.kind === "lobby" || place.kind === "history" || place.kind === "profile") {
    rememberPlace();
    return enterLobby(ended, place.kind);
  }
  if (place.kind === "campaign") {
    history.replaceState(history.state, "", addressOf());
    await enterLobby(ended);
    return openCampaign(place.game);
  }
  if (place.kind === "pack") {
    history.replaceState(history.state, "", addressOf());
    await enterLobby(ended);
    return onceFetched(later(import("../screens/packs/shelf.ts")), ({ offerLinkedPack }) =>
      offerLinkedPack(place.packed),
    );
  }
  part("progress").textContent = t("loading");
  reveal("loading");
  setBetweenMatches(false);
  let id = "";
  try {
    if ("text" in place) return await accept(place, ended);
    if (place.kind === "puzzle" || place.kind === "lesson" || place.kind === "analysis")
      return await showGuided(place, ended);
    // A daily is a match, unless the game has puzzles for its days.
    if (place.kind === "daily" && findGame(place.game)?.files.dailies)
      return await showGuided(place, ended);
    const found = await matchAt(place);
    id = found.id;
    const { session } = await showSaved(id, place.kind === "new", ended);
    offerCopy(found);
    if (isReplay && (place.kind === "link" || session.status.outcome)) session.review(0);
  } catch (error) {
    if (ended.aborted) return;
    leaveRoom();
    await enterLobby(beginVisit());
    const saved = findSave(id);
    const rescue = saved && { label: t("saves.export"), act: () => exportSaved(saved) };
    const message = messageOf(error);
    const needsReload = error instanceof LoadFailure || hasEngineCrashed();
    withdraw("rescue", "words");
    notify("visit", message, ...(needsReload ? [retry()] : []), ...(rescue ? [rescue] : []));
    report("error", { message });
  }
}

function reportFaults(topic: string, title: string, faults: string[]): void {
  if (faults.length === 0) return;
  notifyOfAll(topic, title, faults);
  for (const message of faults) report("error", { message });
}

function followHistory(): void {
  if (hasLeftSpareEntry()) {
    carryUnsaved();
    if (isDialogOpen()) closeTopDialog();
    else history.back();
  } else if (isSameScreen()) {
    followRulesAddress();
  } else if (hasEngineCrashed()) {
    carryUnsaved();
    location.reload();
  } else {
    leave();
    void visit().then(followRulesAddress);
  }
}

/** The page itself comes in English. */
function wordPage(): void {
  document.querySelector("#loading h1")?.replaceChildren(site.name ?? t("product"));
  document.querySelector("#loading progress")?.setAttribute("aria-label", t("loading.progress"));
  part("progress").textContent = t("loading");
  part("unloaded").textContent = t("problem.load");
}

/** Shows whatever is showing in the language that has just come into force. */
function reword(): void {
  closeDialogs();
  renewPackInForce();
  wordPage();
  if (playing) playing = playing.reworded();
  else refreshLobby();
  void wantOffline("language", catalogueLanguage);
}

async function begin(): Promise<void> {
  honourComfort();
  allowSound();
  keepThroughParent();
  const packFaults = (faults: string[]): void => {
    reportFaults("pack", t("notice.pack"), faults);
    if (!part("lobby").hidden) refreshLobby();
  };
  report("ready", { version });
  const arriving = Promise.all([loadSite(), loadSitePack(packFaults)]).then(
    async ([siteFaults, packFetchFaults]) => {
      await speakAtFirst(destination().kind === "lobby" ? settings.games : []);
      putPackInForce();
      wordPage();
      languageChanges.addEventListener("change", reword);
      reportFaults("settings", t("notice.settings"), settingFaults());
      reportFaults("site", t("notice.site"), siteFaults());
      reportFaults("pack", t("notice.pack"), packFetchFaults());
      honourTheme((path) =>
        reportFaults("typeface", t("notice.site"), [
          t("site.missing", { name: "theme.font", path }),
        ]),
      );
      // Not sooner, or an address that changes while the page loads would be visited twice.
      addEventListener("popstate", followHistory);
      return visit(placeAfterReload(destination()));
    },
  );
  obeyParent(navigation, () => playing?.session, arriving);
  await arriving;
  followRulesAddress();
  setTimeout(async () => {
    await wantOffline("language", catalogueLanguage);
    keepOffline();
    if (!isFramed)
      void keepOwnFiles([...replacedArt(), logoAddress() ?? [], typefaceAddress() ?? []].flat());
  }, headStart);
}

probed.openScreen = () => playing;
probed.heapInUse = heapInUse;
watchForErrors(() => playing?.session.status.id ?? query().get("match") ?? undefined);

// Another tab may write a whole backup at once.
let refreshing: ReturnType<typeof setTimeout> | undefined;
addEventListener("storage", () => {
  clearTimeout(refreshing);
  refreshing = setTimeout(() => part("lobby").hidden || refreshLobby(), 50);
});
begin().catch((error: unknown) => {
  if (!(error instanceof LoadFailure)) throw error;
  part("unloaded").hidden = false;
  part("waiting").remove();
});
