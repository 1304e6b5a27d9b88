import { openDialog } from "../../services/dialog.ts";
import { button, type Child, h } from "../../services/dom.ts";
import { isFramed, query } from "../../services/settings.ts";
import { t } from "../../services/words.ts";

let offer: (Event & { prompt(): Promise<unknown> }) | undefined;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = event as typeof offer;
});

/** An iPad calls itself a Mac. */
function isApplePortable(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  return /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1);
}

function install(): void {
  if (offer) {
    // A browser's offer can be used once.
    void offer.prompt();
    offer = undefined;
    return;
  }
  const kind = isApplePortable() ? "ios" : "other";
  const steps = t(`install.${kind}`)
    .split("\n")
    .map((step) => h("li", {}, step));
  openDialog(t("install.title"), h("ol", {}, ...steps), h("p", {}, t(`install.${kind}.note`)));
}

export function installButton(): Child {
  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  // The installed site starts without these parameters, and so without those saves or that pack.
  const isOwnSite = !isFramed && !query().has("storage") && !query().has("pack");
  return isOwnSite && !isInstalled && button(t("install"), install);
}
