// The files that say which games a site has. The build writes them, and so does the package's `copy`.

import { createHash } from "node:crypto";
import type { Bench } from "../../web/screens/workshop/benches.ts";
import type { Game } from "../../web/services/listing.ts";
import { shadeOf } from "../../web/services/site/colours.ts";
import { coloursOf } from "../../web/services/site/file.ts";
import { escaped, type Identity, iconOf, previewOf, previewTags } from "./identity.ts";
import type { Catalogues } from "./words.ts";

/** All that is known of a built site. Every file in it has a hashed name, or is the same on every site. */
export interface Plan {
  version: string;
  games: { listing: Game; title: string; bench: Bench | undefined; screenshots: object[] }[];
  catalogues: Catalogues;
  /** Those of a game are in games/ID. */
  files: string[];
  pages: Record<string, string>;
  manifest: { name: string; description: string };
  /** Among the files. */
  icon: string;
  font: string;
  serviceWorker: string;
}

/** What the installed site does without. The page itself keeps a copy of the pack and of site.json. */
const notKeptOffline =
  /screenshot-|^(pack|online|site|custom-elements)\.json|embed\.d\.ts|^preview\.png|\/cover\.svg/;

const digest = (bytes: string | Uint8Array, encoding: "hex" | "base64"): string =>
  createHash("sha256").update(bytes).digest(encoding);
export const isHashed = (name: string): boolean => /-[0-9A-Z]{8}\./.test(name);

const dataScript = (id: string, data: unknown): string =>
  `<script type="application/json" id="${id}">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`;

/** What is kept offline only for those who use it. */
function partOf(url: string): { isWorkshop?: true; language?: string } {
  const language = /(?:^|\/)text\/(?:\w+\/)?(?!gaps)([\w-]+)-\w{8}\.json$/.exec(url)?.[1];
  return {
    ...(/(^|\/)workshop[./]/.test(url) && { isWorkshop: true }),
    ...(language && { language }),
  };
}

export function hashedName(name: string, bytes: string | Uint8Array): string {
  return name.replace(".", `-${digest(bytes, "hex").slice(0, 8).toUpperCase()}.`);
}

/** Every file of a site with these games, in an order that never shows a visitor half a build. resvg must have been started. */
export function assemble(
  plan: Plan,
  ids: string[],
  read: (name: string) => Uint8Array,
  identity: Identity = { site: {} },
): Map<string, string | Uint8Array> {
  const games = plan.games.filter(({ listing }) => ids.includes(listing.id));
  const names = plan.files.filter(
    (name) => !name.startsWith("games/") || ids.includes(name.split("/")[1] ?? ""),
  );
  const site = new Map<string, string | Uint8Array>(names.map((name) => [name, read(name)]));

  const name = identity.site.name ?? plan.manifest.name;
  const { background } = coloursOf(identity.site);
  const font = read(plan.font);
  const icons = ["any", "maskable"].flatMap((purpose) =>
    [192, 512].map((size) => {
      const bytes = iconOf(identity, read(plan.icon), font, size, purpose === "maskable");
      const src = hashedName("icon.png", bytes);
      site.set(src, bytes);
      return { src, sizes: `${size}x${size}`, type: "image/png", purpose };
    }),
  );
  const covers = games.map(({ listing }) => read(listing.files.cover));
  site.set("preview.png", previewOf(identity, name, covers, font));
  // The element shows these before it has fetched anything that could name them.
  for (const { listing } of games)
    site.set(`games/${listing.id}/cover.svg`, read(listing.files.cover));

  const shortcuts = games.map(({ listing, title }) => ({
    name: title,
    url: `./index.html?game=${listing.id}&seats=usual`,
    icons: icons.slice(0, 1),
  }));
  site.set(
    "manifest.webmanifest",
    JSON.stringify({
      ...plan.manifest,
      name,
      short_name: name,
      background_color: background,
      theme_color: background,
      icons,
      screenshots: games.flatMap(({ screenshots }) => screenshots),
      shortcuts,
    }),
  );

  const version = `${plan.version}+${digest([...site.keys(), JSON.stringify(identity.site)].join(), "hex").slice(0, 7)}`;
  const choices = games.map(
    ({ listing, title }, at) =>
      `<label><input type="checkbox" name="game" value="${listing.id}"${at === 0 ? " checked" : ""}>${escaped(title)}</label>`,
  );
  const gaps: Record<string, string> = {
    version,
    name: escaped(name),
    background,
    shade: shadeOf(background),
    favicon: identity.logo ? (icons[0]?.src ?? "") : plan.icon,
    touchIcon: icons[2]?.src ?? "",
    previews: previewTags(identity, name, plan.manifest.description),
    games: dataScript(
      "games",
      games.map(({ listing }) => listing),
    ),
    benches: dataScript(
      "benches",
      Object.fromEntries(games.map(({ listing, bench }) => [listing.id, bench])),
    ),
    languages: dataScript("languages", plan.catalogues),
    languageChoices: Object.entries(plan.catalogues.names)
      .map(([code, own]) => `<option value="${code}" lang="${code}">${escaped(own)}</option>`)
      .join(""),
    gameChoices: choices.join(""),
  };
  for (const [path, page] of Object.entries(plan.pages))
    site.set(
      path,
      page.replace(/%(\w+)%/g, (gap, key: string) => gaps[key] ?? gap),
    );

  const files = [...site]
    .filter(([url]) => !notKeptOffline.test(url))
    .map(([url, bytes]) => ({
      url,
      ...partOf(url),
      revision: isHashed(url) ? null : digest(bytes, "hex").slice(0, 16),
      ...(!url.endsWith(".html") && { integrity: `sha256-${digest(bytes, "base64")}` }),
    }));
  return site.set(
    "service-worker.js",
    `const BUILD=${JSON.stringify({ files, pageMark: version })};${plan.serviceWorker}`,
  );
}
