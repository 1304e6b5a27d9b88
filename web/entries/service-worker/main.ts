// Keeps one whole build, and answers for its files alone.
import { PrecacheController, PrecacheRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { type PartFile, Parts } from "./parts.ts";

declare const self: ServiceWorkerGlobalScope;
/** From tools/site. Files with fixed names have a revision. */
declare const BUILD: {
  files: (PartFile & { revision: string | null })[];
  pageMark: string;
};

/** A copy that the page has just downloaded saves fetching it again, if it is sound. */
async function preferringDownloaded(request: Request): Promise<Request> {
  if (!request.integrity) return request;
  const copy = await fetch(request.url, {
    integrity: request.integrity,
    cache: "only-if-cached",
    mode: "same-origin",
  }).catch(() => undefined);
  return new Request(request, { cache: copy?.ok ? "force-cache" : "reload" });
}

const isPart = ({ isWorkshop, language }: PartFile): boolean => Boolean(isWorkshop || language);

const precache = new PrecacheController({
  cacheName: `retro-tabletop-build-${self.registration.scope}`,
  plugins: [
    {
      requestWillFetch: ({ request }) => preferringDownloaded(request),
      // Hosts add to a page, so it has no checksum. It must at least be this build's.
      async cacheWillUpdate({ request, response }) {
        const isSound =
          response.ok &&
          (request.integrity || (await response.clone().text()).includes(BUILD.pageMark));
        return isSound ? response : null;
      },
    },
  ],
});
precache.precache(BUILD.files.filter((file) => !isPart(file)));
registerRoute(
  new PrecacheRoute(precache, { ignoreURLParametersMatching: [/./], cleanURLs: false }),
);

const parts = new Parts(BUILD.files.filter(isPart), BUILD.pageMark);
registerRoute(
  ({ url, sameOrigin }) => sameOrigin && parts.has(url),
  ({ request }) => parts.answer(request),
);

// The page keeps copies of a publisher's own pictures and typeface.
registerRoute(
  ({ url, sameOrigin }) =>
    sameOrigin && /\.(svg|png|webp|jpe?g|[to]tf|woff2?)$/i.test(url.pathname),
  ({ request }) =>
    fetch(request).catch(
      async () =>
        (await caches.match(request, { cacheName: "retro-tabletop-packs" })) ?? Response.error(),
    ),
);

self.addEventListener("install", (event) => event.waitUntil(parts.keepWanted()));
self.addEventListener("activate", (event) =>
  event.waitUntil(Promise.all([self.clients.claim(), parts.deleteOthers()])),
);
self.addEventListener("message", (event) => {
  if (event.data === "take-over") void self.skipWaiting();
  else if (event.data === "keep") event.waitUntil(parts.keepWanted());
});
