// The site's own site.json, which every way in obeys. What a frame's address asks for comes first.

import { games } from "../listing.ts";
import { isFramed, query, settings } from "../settings.ts";
import { readSite, type Site } from "./file.ts";
import { fetchOwnFile } from "./own-files.ts";

export const site: Site = {};

/** publishers.html shows a file that is still being written. No other site may. */
function draft(): string | undefined {
  try {
    return (isFramed && frameElement && query().get("draft")) || undefined;
  } catch {
    return undefined;
  }
}

/** Returns what words its faults, since the language depends on the file. */
export async function loadSite(): Promise<() => string[]> {
  const text = draft() ?? (await fetchOwnFile(new URL("site.json", location.href)));
  const known = games.map(({ id }) => id);
  Object.assign(site, readSite(text ?? "{}", known).site);
  if (site.games) {
    const asked = settings.games === games ? [] : settings.games;
    const listed = site.games.flatMap((id) => games.find((game) => game.id === id) ?? []);
    // Outside a frame, anybody could send a link to a game that the publisher may not offer.
    const allowed = new Set(isFramed ? [...listed, ...asked] : listed);
    games.splice(0, games.length, ...allowed);
    const shown = asked.filter((game) => allowed.has(game));
    settings.games = shown.length > 0 ? shown : games;
  }
  return () => readSite(text ?? "{}", known).faults;
}
