// What the page's address asks for.

import { modesOf } from "./games.ts";
import { findGame, type Game } from "./listing.ts";
import { query, settingsAsAsked } from "./settings.ts";
import type { NewMatch, Player } from "./shapes.ts";
import { site } from "./site/identity.ts";

export type AnalysisSource =
  | { from: "save"; id: string }
  | { from: "link"; packed: string }
  | { from: "match"; id: string; seat: string | null }
  | { from: "position"; match: NewMatch };

export type Destination =
  | { kind: "lobby" }
  | { kind: "history" }
  | { kind: "profile" }
  | { kind: "new"; match: NewMatch }
  | { kind: "campaign"; game: string }
  | { kind: "daily"; game: string; date: string | null }
  | { kind: "analysis"; source: AnalysisSource }
  | { kind: "lesson"; game: string }
  | { kind: "puzzle"; game: string; number: string }
  | { kind: "match"; id: string }
  | { kind: "link"; packed: string }
  | { kind: "pack"; packed: string }
  | { kind: "join" | "watch" | "offer" | "reply" | "turn"; text: string };

/** `seats` lists each seat's kind. `usual` is one human, with easy computers in the other seats. */
export function playersOf(game: string, seats: string): Player[] {
  const rivals = Array<string>((findGame(game)?.seats.usual ?? 1) - 1).fill("easy");
  const kinds = seats === "usual" ? ["human", ...rivals] : seats.split(",");
  return kinds.map((kind) => ({ kind: kind.trim(), name: "" }));
}

/** Other sites add parameters of their own to links, so only the game's options are read. */
function askedMatch(game: string, known: Game | undefined, asked: URLSearchParams): NewMatch {
  const isSolo = known?.options.some(({ key, hidden }) => hidden && asked.has(key));
  const humans = Array<string>(isSolo ? 1 : (known?.seats.usual ?? 1)).fill("human");
  const seats = asked.get("seats");
  const isImplied = seats === null || (isSolo && seats === "usual");
  const options = [...asked].filter(([key]) => known?.options.some((option) => option.key === key));
  const players = playersOf(game, isImplied ? humans.join() : seats);
  const kept = asked.get("kept");
  return { game, players, options: Object.fromEntries(options), ...(kept && { under: { kept } }) };
}

function placeInGame(game: string, asked: URLSearchParams): Destination {
  const number = asked.get("puzzle");
  if (number !== null) return { kind: "puzzle", game, number };
  const known = findGame(game);
  const mode = asked.get("mode");
  const match = askedMatch(game, known, asked);
  if (mode === "analysis") {
    // A plus is kept for the sake of clocks, and no position has one.
    const position = asked.get("position")?.replaceAll("+", " ");
    return {
      kind: "analysis",
      source: { from: "position", match: position ? { ...match, position } : match },
    };
  }
  if (!known) return { kind: "new", match };
  if (mode === "lesson") return { kind: "lesson", game: known.id };
  const kind = modesOf(known).find((name) => name === mode);
  if (kind === "daily") return { kind, game: known.id, date: asked.get("date") };
  return kind ? { kind, game: known.id } : { kind: "new", match };
}

export function destination(): Destination {
  const [, kind, text = ""] = /^#(\w+)=(.*)$/s.exec(location.hash) ?? [];
  if (kind === "record") return { kind: "link", packed: text };
  if (kind === "pack") return { kind, packed: text };
  if (kind === "analysis") return { kind, source: { from: "link", packed: text } };
  const invitation = (["join", "watch", "offer", "reply", "turn"] as const).find(
    (name) => name === kind,
  );
  if (invitation) return { kind: invitation, text };
  const asked = query();
  const analysis = asked.get("analysis");
  if (analysis) return { kind: "analysis", source: { from: "save", id: analysis } };
  const id = asked.get("match");
  if (id && asked.get("mode") === "analysis")
    return { kind: "analysis", source: { from: "match", id, seat: asked.get("seat") } };
  if (id) return { kind: "match", id };
  const game = asked.get("game");
  if (game !== null) return placeInGame(game, asked);
  return {
    kind: (["history", "profile"] as const).find((name) => name === asked.get("screen")) ?? "lobby",
  };
}

export function wantsTextView(): boolean {
  return query().get("view") === "text";
}

/** The lobby's address without `id`. */
export function addressOf(id?: string, isTextView = wantsTextView()): string {
  return addressWith(id ? `match=${encodeURIComponent(id)}` : "", isTextView);
}

export function addressWith(
  place: string,
  isTextView = wantsTextView(),
  page = location.pathname,
): string {
  const parts = [place, isTextView && "view=text", ...settingsAsAsked()].filter(Boolean);
  return parts.length > 0 ? `${page}?${parts.join("&")}` : page;
}

/** The part of the present address that `addressWith` would be given. */
export function placeAsked(): string {
  const others = ["view", "rules", ...settingsAsAsked().map((pair) => pair.split("=")[0])];
  return String(new URLSearchParams([...query()].filter(([key]) => !others.includes(key))));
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
