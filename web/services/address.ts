// What the page's address asks for.

import { type Mode, modesOf } from "./games.ts";
import { findGame } from "./listing.ts";
import { query, settingsAsAsked } from "./settings.ts";
import type { NewMatch, Player } from "./shapes.ts";
import { site } from "./site/identity.ts";

export type Destination =
  | { kind: "lobby" }
  | { kind: "history" }
  | { kind: "new"; match: NewMatch }
  | { kind: "mode"; game: string; mode: Mode }
  | { kind: "lesson"; game: string }
  | { kind: "puzzle"; game: string; number: string }
  | { kind: "match"; id: string }
  | { kind: "link"; packed: string }
  | { kind: "join" | "watch" | "offer" | "reply" | "turn"; text: string };

/** `seats` lists each seat's kind. `usual` is one human, with easy computers in the other seats. */
export function playersOf(game: string, seats: string): Player[] {
  const rivals = Array<string>((findGame(game)?.seats.usual ?? 1) - 1).fill("easy");
  const kinds = seats === "usual" ? ["human", ...rivals] : seats.split(",");
  return kinds.map((kind) => ({ kind: kind.trim(), name: "" }));
}

export function destination(): Destination {
  if (location.hash.startsWith("#record=")) {
    return { kind: "link", packed: location.hash.slice("#record=".length) };
  }
  const [, kind, text = ""] = /^#(\w+)=(.*)$/s.exec(location.hash) ?? [];
  const invitation = (["join", "watch", "offer", "reply", "turn"] as const).find(
    (name) => name === kind,
  );
  if (invitation) return { kind: invitation, text };
  const asked = query();
  const id = asked.get("match");
  if (id) return { kind: "match", id };
  const game = asked.get("game");
  if (game === null) return { kind: asked.get("screen") === "history" ? "history" : "lobby" };

  const number = asked.get("puzzle");
  if (number !== null) return { kind: "puzzle", game, number };
  const known = findGame(game);
  if (known && asked.get("mode") === "lesson") return { kind: "lesson", game: known.id };
  const mode = modesOf(known).find((name) => name === asked.get("mode"));
  if (known && mode) return { kind: "mode", game: known.id, mode };
  const isSolo = known?.options.some(({ key, hidden }) => hidden && asked.has(key));
  const humans = Array<string>(isSolo ? 1 : (known?.seats.usual ?? 1)).fill("human");
  const seats = asked.get("seats");
  const isImplied = seats === null || (isSolo && seats === "usual");
  // Other sites add parameters of their own to links, so only the game's options are read.
  const options = [...asked].filter(([key]) => known?.options.some((option) => option.key === key));
  const players = playersOf(game, isImplied ? humans.join() : seats);
  return { kind: "new", match: { game, players, options: Object.fromEntries(options) } };
}

export function wantsTextView(): boolean {
  return query().get("view") === "text";
}

/** The lobby's address without `id`. */
export function addressOf(id?: string, isTextView = wantsTextView()): string {
  return addressWith(id ? `match=${encodeURIComponent(id)}` : "", isTextView);
}

export function addressWith(place: string, isTextView = wantsTextView()): string {
  const parts = [place, isTextView && "view=text", ...settingsAsAsked()].filter(Boolean);
  return parts.length > 0 ? `${location.pathname}?${parts.join("&")}` : location.pathname;
}

export function addressOfRoom(code: string, watches = false, isTextView = wantsTextView()): string {
  return `${addressOf(undefined, isTextView)}#${watches ? "watch" : "join"}=${code}`;
}

export function siteAddress(): string {
  return location.href.replace(/[?#].*$/, "");
}

/** For a link that others will open. It looks as this page does, and has these settings too. */
export function publicAddress(also: string[] = [], base = site.address ?? siteAddress()): string {
  const names = ["games", "pack", "accent", "theme", ...also];
  const kept = settingsAsAsked(false).filter((pair) =>
    names.some((name) => pair.startsWith(`${name}=`)),
  );
  return kept.length > 0 ? `${base}${base.includes("?") ? "&" : "?"}${kept.join("&")}` : base;
}

export function linkTo(packed: string): string {
  return `${publicAddress()}#record=${packed}`;
}
