import { h, part } from "../dom.ts";
import type { Engine } from "../engine/engine.ts";
import type { Intent, Scene, Setup, Spots } from "../engine/messages.ts";
import { findGame } from "../games.ts";
import { notify, withdraw } from "../notices.ts";
import { catalogue, t } from "../text.ts";
import { listenForInput } from "./input.ts";

/** Beyond this a picture looks no sharper, and costs much more. */
const mostPixelRatio = 3;
const timeToRestore = 2000;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** The table's canvas. It draws a frame only when something has changed. */
export class TableCanvas {
  private static made: TableCanvas | undefined;

  frames = 0;
  /** False where there is no WebGL 2. */
  readonly works: boolean;
  private readonly canvas = part("canvas");
  private size = { width: 0, height: 0 };
  private keys: string[] = [];
  private ownKeys: string[] = [];
  private controls: Spots = {};
  private names: HTMLElement[] = [];
  private onIntent: ((intent: Intent) => void) | undefined;
  private pendingFrame: number | undefined;
  private alarm: ReturnType<typeof setTimeout> | undefined;
  private isLost = false;

  static of(engine: Engine): TableCanvas {
    TableCanvas.made ??= new TableCanvas(engine);
    return TableCanvas.made;
  }

  static get existing(): TableCanvas | undefined {
    return TableCanvas.made;
  }

  private constructor(private readonly engine: Engine) {
    const font = Array.from(new Uint8Array(engine.font));
    this.works = engine.call("openScreen", { font });
    if (!this.works) return;
    this.canvas.setAttribute("aria-label", t("table.label"));
    listenForInput(this.canvas, {
      // Nobody can see what they press while the context is lost, and it would act much later.
      point: (kind, x, y, isTouch) => {
        if (this.isLost) return;
        engine.call("point", { kind, x, y, isTouch });
        this.redraw();
      },
      key: (name) => {
        if (this.isLost) return;
        this.keys.push(name);
        this.redraw();
      },
      ownKeys: () => this.ownKeys,
      usesRightClick: () => "button.turn" in this.controls,
    });
    new ResizeObserver(([entry]) => {
      if (entry) this.size = { width: entry.contentRect.width, height: entry.contentRect.height };
      this.redraw();
    }).observe(this.canvas);
    this.watchPixelRatio();
    this.canvas.addEventListener("webglcontextlost", (event) => {
      // Without this the browser never gives the context back.
      event.preventDefault();
      this.isLost = true;
      engine.call("point", { kind: "cancel", x: 0, y: 0, isTouch: false });
      engine.call("forgetContext", {});
      setTimeout(() => this.isLost && notify("context", t("notice.context-lost")), timeToRestore);
    });
    this.canvas.addEventListener("webglcontextrestored", () => {
      this.isLost = false;
      withdraw("context");
      this.redraw();
    });
  }

  attach(setup: Setup, onIntent: (intent: Intent) => void): void {
    if (!this.works) return;
    this.engine.call("setTable", { setup, catalogue: JSON.stringify(catalogue) });
    this.onIntent = onIntent;
    this.ownKeys = findGame(setup.game)?.keys ?? [];
  }

  setNames(names: string[]): void {
    if (names.join("\n") === this.names.map(({ textContent }) => textContent).join("\n")) return;
    this.names = names.map((name) => h("span", { hidden: true }, h("bdi", {}, name)));
    part("names").replaceChildren(...this.names);
  }

  detach(): void {
    this.onIntent = undefined;
    this.controls = {};
  }

  /** Returns the milliseconds that the scene takes to play out. */
  show(scene: Scene): number {
    if (!this.onIntent) return 0;
    this.redraw();
    const isFresh = scene.isFresh && !stillness.matches && this.size.width > 0;
    return this.engine.call("show", { ...scene, isFresh });
  }

  /** Where things are, in the page's coordinates. */
  spots(): Spots {
    if (!this.onIntent) return {};
    const { left, top } = this.canvas.getBoundingClientRect();
    const all = Object.entries({ ...this.engine.call("spots", {}), ...this.controls });
    return Object.fromEntries(
      all.map(([name, box]) => [name, { ...box, x: box.x + left, y: box.y + top }]),
    );
  }

  get isIdle(): boolean {
    return this.pendingFrame === undefined;
  }

  /** Zooming, or moving to another monitor, changes the ratio and perhaps nothing else. */
  private watchPixelRatio(): void {
    const onChange = (): void => {
      this.watchPixelRatio();
      this.redraw();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, {
      once: true,
    });
  }

  private redraw(): void {
    this.pendingFrame ??= requestAnimationFrame(() => this.draw());
  }

  private draw(): void {
    this.pendingFrame = undefined;
    clearTimeout(this.alarm);
    const { width, height } = this.size;
    if (!this.onIntent || this.isLost || width < 1 || height < 1) return;
    const ratio = Math.min(devicePixelRatio, mostPixelRatio);
    const { intents, spots, nextFrame } = this.engine.call("frame", {
      width,
      height,
      pixelWidth: Math.round(width * ratio),
      pixelHeight: Math.round(height * ratio),
      now: performance.now(),
      allowsMotion: !stillness.matches,
      keys: this.keys.splice(0),
    });
    this.frames++;
    this.controls = spots;
    this.placeNames();
    if (nextFrame === 0) this.redraw();
    else if (nextFrame !== null) this.alarm = setTimeout(() => this.redraw(), nextFrame);
    const { onIntent } = this;
    for (const intent of intents) setTimeout(() => onIntent === this.onIntent && onIntent(intent));
  }

  private placeNames(): void {
    for (const [seat, label] of this.names.entries()) {
      const box = this.controls[`name.${seat}`];
      label.hidden = !box;
      if (!box) continue;
      Object.assign(label.style, {
        left: `${box.x}px`,
        top: `${box.y}px`,
        width: `${box.width}px`,
        lineHeight: `${box.height}px`,
        fontSize: box.height < 16 ? "12px" : "",
      });
    }
  }
}
