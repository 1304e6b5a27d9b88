// Motion, contrast and the size of text, as the device and the player's settings ask for them.

import { preference, preferenceChanges } from "./storage/preferences.ts";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const starkness = matchMedia("(prefers-contrast: more), (forced-colors: active)");
const textSizes = { device: "", large: "115%", larger: "130%" };
const usualTextSize = 16;

export const comfort = { allowsMotion: true, hasHighContrast: false, textScale: 1 };
export const comfortChanges = new EventTarget();

function apply(): void {
  const root = document.documentElement;
  comfort.allowsMotion = !stillness.matches && preference("motion") === "device";
  comfort.hasHighContrast = starkness.matches || preference("contrast") === "high";
  root.classList.toggle("still", !comfort.allowsMotion);
  root.classList.toggle("stark", comfort.hasHighContrast);
  root.style.fontSize = textSizes[preference("size")];
  // This includes a larger size that is set in the browser.
  comfort.textScale = Number.parseFloat(getComputedStyle(root).fontSize) / usualTextSize;
  comfortChanges.dispatchEvent(new Event("change"));
}

export function honourComfort(): void {
  for (const source of [stillness, starkness, preferenceChanges])
    source.addEventListener("change", apply);
  apply();
}
