// A publisher's colour, logo and shop link.

import { type Child, h } from "./dom.ts";
import { settings } from "./settings.ts";
import { t } from "./words.ts";

export function applyAccent(): void {
  const paint = settings.accent && h("canvas").getContext("2d");
  if (!paint || !settings.accent) return;
  // Painting it turns any CSS colour into red, green and blue.
  paint.fillStyle = settings.accent;
  paint.fillRect(0, 0, 1, 1);
  const channels = [...paint.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  const weights = [0.2126, 0.7152, 0.0722];
  const luminance = channels.reduce(
    (sum, value, at) => sum + (weights[at] ?? 0) * (value / 255) ** 2.2,
    0,
  );
  const { style } = document.documentElement;
  style.setProperty("--accent", `rgb(${channels.join()})`);
  style.setProperty("--on-accent", luminance > 0.18 ? "#000" : "#fff");
  style.setProperty("--trim", "var(--accent)");
}

export function logo(): Child {
  if (!settings.logo) return undefined;
  const image = h("img", {
    class: "logo",
    alt: "",
    referrerpolicy: "no-referrer",
    src: settings.logo.href,
  });
  image.addEventListener("error", () => image.remove());
  return image;
}

export function buyLink(): Child {
  const href = settings.buy?.href;
  return (
    href && h("a", { class: "buy", href, target: "_blank", rel: "noopener noreferrer" }, t("buy"))
  );
}
