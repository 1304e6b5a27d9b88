// The files that say which games a site has. The build writes them, and so does the package's `copy`.

import { createHash } from "node:crypto";
import type { Game } from "../../web/services/listing.ts";

/** All that is known of a built site. Every file in it has a hashed name, or is the same on every site. */
export interface Plan {
  version: string;
  games: { listing: Game; title: string; screenshots: object[] }[];
  /** Those of a game are in games/ID. */
  files: string[];
  pages: Record<string, string>;
  manifest: { icons: object[] };
  serviceWorker: string;
}

/** What the installed site does without. The page itself keeps a copy of the pack. */
const notKeptOffline = /screenshot-|^(pack|online)\.json|embed\.d\.ts/;

export const digest = (bytes: string | Uint8Array, encoding: "hex" | "base64"): string =>
  createHash("sha256").update(bytes).digest(encoding);
export const isHashed = (name: string): boolean => /-[0-9A-Z]{8}\./.test(name);
export const escaped = (text: string): string =>
  text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** Every file of a site with these games, in an order that never shows a visitor half a build. */
export function assemble(
  plan: Plan,
  ids: string[],
  read: (name: string) => Uint8Array,
): Map<string, string | Uint8Array> {
  const games = plan.games.filter(({ listing }) => ids.includes(listing.id));
  const names = plan.files.filter(
    (name) => !name.startsWith("games/") || ids.includes(name.split("/")[1] ?? ""),
  );
  const site = new Map<string, string | Uint8Array>(names.map((name) => [name, read(name)]));

  const shortcuts = games.map(({ listing, title }) => ({
    name: title,
    url: `./index.html?game=${listing.id}&seats=usual`,
    icons: plan.manifest.icons.slice(0, 1),
  }));
  site.set(
    "manifest.webmanifest",
    JSON.stringify({
      ...plan.manifest,
      screenshots: games.flatMap(({ screenshots }) => screenshots),
      shortcuts,
    }),
  );

  const version = `${plan.version}+${digest(names.join(), "hex").slice(0, 7)}`;
  const choices = games.map(
    ({ listing, title }, at) =>
      `<label><input type="checkbox" name="game" value="${listing.id}"${at === 0 ? " checked" : ""}>${escaped(title)}</label>`,
  );
  const gaps: Record<string, string> = {
    version,
    games: `<script type="application/json" id="games">${JSON.stringify(games.map(({ listing }) => listing)).replaceAll("<", "\\u003c")}</script>`,
    gameChoices: choices.join(""),
  };
  for (const [name, page] of Object.entries(plan.pages))
    site.set(
      name,
      page.replace(/%(\w+)%/g, (gap, key: string) => gaps[key] ?? gap),
    );

  const files = [...site]
    .filter(([url]) => !notKeptOffline.test(url))
    .map(([url, bytes]) => ({
      url,
      revision: isHashed(url) ? null : digest(bytes, "hex").slice(0, 16),
      ...(!url.endsWith(".html") && { integrity: `sha256-${digest(bytes, "base64")}` }),
    }));
  return site.set(
    "service-worker.js",
    `const BUILD=${JSON.stringify({ files, pageMark: version })};${plan.serviceWorker}`,
  );
}
