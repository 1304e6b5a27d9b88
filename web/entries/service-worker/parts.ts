// The parts of a build that are kept only for those who have used them, such as the workshop.

declare const self: ServiceWorkerGlobalScope;

export interface PartFile {
  url: string;
  part?: string;
  integrity?: string;
}

const family = `retro-tabletop-parts-${self.registration.scope} `;

export class Parts {
  private readonly cacheName: string;

  constructor(
    private readonly files: PartFile[],
    private readonly pageMark: string,
  ) {
    this.cacheName = family + pageMark;
  }

  has(url: URL): boolean {
    return this.files.some(
      (file) => new URL(file.url, self.registration.scope).pathname === url.pathname,
    );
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

  async keep(part: string): Promise<void> {
    const cache = await caches.open(this.cacheName);
    const keepFile = async ({ url, integrity = "" }: PartFile): Promise<void> => {
      if (await cache.match(url)) return;
      const response = await fetch(url, { integrity, cache: "no-cache" });
      const body = await response.blob();
      if (!response.ok || !(integrity || (await body.text()).includes(this.pageMark)))
        throw new Error(`${url} is not this build's`);
      // A fresh response, since a page that was reached by a redirect may not be shown from a cache.
      await cache.put(url, new Response(body, { headers: response.headers }));
    };
    await Promise.all(this.files.filter((file) => file.part === part).map(keepFile));
    await cache.put(`kept/${part}`, new Response());
  }

  /** A new build keeps the parts that the last one had. */
  async renew(): Promise<void> {
    for (const part of new Set(this.files.map((file) => file.part ?? ""))) {
      if (await caches.match(`kept/${part}`)) await this.keep(part);
    }
  }

  async deleteOthers(): Promise<void> {
    for (const name of await caches.keys()) {
      if (name.startsWith(family) && name !== this.cacheName) await caches.delete(name);
    }
  }
}
