// The service worker's life, as the page sees it. A new build waits until the player takes it.

import { notify, withdraw } from "./notices.ts";
import { isFramed } from "./settings.ts";
import { t } from "./words.ts";

export const version = document.querySelector<HTMLMetaElement>("meta[name=version]")?.content ?? "";

let registering: Promise<ServiceWorkerRegistration | undefined> | undefined;
let isBetweenMatches = false;
let stopPlaying = (): void => {};
/** A newer build has taken over, and this page's files are no longer kept. */
let isOutdated = false;

/** A tab holds a lock while it shows any match, saved or not. */
async function isMatchOpenElsewhere(): Promise<boolean> {
  const { held = [] } = (await navigator.locks?.query()) ?? {};
  return held.some(({ name }) => /^retro-tabletop:.*:match:/.test(name ?? ""));
}

async function offerUpdate(): Promise<void> {
  const registration = await registering;
  if (!isBetweenMatches) return;
  if (isOutdated) location.reload();
  if (!registration?.waiting || !registration.active) return;
  const act = async (): Promise<void> => {
    if (await isMatchOpenElsewhere()) notify("update", t("update.blocked"), remedy);
    else registration.waiting?.postMessage("take-over");
  };
  const remedy = { label: t("update.now"), act };
  notify("update", t("update.ready"), remedy);
}

async function register(workers: ServiceWorkerContainer): Promise<ServiceWorkerRegistration> {
  let isControlled = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    isOutdated = isControlled;
    isControlled = true;
    void offerUpdate();
  });
  const registration = await workers.register("service-worker.js");
  const watch = (): void => registration.installing?.addEventListener("statechange", offerUpdate);
  registration.addEventListener("updatefound", watch);
  watch();
  return registration;
}

/** Keeps the site for offline use. A frame does not: it is part of somebody else's page. */
export function keepOffline(): void {
  if (isFramed || registering || !("serviceWorker" in navigator)) return;
  // Play goes on without it, in a private window for one.
  registering = Promise.resolve()
    .then(() => register(navigator.serviceWorker))
    .catch(() => undefined);
  void offerUpdate();
}

/** The same for what not everybody wants: the `workshop`, or the files of one `language`. */
export async function wantOffline(part: "workshop" | "language", which = ""): Promise<void> {
  if (isFramed) return;
  try {
    // A service worker that is installed later finds this too.
    await (await caches.open(`retro-tabletop-wanted-${new URL(".", location.href)}`)).put(
      part,
      new Response(which),
    );
    void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage("keep"));
  } catch {
    // Such a browser keeps nothing offline.
  }
}

export function setBetweenMatches(isSo: boolean): void {
  isBetweenMatches = isSo;
  withdraw("update");
  stopPlaying();
  if (!isSo) {
    const playing = new Promise<void>((done) => {
      stopPlaying = done;
    });
    navigator.locks
      ?.request("retro-tabletop::match:", { mode: "shared" }, () => playing)
      .catch(() => undefined);
    return;
  }
  void offerUpdate();
  registering?.then((registration) => registration?.update()).catch(() => {});
}
