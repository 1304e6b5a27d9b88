// What a site shows of itself before any script runs: its name, icons and link preview.
import { Resvg } from "@resvg/resvg-wasm";
import type { Colours } from "../../web/services/site/colours.ts";
import { coloursOf, type Site } from "../../web/services/site/file.ts";

export interface Identity {
  site: Site;
  /** The logo's file, where it is an SVG, a PNG or a JPEG. */
  logo?: Uint8Array | undefined;
}

export const escaped = (text: string): string =>
  text.replace(/[&<"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function picture(bytes: Uint8Array | string, box: string, fit = "meet"): string {
  const start = Buffer.from(bytes).subarray(0, 4).toString("hex");
  const type = start === "89504e47" ? "png" : start.startsWith("ffd8") ? "jpeg" : "svg+xml";
  return `<image ${box} preserveAspectRatio="xMidYMid ${fit}" href="data:image/${type};base64,${Buffer.from(bytes).toString("base64")}"/>`;
}

function png(width: number, height: number, body: string, font: Uint8Array): Uint8Array {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`;
  return new Resvg(svg, { font: { fontBuffers: [font] } }).render().asPng();
}

/** Lettering in an SVG is drawn only if that is the outermost picture. */
function flattened(logo: Uint8Array, font: Uint8Array): Uint8Array {
  if (!Buffer.from(logo).subarray(0, 2000).includes("<svg")) return logo;
  return new Resvg(logo, { font: { fontBuffers: [font] }, fitTo: { mode: "width", value: 800 } })
    .render()
    .asPng();
}

/** A maskable one keeps its picture inside the circle that every mask leaves. */
export function iconOf(
  { site, logo }: Identity,
  stock: Uint8Array,
  font: Uint8Array,
  size: number,
  isMaskable: boolean,
): Uint8Array {
  const margin = size * (logo ? (isMaskable ? 0.21 : 0.1) : isMaskable ? 0.1 : 0);
  const ground =
    logo || isMaskable
      ? `<rect width="100%" height="100%" fill="${coloursOf(logo ? site : {}).background}"/>`
      : "";
  const box = `x="${margin}" y="${margin}" width="${size - 2 * margin}" height="${size - 2 * margin}"`;
  return png(size, size, ground + picture(logo ? flattened(logo, font) : stock, box), font);
}

function banner(
  name: string,
  logo: Uint8Array | undefined,
  { background, text, accent }: Colours,
): string {
  const left = logo ? 300 : 48;
  const size = Math.min(76, ((1160 - left) * 1.75) / name.length);
  return `<rect y="470" width="1200" height="160" fill="${background}"/><rect y="464" width="1200" height="8" fill="${accent}"/>
${logo ? picture(logo, 'x="48" y="496" width="220" height="110"') : ""}
<text x="${left}" y="${552 + size / 3}" font-size="${size}" fill="${text}">${escaped(name)}</text>`;
}

/** The games' covers, side by side above the site's name. */
export function previewOf(
  { site, logo }: Identity,
  name: string,
  covers: Uint8Array[],
  font: Uint8Array,
): Uint8Array {
  const width = 1200 / covers.length;
  const pictures = covers.map((cover, at) =>
    picture(cover, `x="${at * width}" width="${width}" height="470"`, "slice"),
  );
  return png(
    1200,
    630,
    pictures.join("") + banner(name, logo && flattened(logo, font), coloursOf(site)),
    font,
  );
}

export function previewTags({ site }: Identity, name: string, description: string): string {
  const image = site.preview ?? "preview.png";
  const tags = {
    "og:type": "website",
    "og:title": name,
    "og:site_name": name,
    "og:description": description,
    "og:url": site.address,
    // Most apps need a whole address.
    "og:image": site.address ? new URL(image, site.address).href : image,
  };
  return Object.entries(tags)
    .flatMap(([property, content]) =>
      content ? `<meta property="${property}" content="${escaped(content)}">` : [],
    )
    .concat('<meta name="twitter:card" content="summary_large_image">')
    .join("");
}
