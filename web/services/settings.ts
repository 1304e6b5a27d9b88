// What a publisher's address asks of the whole site. It stays in every address that we make.

import * as v from "valibot";
import { shortHash } from "./hash.ts";
import { findGame, type Game, games } from "./listing.ts";
import { readJson } from "./shapes.ts";
import { namespace } from "./storage/store.ts";
import { allOf, t } from "./words.ts";

export const isFramed = window !== parent;

/** A plus sign stays a plus sign, so that `clock=5+3` works as typed. */
export function query(): URLSearchParams {
  return new URLSearchParams(location.search.replaceAll("+", "%2B"));
}

const asked = query();
const faulty: { name: string; text: string }[] = [];

function setting<Value>(
  name: string,
  read: (text: string) => Value | undefined,
): Value | undefined {
  const text = asked.get(name);
  if (!text) return undefined;
  const value = read(text);
  if (value === undefined) faulty.push({ name, text: text.slice(0, 80) });
  return value;
}

/** A setting that is faulty is left out, and named here. */
export function settingFaults(): string[] {
  const known = allOf(games.map(({ id }) => id));
  return faulty.map(({ name, text }) =>
    t("problem.setting", { name, text, rule: t(`setting.${name}`, { known }) }),
  );
}

export function webAddress(text: string, base: string | URL = location.href): URL | undefined {
  try {
    const address = new URL(text, base);
    return /^https?:$/.test(address.protocol) ? address : undefined;
  } catch {
    return undefined;
  }
}

function gamesIn(text: string): Game[] | undefined {
  const listed = text.split(",").map((id) => findGame(id.trim()));
  return listed.every((game) => game !== undefined) ? [...new Set(listed)] : undefined;
}

/** Addresses parted by commas, or `off` for none. */
export function brokersIn(text: string): URL[] | undefined {
  const listed = text === "off" ? [] : text.split(",").map((one) => webAddress(one.trim()));
  return listed.every((address) => address !== undefined) ? listed : undefined;
}

const iceAddress = v.pipe(v.string(), v.regex(/^(stun|turn)s?:\S+$/));
export const iceServers = v.array(
  v.object({
    urls: v.union([iceAddress, v.array(iceAddress)]),
    username: v.exactOptional(v.string()),
    credential: v.exactOptional(v.string()),
  }),
);

/** Addresses parted by commas, JSON as for `RTCPeerConnection`, or the web address of such JSON. */
function iceServersIn(text: string): RTCIceServer[] | URL | undefined {
  if (/^(https?:|\.{0,2}\/)/.test(text)) return webAddress(text);
  const listed = text.split(",").map((urls) => ({ urls: urls.trim() }));
  return readJson(iceServers, text.startsWith("[") ? text : JSON.stringify(listed));
}

/** Tells this frame from others on the same page, and from itself when its address has changed. */
function ownSlot(): string {
  const index = Array.from({ length: parent.length }, (_, at) => parent[at]).indexOf(window);
  return shortHash([document.referrer, index, location.search, location.hash].join(" "));
}

export const settings = {
  games: setting("games", gamesIn) ?? games,
  pack: setting("pack", (text) =>
    webAddress(text)?.origin === location.origin ? webAddress(text) : undefined,
  ),
  accent: setting("accent", (text) =>
    CSS.supports("color", text) && !/var\(|inherit|current/i.test(text) ? text : undefined,
  ),
  theme: setting("theme", (text) =>
    (["dark", "light"] as const).find((shade) => shade === text.toLowerCase()),
  ),
  lang: setting("lang", (text) =>
    /^[a-z]{2,3}([-_]\w+)*$/i.test(text) ? text.replaceAll("_", "-") : undefined,
  ),
  // Outside a publisher's frame, anybody could send a link that puts these on the site.
  logo: isFramed ? setting("logo", webAddress) : undefined,
  buy: isFramed ? setting("buy", webAddress) : undefined,
  isOnline:
    setting("online", (text) => (/^(on|off)$/.test(text) ? text === "on" : undefined)) ?? true,
  brokers: setting("broker", brokersIn),
  iceServers: setting("ice", iceServersIn),
  /** The origin of the page whose element made this frame. */
  parent: isFramed ? (asked.get("parent") ?? undefined) : undefined,
  /** The address of that page, if a link to it would come back to this frame. */
  page: isFramed ? setting("page", webAddress) : undefined,
  slot: isFramed ? (asked.get("slot") ?? ownSlot()) : undefined,
};

/** Each as `name=value`. Those of a frame are left out of an address for a tab of its own. */
export function settingsAsAsked(isForFrame = isFramed): string[] {
  const names = ["storage", "games", "pack", "accent", "theme", "lang", "online", "broker", "ice"];
  if (isForFrame) names.push("logo", "buy", "parent", "page", "draft", "slot");
  return names.flatMap((name) => {
    const value =
      { slot: settings.slot, storage: namespace, lang: settings.lang ?? "" }[name] ??
      asked.get(name);
    return value ? `${name}=${encodeURIComponent(value)}` : [];
  });
}
