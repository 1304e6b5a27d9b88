// What the page's address asks for.
import type { NewMatch } from "./engine/messages.ts";
import { findGame, type Mode, modesOf } from "./games.ts";
import { namespace } from "./storage/store.ts";

export type Destination =
  | { kind: "lobby" }
  | { kind: "new"; match: NewMatch }
  | { kind: "mode"; game: string; mode: Mode }
  | { kind: "match"; id: string }
  | { kind: "link"; packed: string };

/** A plus sign stays a plus sign, so that `clock=5+3` works as typed. */
function query(): URLSearchParams {
  return new URLSearchParams(location.search.replaceAll("+", "%2B"));
}

export function destination(): Destination {
  if (location.hash.startsWith("#record=")) {
    return { kind: "link", packed: location.hash.slice("#record=".length) };
  }
  const asked = query();
  const id = asked.get("match");
  if (id) return { kind: "match", id };
  const game = asked.get("game");
  if (game === null) return { kind: "lobby" };

  const known = findGame(game);
  const mode = modesOf(known).find((name) => name === asked.get("mode"));
  if (known && mode) return { kind: "mode", game: known.id, mode };
  const isSolo = known?.options.some(({ key, hidden }) => hidden && asked.has(key));
  const humans = Array<string>(isSolo ? 1 : (known?.seats.usual ?? 1)).fill("human");
  const kinds = asked.get("seats")?.split(",") ?? humans;
  // Other sites add parameters of their own to links, so only the game's options are read.
  const options = [...asked].filter(([key]) => known?.options.some((option) => option.key === key));
  const players = kinds.map((kind) => ({ kind: kind.trim(), name: "" }));
  return { kind: "new", match: { game, players, options: Object.fromEntries(options) } };
}

export function wantsTextView(): boolean {
  return query().get("view") === "text";
}

/** The lobby's address without `id`. */
export function addressOf(id?: string, isTextView = wantsTextView()): string {
  const parts = [
    id && `match=${encodeURIComponent(id)}`,
    isTextView && "view=text",
    namespace && `storage=${encodeURIComponent(namespace)}`,
  ].filter(Boolean);
  return parts.length > 0 ? `${location.pathname}?${parts.join("&")}` : location.pathname;
}

export function siteAddress(): string {
  return location.href.replace(/[?#].*$/, "");
}

export function linkTo(packed: string): string {
  return `${siteAddress()}#record=${packed}`;
}
