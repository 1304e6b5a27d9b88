// embed.js: the element on a publisher's page. All that it holds is a frame of the site.

import type { RetroMatchSettings } from "../services/embed/api.ts";
import { isReport, type Order, tag } from "../services/embed/protocol.ts";
import { shortHash } from "../services/hash.ts";
import { packRecord } from "../services/links/deflate.ts";

/** By the first two letters of a language's code. The build fills it in. */
declare const PLAY_LABELS: Record<string, string>;

const script = document.currentScript ?? document.querySelector('script[src*="embed.js"]');
const home = script instanceof HTMLScriptElement ? script.src : "";

/** Attributes that become the address's parameter of the same name. */
const passedOn = [
  "accent",
  "theme",
  "lang",
  "draft",
  "storage",
  "pack",
  "online",
  "broker",
  "ice",
  "view",
];
/** These are addresses, relative to the publisher's page. */
const links = ["logo", "buy"];

/** A link to the page that is meant for its element. */
const forUs = /^#(record|analysis|turn|join|watch|offer|reply)=/;

const timeToLoad = 30_000;
/** Those of the elements that have a frame. */
const slots = new Set<string>();

/** Reads or writes what keeping.ts asks us to hold. */
function kept(address: URL, value?: string): string {
  const key = `retro-tabletop:${address.searchParams.get("slot")}`;
  try {
    if (value) sessionStorage[key] = value;
    return sessionStorage[key] ?? "";
  } catch {
    return "";
  }
}

class RetroTabletop extends HTMLElement {
  static observedAttributes = [
    "site",
    "game",
    "seats",
    "options",
    "record",
    "cover",
    "play-label",
    ...passedOn,
    ...links,
  ];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #calls = new Map<number, { done(result: string): void; fail(error: Error): void }>();
  #lastCall = 0;
  /** The fragment of a link that has come for this element. */
  #invitation = "";
  /** Ends when the element is removed, or its attributes change. */
  #life: AbortController | undefined;
  #opening: Promise<(message: object) => void> | undefined;

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(
      ":host{display:block;height:min(92svh,820px);min-height:320px;overflow:hidden}" +
        "button{display:grid;place-items:center;width:100%;height:100%;padding:0;border:0;background:#0a0918 center/cover;font:inherit;cursor:pointer}" +
        "button:focus-visible{outline-offset:-6px}span{padding:.6em 1.8em;border-radius:2em;background:#fff;color:#111;font-size:1.4em;font-weight:700;box-shadow:0 4px 24px #0008}" +
        ":host([hidden]){display:none}iframe{display:block;width:100%;height:100%;border:0}",
    );
    this.#root.adoptedStyleSheets = [sheet];
  }

  connectedCallback(): void {
    this.#life = new AbortController();
    const { signal } = this.#life;
    // A failure to open is an `error` event.
    const open = (): unknown => this.#open().catch(() => {});
    const follow = (): void => {
      if (!this.#takeLink()) return;
      this.disconnectedCallback();
      this.connectedCallback();
    };
    addEventListener("hashchange", follow, { signal });
    if (this.#invitation || this.#takeLink()) {
      this.scrollIntoView({ block: "center" });
      open();
    } else if (this.hasAttribute("cover") && this.#text("cover") !== "false") {
      this.#showCover(open);
    } else {
      const nearness = new IntersectionObserver(
        (entries) => entries.some((entry) => entry.isIntersecting) && open(),
        { rootMargin: "400px" },
      );
      nearness.observe(this);
      signal.addEventListener("abort", () => nearness.disconnect());
    }
  }

  disconnectedCallback(): void {
    this.#life?.abort();
    this.#life = this.#opening = undefined;
    this.#root.replaceChildren();
    for (const { fail } of this.#calls.values())
      fail(new Error("The element was removed or changed."));
    this.#calls.clear();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (!(this.#opening || this.#root.firstChild) || before === after) return;
    if (name === "lang" && this.#opening) {
      // The match goes on, so the frame stays.
      this.#call({ method: "speak", argument: this.#text("lang") }).catch(({ message }) =>
        this.#emit("error", { message }),
      );
      return;
    }
    this.disconnectedCallback();
    this.connectedCallback();
  }

  async start(settings: RetroMatchSettings = this.#match()): Promise<void> {
    await this.#call({ method: "start", argument: settings });
  }

  export(): Promise<string> {
    return this.#call({ method: "export" });
  }

  async load(record: string): Promise<void> {
    await this.#call({ method: "load", argument: record });
  }

  /** Its number among the page's elements. */
  get #place(): number {
    return [...document.querySelectorAll(this.localName)].indexOf(this);
  }

  #takeLink(): boolean {
    if (
      !forUs.test(location.hash) ||
      Number(new URLSearchParams(location.search).get("retro")) !== this.#place
    )
      return false;
    this.#invitation = location.hash;
    history.replaceState(history.state, "", location.pathname + location.search);
    return true;
  }

  /** A portal's frame has no address that a friend could open. */
  #pageAddress(): string {
    if (window !== top || !/^https?:/.test(location.href)) return "";
    const page = new URL(location.pathname + location.search, location.href);
    if (this.#place > 0) page.searchParams.set("retro", String(this.#place));
    else if (page.searchParams.has("retro")) page.searchParams.delete("retro");
    return page.href;
  }

  #showCover(open: () => unknown): void {
    const { game } = this.#match();
    const usual =
      game && !game.includes(",") ? `games/${game.toLowerCase()}/cover.svg` : "preview.png";
    const isOwn = !/^(true)?$/.test(this.#text("cover"));
    const button = document.createElement("button");
    button.appendChild(document.createElement("span")).textContent =
      this.#text("play-label") ||
      PLAY_LABELS[(this.#text("lang") || navigator.language).slice(0, 2)] ||
      "Play";
    button.style.backgroundImage = `url(${JSON.stringify(isOwn ? this.#resolved("cover") : this.#inSite(usual).href)})`;
    button.addEventListener("click", open);
    this.#root.append(button);
  }

  #inSite(path: string): URL {
    const site = this.#text("site").replace(/(?<!\/|\.html|^)$/, "/") || home;
    return new URL(path, new URL(site, document.baseURI));
  }

  #text(name: string): string {
    return this.getAttribute(name)?.trim() ?? "";
  }

  #match(): Required<RetroMatchSettings> {
    const list = (name: string): string[] => this.#text(name).match(/[^\s,&]+/g) ?? [];
    const options = list("options").map((option) => [...option.split("="), ""].slice(0, 2));
    return {
      game: list("game").join(),
      seats: list("seats"),
      options: Object.fromEntries(options),
    };
  }

  #call(order: Order): Promise<string> {
    const id = ++this.#lastCall;
    return new Promise((done, fail) => {
      this.#calls.set(id, { done, fail });
      this.#open()
        .then((send) => send({ ...order, tag, id }))
        .catch(fail);
    });
  }

  #open(): Promise<(message: object) => void> {
    if (!this.#life) return Promise.reject(new Error("The element is not in the page."));
    const { signal } = this.#life;
    this.#opening ??= this.#makeFrame(signal).catch((error: Error) => {
      if (!signal.aborted) this.#emit("error", { message: error.message });
      throw error;
    });
    return this.#opening;
  }

  async #makeFrame(signal: AbortSignal): Promise<(message: object) => void> {
    const address = await this.#address(signal);
    signal.throwIfAborted();
    const frame = Object.assign(document.createElement("iframe"), {
      title: this.title || "Retro Tabletop",
      allow: "clipboard-write; web-share; fullscreen; screen-wake-lock",
      src: address.href,
      name: kept(address),
    });
    const wasCovered = this.#root.activeElement !== null;
    this.#root.replaceChildren(frame);
    if (wasCovered) frame.focus();
    const send = (message: object): void =>
      frame.contentWindow?.postMessage(message, address.origin);
    return new Promise((ready, fail) => {
      const late = setTimeout(
        fail,
        timeToLoad,
        new Error(`No answer from ${address.origin + address.pathname}`),
      );
      signal.addEventListener("abort", () => clearTimeout(late));
      const hear = ({ source, origin, data }: MessageEvent): void => {
        if (source !== frame.contentWindow || origin !== address.origin || !isReport(data)) return;
        if ("keep" in data) {
          kept(address, data.keep);
        } else if ("event" in data) {
          if (data.event === "ready") {
            clearTimeout(late);
            ready(send);
            // It may have been given up for lost.
            this.#opening = Promise.resolve(send);
          }
          this.#emit(data.event, data.detail);
        } else {
          const call = this.#calls.get(data.id);
          this.#calls.delete(data.id);
          if (data.fault) call?.fail(new Error(data.fault));
          else call?.done(data.result ?? "");
        }
      };
      addEventListener("message", hear, { signal });
    });
  }

  async #address(signal: AbortSignal): Promise<URL> {
    const address = this.#inSite("index.html");
    if (!(this.#text("site") || home) || !/^https?:$/.test(address.protocol))
      throw new Error("“site” must be the web address of the site.");
    const { game, seats, options } = this.#match();
    const record = this.#text("record");
    if (record)
      address.hash = `record=${record.split("#record=")[1] ?? (await packRecord(await this.#recordIn(record)))}`;
    const place = this.id || this.#place;
    let slot = shortHash(
      JSON.stringify([
        location.pathname,
        place,
        this.#text("storage"),
        this.#match(),
        address.hash,
      ]),
    );
    while (slots.has(slot)) slot += "x";
    signal.throwIfAborted();
    slots.add(slot);
    signal.addEventListener("abort", () => slots.delete(slot));
    const isDirect = game && !game.includes(",") && !record && !this.#invitation;
    address.hash = this.#invitation || address.hash;
    this.#invitation = "";
    const parameters = {
      ...(isDirect && { ...options, game, seats: seats.join() || "usual" }),
      ...(record && { replay: "on" }),
      ...Object.fromEntries(passedOn.map((name) => [name, this.#text(name)])),
      ...Object.fromEntries(links.map((name) => [name, this.#text(name) && this.#resolved(name)])),
      games: game,
      parent: origin,
      page: this.#pageAddress(),
      slot,
    };
    address.search = Object.entries(parameters)
      .flatMap((pair) => (pair[1] ? pair.map(encodeURIComponent).join("=") : []))
      .join("&");
    return address;
  }

  /** The frame names a faulty one. */
  #resolved(name: string): string {
    try {
      return new URL(this.#text(name), document.baseURI).href;
    } catch {
      return this.#text(name);
    }
  }

  async #recordIn(attribute: string): Promise<string> {
    if (attribute.includes("\n")) return attribute;
    const response = await fetch(attribute);
    if (!response.ok)
      throw new Error(`The record ${attribute} could not be fetched (${response.status}).`);
    return response.text();
  }

  #emit(name: string, detail: object): void {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }
}

if (!customElements.get("retro-tabletop")) customElements.define("retro-tabletop", RetroTabletop);
