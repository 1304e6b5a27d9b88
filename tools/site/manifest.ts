// The web app manifest, and the screenshots that it names.
import { existsSync, readFileSync } from "node:fs";
import { englishOf } from "../games.ts";

/** Stores a file under a content-hashed name, and returns that. */
export type Keep = (
  name: string,
  bytes: string | Uint8Array,
  hashedBy?: string | Uint8Array,
) => string;

const screenshotSizes = { wide: "1280x800", narrow: "390x844" };

/** A game may have screenshot-wide.webp and screenshot-narrow.webp. */
export function screenshotsOf(id: string, label: string, keep: Keep): object[] {
  return Object.entries(screenshotSizes).flatMap(([form_factor, sizes]) => {
    const name = `games/${id}/screenshot-${form_factor}.webp`;
    if (!existsSync(`assets/${name}`)) return [];
    return {
      src: keep(name, readFileSync(`assets/${name}`)),
      type: "image/webp",
      label,
      sizes,
      form_factor,
    };
  });
}

/** Without what depends on the site's games or its identity. */
export function plainManifest(): { name: string; description: string } {
  const text = englishOf([]);
  const manifest = {
    name: text.product ?? "",
    description: text["lobby.tagline"] ?? "",
    lang: "en",
    start_url: "./",
    scope: "./",
    display: "standalone",
    categories: ["games"],
  };
  return manifest;
}
