// The files of a build that are kept only for those who want them: the workshop's, and each language's.

declare const self: ServiceWorkerGlobalScope;

export interface PartFile {
  url: string;
  isWorkshop?: true;
  language?: string;
  integrity?: string;
}

const { scope } = self.registration;
const family = `retro-tabletop-parts-${scope} `;

/** The page says so. */
async function wanted(part: string): Promise<string | undefined> {
  return (await caches.match(part, { cacheName: `retro-tabletop-wanted-${scope}` }))?.text();
}

export class Parts {
  private readonly cacheName: string;

  constructor(
    private readonly files: PartFile[],
    private readonly pageMark: string,
  ) {
    this.cacheName = family + pageMark;
  }

  has(url: URL): boolean {
    return this.files.some((file) => new URL(file.url, scope).pathname === url.pathname);
  }

  async answer(request: Request): Promise<Response> {
    return (
      (await caches.match(request, {
        cacheName: this.cacheName,
        ignoreSearch: true,
        ignoreVary: true,
      })) ?? fetch(request)
    );
  }

  async keepWanted(): Promise<void> {
    const cache = await caches.open(this.cacheName);
    const hasWorkshop = (await wanted("workshop")) !== undefined;
    const asked = await wanted("language");
    const inUse = this.files.some(({ language }) => asked && language === asked) ? asked : "en";
    const keep = async ({ url, integrity = "" }: PartFile): Promise<void> => {
      if (await cache.match(url)) return;
      const response = await fetch(url, { integrity, cache: integrity ? "default" : "no-cache" });
      const body = await response.blob();
      if (!response.ok || !(integrity || (await body.text()).includes(this.pageMark)))
        throw new Error(`${url} is not this build's`);
      // A fresh response, since a page that was reached by a redirect may not be shown from a cache.
      await cache.put(url, new Response(body, { headers: response.headers }));
    };
    await Promise.all(
      this.files
        .filter(
          ({ isWorkshop, language = inUse }) => (hasWorkshop || !isWorkshop) && language === inUse,
        )
        .map(keep),
    );
    await cache.put("kept", new Response(`${inUse} ${hasWorkshop}`));
  }

  async deleteOthers(): Promise<void> {
    for (const name of await caches.keys()) {
      if (name.startsWith(family) && name !== this.cacheName) await caches.delete(name);
    }
  }
}
