// Puts a theme in force: the player's choice, the element's, the site's, or the dark one.

import { h } from "../dom.ts";
import { settings, webAddress } from "../settings.ts";
import { preference, preferenceChanges } from "../storage/preferences.ts";
import {
  type Colours,
  channelsOf,
  contrast,
  hexOf,
  roles,
  shadeOf,
  signals,
  stockColours,
} from "./colours.ts";
import { coloursOf } from "./file.ts";
import { site } from "./identity.ts";

/** Has a `change` whenever the tables must be drawn again. */
export const themeChanges = new EventTarget();
/** For the tables. They have no palette in the dark theme, and no typeface in our own. */
export const theme: {
  palette?: number[] | undefined;
  typeface?: Promise<ArrayBuffer | undefined>;
} = {};

/** Painting it turns any CSS colour into red, green and blue. */
function inHex(colour: string): string | undefined {
  const pen = h("canvas").getContext("2d");
  if (!pen) return undefined;
  pen.fillStyle = colour;
  pen.fillRect(0, 0, 1, 1);
  return hexOf([...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)]);
}

function coloursInForce(): Colours {
  const own = coloursOf(site);
  const chosen = preference("theme");
  const shade = (chosen === "site" ? settings.theme : chosen) ?? shadeOf(own.background);
  if (shade === shadeOf(own.background)) return own;
  return typeof site.theme === "object" && site.theme.accent
    ? { ...stockColours[shade], accent: own.accent }
    : stockColours[shade];
}

function apply(): void {
  const colours = coloursInForce();
  const shade = shadeOf(colours.background);
  const { background, text, panel, raised, edge, muted } = colours;
  const accent = (settings.accent && inHex(settings.accent)) || colours.accent;
  const properties = {
    night: background,
    ink: text,
    panel,
    raised,
    edge,
    muted,
    accent,
    ...signals[shade],
    "on-accent": contrast(accent, "#000") > contrast(accent, "#fff") ? "#000" : "#fff",
    trim: accent === stockColours[shade].accent ? "transparent" : accent,
  };
  const root = document.documentElement;
  for (const [name, value] of Object.entries(properties))
    root.style.setProperty(`--${name}`, value);
  root.classList.toggle("light", shade === "light");
  root.classList.toggle("named", site.name !== undefined);
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", background);
  const tables = roles.slice(0, -1);
  const isStock = tables.every((role) => colours[role] === stockColours.dark[role]);
  theme.palette = isStock
    ? undefined
    : tables.map((role) => channelsOf(colours[role]).reduce((sum, byte) => sum * 256 + byte));
  themeChanges.dispatchEvent(new Event("change"));
}

export function typefaceAddress(): URL | undefined {
  return typeof site.theme === "object" && site.theme.font
    ? webAddress(site.theme.font)
    : undefined;
}

/** The tables can read only TrueType and OpenType, and only once the browser has found the file sound. */
async function loadTypeface(address: URL): Promise<ArrayBuffer | undefined> {
  const bytes = await (await fetch(address)).arrayBuffer();
  document.fonts.add(await new FontFace("Publisher", bytes, { weight: "400 700" }).load());
  document.documentElement.style.setProperty(
    "--display",
    "Publisher, Oxanium, system-ui, sans-serif",
  );
  return /\.[to]tf$/i.test(address.pathname) ? bytes : undefined;
}

/** Call once the site's file has been read. */
export function honourTheme(onFault: (path: string) => void): void {
  preferenceChanges.addEventListener("change", apply);
  apply();
  const address = typefaceAddress();
  if (address) theme.typeface = loadTypeface(address).catch(() => void onFault(address.pathname));
}
