// The web app manifest, and the pictures that it names.
import { existsSync, readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { englishOf } from "../games.ts";

/** Stores a file under a content-hashed name, and returns that. */
export type Keep = (
  name: string,
  bytes: string | Uint8Array,
  hashedBy?: string | Uint8Array,
) => string;

const night = "#0a0918";
const screenshotSizes = { wide: "1280x800", narrow: "390x844" };

let starting: Promise<void> | undefined;

async function png(svg: string, size: number): Promise<Uint8Array> {
  starting ??= initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  await starting;
  return new Resvg(svg, { fitTo: { mode: "width", value: size } }).render().asPng();
}

/** Filled to its corners, with the picture inside the circle that every mask leaves. */
function maskable(svg: string): string {
  return svg
    .replace('viewBox="0 0 64 64"', 'viewBox="-8 -8 80 80"')
    .replace(/<rect width="64" height="64" rx="\d+"/, '<rect x="-8" y="-8" width="80" height="80"');
}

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

/** Without what depends on the site's games. */
export async function makeManifest(
  keep: Keep,
): Promise<{ manifest: { icons: object[] }; touchIcon: string }> {
  const text = englishOf([]);
  const svg = readFileSync("assets/icon.svg", "utf8");
  const icon = async (size: number, purpose: "any" | "maskable"): Promise<{ src: string }> => {
    const src = keep("icon.png", await png(purpose === "any" ? svg : maskable(svg), size));
    return { src, ...{ sizes: `${size}x${size}`, type: "image/png", purpose } };
  };
  const icons = [
    await icon(192, "any"),
    await icon(512, "any"),
    await icon(192, "maskable"),
    await icon(512, "maskable"),
  ];
  const manifest = {
    name: text.product,
    short_name: text.product,
    description: text["lobby.tagline"],
    lang: "en",
    start_url: "./",
    scope: "./",
    display: "standalone",
    background_color: night,
    theme_color: night,
    categories: ["games"],
    icons,
  };
  return { manifest, touchIcon: icons[2]?.src ?? "" };
}
