// The page's first script. It is tiny, so that a game's files are asked for while the rest arrives.

import { downloadGame } from "../services/downloads.ts";
import { findGame } from "../services/listing.ts";
import { installProbe } from "./probe.ts";

installProbe();

const asked = new URLSearchParams(location.search);

// The page comes in English, and the app words it anew.
if (!(asked.get("lang") ?? navigator.language).startsWith("en"))
  document.getElementById("progress")?.replaceChildren();

/** Only a guess at what to fetch. The save itself is checked when it is opened. */
function savedGame(): string | undefined {
  try {
    const key = `retro-tabletop:${encodeURIComponent(asked.get("storage") ?? "")}:match:${asked.get("match")}`;
    return /"game":"([^"]+)"/.exec(localStorage.getItem(key) ?? "")?.[1];
  } catch {
    return undefined;
  }
}

const game = findGame(savedGame() ?? asked.get("game") ?? "");
// A failure is reported when the app asks for the same files.
if (game)
  Promise.all([downloadGame(game), import("../screens/play/screen.ts")]).catch(() => undefined);

import("./app.ts").catch(() => {
  document.getElementById("unloaded")?.removeAttribute("hidden");
  document.getElementById("waiting")?.remove();
});
