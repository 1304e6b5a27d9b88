// A publisher's logo and shop link.

import { type Child, h } from "./dom.ts";
import { report } from "./embed/posting.ts";
import { settings, webAddress } from "./settings.ts";
import { site } from "./site/identity.ts";
import { t } from "./words.ts";

export const logoAddress = (): URL | undefined =>
  settings.logo ?? (site.logo ? webAddress(site.logo) : undefined);

export function logo(): Child {
  const src = logoAddress()?.href;
  if (!src) return undefined;
  const image = h("img", { class: "logo", alt: "", referrerpolicy: "no-referrer", src });
  image.addEventListener("error", () => image.remove());
  return image;
}

export const hasShopForEachGame = (): boolean => !settings.buy && typeof site.buy === "object";

/** Without a game, it is the link for the whole site. */
export function buyLink(game?: string): Child {
  const own = typeof site.buy === "object" ? site.buy[game ?? ""] : site.buy;
  const href = (settings.buy ?? (own ? webAddress(own) : undefined))?.href;
  if (!href) return undefined;
  const link = h(
    "a",
    { class: "buy", href, target: "_blank", rel: "noopener noreferrer" },
    t("buy"),
  );
  link.addEventListener("click", () => report("buy", { game: game ?? null, href }));
  return link;
}
