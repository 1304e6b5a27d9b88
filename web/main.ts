// Shows whichever screen the address asks for.

import { addressOf, addressWith, type Destination, destination } from "./address.ts";
import { applyAccent } from "./branding.ts";
import { puzzleGuide } from "./coach/puzzles.ts";
import { honourComfort } from "./comfort/comfort.ts";
import { closeDialogs } from "./dialog.ts";
import { part } from "./dom.ts";
import { obeyParent, placeAfterReload, rememberPlace } from "./embed/frame.ts";
import { keepThroughParent } from "./embed/keeping.ts";
import { report } from "./embed/reports.ts";
import type { Engine } from "./engine/engine.ts";
import { hasEngineCrashed, loadEngine } from "./engine/engine.ts";
import { showLobby } from "./lobby/lobby.ts";
import type { Navigation } from "./navigation.ts";
import { messageOf, notify, notifyOfAll, withdraw } from "./notices.ts";
import { keepOffline, setBetweenMatches, version } from "./offline/updates.ts";
import type { Joining } from "./online/joining.ts";
import { loadTables, tables } from "./online/loading.ts";
import type { OnlineTable } from "./online/table.ts";
import { takeTurnLink } from "./online/turn-links.ts";
import { loadSitePack, putPackInForce } from "./packs.ts";
import type { Guide } from "./play/guide.ts";
import { openInEngine } from "./play/opening.ts";
import { PlayScreen } from "./play/screen.ts";
import { installProbe } from "./probe.ts";
import { watchForErrors } from "./rescue.ts";
import { followRulesAddress, forgetScreen, isSameScreen, renameScreen } from "./rules/opening.ts";
import { isFramed, query, settingFaults, settings } from "./settings.ts";
import { exportSaved } from "./share/files.ts";
import { createMatch, importLink, openable } from "./share/importing.ts";
import { todaysMatch } from "./solo/daily.ts";
import { openLevelMap } from "./solo/level-map.ts";
import { allowSound } from "./sound/synth.ts";
import { packIn } from "./storage/packs.ts";
import { findSave } from "./storage/saves.ts";
import { carryUnsaved, isBlocked } from "./storage/store.ts";
import { LoadFailure, later, t } from "./text.ts";

/** Keeping the site for offline use waits this long, so that the first move has the network. */
const headStart = 3000;
/** After this, opening a finished match does not open its online table again. */
const timeForRematch = 600_000;

let playing: PlayScreen | undefined;
/** It outlives the screen in a rematch. */
let table: OnlineTable | undefined;
/** Counts visits, so that a slow one gives way to a later one. */
let visits = 0;

const navigation: Navigation = {
  lobby: () => go(addressOf()),
  open: (id) => go(addressOf(id)),
  async replay(id) {
    await go(addressOf(id));
    playing?.playBack();
  },
  lesson: (game) => go(addressWith(`game=${game}&mode=lesson`)),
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
  puzzle: (game, number) => go(addressWith(`game=${game}&puzzle=${number}`)),
  start: async (match) => go(addressOf(await createMatch(match))),
  follow: (fragment) => go(`${addressOf()}#${fragment}`),
  async carryTable(id) {
    const engine = await loadEngine();
    closeScreen();
    if (tables && table instanceof tables.Joining) showAsGuest(engine, table);
    else if (id) showSaved(engine, id, false);
  },
};

async function go(address: string): Promise<void> {
  if (hasEngineCrashed()) {
    rememberPlace();
    history.replaceState(history.state, "", address);
    return location.reload();
  }
  leave();
  // A frame's entries would be added to the history of the page around it.
  if (isFramed) history.replaceState(null, "", address);
  else if (address !== location.pathname + location.search + location.hash)
    history.pushState(null, "", address);
  return visit();
}

function leave(): void {
  forgetScreen();
  closeScreen();
  table?.leave();
  table = undefined;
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

function enterLobby(): void {
  putPackInForce();
  setBetweenMatches(true);
  document.title = t("product");
  renameScreen();
  showLobby(navigation);
  reveal("lobby");
  if (isBlocked()) notify("storage", t("notice.blocked"));
}

async function matchAt(
  place: Exclude<Destination, { kind: "lobby" | "puzzle" | "lesson" } | { text: string }>,
): Promise<string> {
  if (place.kind === "match") return place.id;
  if (place.kind === "mode") return todaysMatch(place.game);
  return place.kind === "new" ? createMatch(place.match) : importLink(place.packed);
}

function showSaved(engine: Engine, wanted: string, isDirect: boolean): PlayScreen {
  const { id, save } = openable(engine, wanted);
  putPackInForce({ game: save.game, pack: packIn(save.record) });
  rememberPlace(id);
  openInEngine(engine, save);
  const isLongOver = save.outcome && Date.now() - save.updated > timeForRematch;
  if (save.table && settings.isOnline && !isLongOver)
    table ??= tables && new tables.Hosting(engine, save.table);
  reveal("play");
  playing = new PlayScreen(engine, { id, save, table, isDirect }, navigation);
  return playing;
}

async function guideAt(place: Extract<Destination, { kind: "puzzle" | "lesson" }>): Promise<Guide> {
  if (place.kind === "puzzle") return puzzleGuide(place.game, place.number, navigation);
  const { Lesson } = await later(import("./learn/lessons.ts"));
  return new Lesson(place.game, navigation);
}

function showGuided(engine: Engine, guide: Guide): void {
  const record = guide.record(engine);
  putPackInForce({ game: guide.game, pack: undefined });
  rememberPlace();
  engine.call("open", { record, now: performance.now() });
  reveal("play");
  playing = new PlayScreen(engine, { id: "", guide, isDirect: true }, navigation);
}

function showAsGuest(engine: Engine, joined: Joining): void {
  const status = joined.status();
  if (!status) return;
  putPackInForce({ game: status.setup.game, pack: joined.pack() });
  rememberPlace(`#${joined.code}`);
  reveal("play");
  playing = new PlayScreen(engine, { id: status.id, table: joined }, navigation);
}

/** A link from another player. */
async function accept(
  engine: Engine,
  place: Extract<Destination, { text: string }>,
  isCurrent: () => boolean,
): Promise<void> {
  if (place.kind === "turn") {
    const { id, seen } = await takeTurnLink(engine, place.text);
    if (isCurrent()) showSaved(engine, id, false).catchUpFrom(seen);
    return;
  }
  const { handOverReply, joinFrom, welcomeAt } = await loadTables();
  if (!isCurrent()) return;
  if (place.kind === "reply") {
    const isTaken = await handOverReply(place.text);
    await go(addressOf());
    notify("visit", t(isTaken ? "online.direct.handed" : "online.direct.unclaimed"));
  } else {
    const joined = await joinFrom(engine, place);
    if (!isCurrent()) return joined?.leave();
    if (!joined) return go(addressOf());
    table = joined;
    await welcomeAt(joined, navigation.lobby);
    if (isCurrent()) showAsGuest(engine, joined);
  }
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
  part("progress").textContent = t("loading");
  reveal("loading");
  setBetweenMatches(false);
  let id = "";
  try {
    const engine = await loadEngine();
    const isCurrent = (): boolean => thisVisit === visits;
    if (!isCurrent()) return;
    if ("text" in place) return await accept(engine, place, isCurrent);
    if (place.kind === "puzzle" || place.kind === "lesson") {
      const guide = await guideAt(place);
      if (isCurrent()) showGuided(engine, guide);
      return;
    }
    id = await matchAt(place);
    if (findSave(id)?.save?.table) await loadTables();
    if (!isCurrent()) return;
    const screen = showSaved(engine, id, place.kind === "new");
    if (isReplay && (place.kind === "link" || screen.session.status.outcome)) screen.replay();
  } catch (error) {
    if (thisVisit !== visits) return;
    table?.leave();
    table = undefined;
    enterLobby();
    const saved = findSave(id);
    const retry = { label: t("retry"), act: () => location.reload() };
    const rescue = saved && { label: t("saves.export"), act: () => exportSaved(saved) };
    const message = messageOf(error);
    const needsReload = error instanceof LoadFailure || hasEngineCrashed();
    withdraw("rescue");
    notify("visit", message, ...(needsReload ? [retry] : []), ...(rescue ? [rescue] : []));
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
  honourComfort();
  allowSound();
  keepThroughParent();
  // Fetched now so that a match starts at once. A failure is reported when one is asked for.
  const engine = loadEngine().catch(() => undefined);
  part("progress").textContent = t("loading");
  reveal("loading");
  const packFaults = await loadSitePack().catch((error: unknown) => [messageOf(error)]);
  putPackInForce();

  report("ready", { version });
  reportFaults("settings", t("notice.settings"), settingFaults);
  reportFaults("pack", t("notice.pack"), packFaults);
  addEventListener("popstate", () => {
    if (isSameScreen()) return followRulesAddress();
    if (hasEngineCrashed()) {
      carryUnsaved();
      return location.reload();
    }
    leave();
    void visit().then(followRulesAddress);
  });
  const arriving = visit(placeAfterReload(destination()));
  obeyParent(navigation, () => playing?.session, arriving);
  await arriving;
  followRulesAddress();
  await engine;
  setTimeout(keepOffline, headStart);
}

installProbe(() => playing?.session);
watchForErrors(() => playing?.session.status.id ?? query().get("match") ?? undefined);

addEventListener("storage", () => !part("lobby").hidden && showLobby(navigation));
void begin();
