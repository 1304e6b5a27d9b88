// The web app manifest, and the pictures that it names.
import { readdirSync, readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";

/** Stores a file under a content-hashed name, and returns that. */
export type Keep = (name: string, bytes: Uint8Array) => string;

const night = "#0a0918";
const screenshots = [
  { file: "wide.webp", sizes: "1280x800", form_factor: "wide", game: "dragons" },
  { file: "narrow.webp", sizes: "390x844", form_factor: "narrow", game: "rogues" },
];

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

export async function makeManifest(keep: Keep): Promise<{ manifest: string; touchIcon: string }> {
  const text: Record<string, string> = JSON.parse(readFileSync("assets/text/en.json", "utf8"));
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
    screenshots: screenshots.map(({ file, game, ...rest }) => ({
      src: keep("screenshot.webp", readFileSync(`assets/screenshots/${file}`)),
      type: "image/webp",
      label: text[`${game}.title`],
      ...rest,
    })),
    shortcuts: readdirSync("assets/games")
      .sort()
      .map((game) => ({
        name: text[`${game}.title`],
        url: `./index.html?game=${game}&seats=usual`,
        icons: icons.slice(0, 1),
      })),
  };
  return { manifest: JSON.stringify(manifest), touchIcon: icons[2]?.src ?? "" };
}
