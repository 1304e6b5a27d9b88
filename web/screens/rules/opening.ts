// The rules lie over whichever screen is showing, and have an address, so that Back closes them.

import { loadReading } from "../../services/catalogues.ts";
import { gameNamed } from "../../services/games.ts";
import { messageOf, notify } from "../../services/notices.ts";
import { isFramed, query } from "../../services/settings.ts";
import { later } from "../../services/words.ts";

let dialog: HTMLDialogElement | undefined;
/** The screen that is showing, by its address. */
let beneath: string | undefined;
/** Whether the entry before the rules' own is that screen's. */
let canGoBack = false;

/** The present address, or another, with one parameter changed or left out. */
function changed(name: string, value?: string | null, address = location.href): string {
  const { pathname, search, hash } = new URL(address, location.href);
  const others = search
    .slice(1)
    .split("&")
    .filter((part) => part && !part.startsWith(`${name}=`));
  const parts = [...others, ...(value ? [`${name}=${encodeURIComponent(value)}`] : [])];
  return pathname + (parts.length > 0 ? `?${parts.join("&")}` : "") + hash;
}

const screenAsked = (): string => changed("view", null, changed("rules"));

function dropRules(): void {
  if (!query().has("rules")) return;
  if (canGoBack) history.back();
  else history.replaceState(history.state, "", changed("rules"));
}

async function show(game: string, isWanted: () => boolean): Promise<void> {
  try {
    const [{ openRulebook }] = await Promise.all([
      later(import("./rulebook.ts")),
      loadReading(gameNamed(game)),
    ]);
    if (dialog?.open || !isWanted()) return;
    const opened = openRulebook(game);
    dialog = opened;
    opened.addEventListener("close", () => dialog === opened && dropRules());
  } catch (error) {
    dropRules();
    notify("visit", messageOf(error));
  }
}

/** Shows or closes the rules, as the address says. */
export function followRulesAddress(): void {
  const asked = (): string | undefined => query().get("rules")?.toLowerCase();
  const game = asked();
  if (game) {
    void show(game, () => asked() === game);
  } else {
    dialog?.close();
    // Its event comes later, and must not take back a Forward that has come between.
    dialog = undefined;
  }
}

export function openRules(game: string): void {
  // A frame's entries would be added to the history of the page around it.
  if (isFramed) {
    void show(game, () => true);
    return;
  }
  const how = query().has("rules") ? "replaceState" : "pushState";
  canGoBack ||= how === "pushState";
  history[how](history.state, "", changed("rules", game));
  followRulesAddress();
}

/** Gives the screen that is showing its address, and leaves the rules as they are. */
export function renameScreen(address = location.href): void {
  history.replaceState(history.state, "", changed("rules", query().get("rules"), address));
  beneath = screenAsked();
}

/** Whether Back or Forward has only opened or closed the rules. */
export function isSameScreen(): boolean {
  return beneath === screenAsked();
}

/** Takes `lang` out of the address, or puts another in. */
export function renameLanguage(language: string | undefined): void {
  renameScreen(changed("lang", language));
}

export function forgetScreen(): void {
  beneath = undefined;
  canGoBack = false;
}
