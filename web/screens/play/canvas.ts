import type { Intent, Note, Scene, Spots, Written } from "../../engine/calls.ts";
import type { Engine } from "../../engine/engine.ts";
import type { Mention, Setup, Status } from "../../engine/reports.ts";
import { comfort, comfortChanges } from "../../services/comfort.ts";
import { part, placeAt } from "../../services/dom.ts";
import { notify, withdraw } from "../../services/notices.ts";
import type { Box } from "../../services/shapes.ts";
import { artChanges } from "../../services/site/art.ts";
import { theme, themeChanges } from "../../services/site/theme.ts";
import { t } from "../../services/words.ts";
import { sideForArrow } from "./arrow.ts";
import { type InputListener, listenForInput, takeKey } from "./input.ts";
import { letterableNames, NameTags } from "./name-tags.ts";

/** Beyond this a picture looks no sharper, and costs much more. */
const mostPixelRatio = 3;
const timeToRestore = 2000;
/** The room that every table is laid out for, upright or on its side. Larger text leaves it that. */
const usualRoom = { short: 320, tall: 480, wide: 544 };
/** What a table can do without, as when a lesson speaks beneath it. In less, it is scaled down. */
const leastRoom = { short: 290, tall: 340, wide: 544 };

/** A game's canvas. It draws a frame only when something has changed. */
export class TableCanvas {
  private static readonly made = new Map<Engine, TableCanvas>();

  frames = 0;
  /** False where there is no WebGL 2. */
  readonly works: boolean;
  private readonly canvas: HTMLCanvasElement;
  private readonly names = new NameTags();
  private readonly input: InputListener;
  private size = { width: 0, height: 0 };
  private keys: string[] = [];
  private takesRightClick = false;
  private controls: Spots = {};
  private grips: Box[] = [];
  private pointed: Mention | undefined;
  private onIntent: ((intent: Intent) => void) | undefined;
  /** From the last frame, and not yet acted on. */
  private intents: Intent[] = [];
  private pendingFrame: number | undefined;
  private alarm: ReturnType<typeof setTimeout> | undefined;
  private isLost = false;

  static of(engine: Engine): TableCanvas {
    const canvas = TableCanvas.made.get(engine) ?? new TableCanvas(engine);
    TableCanvas.made.set(engine, canvas);
    return canvas;
  }

  private constructor(private readonly engine: Engine) {
    this.canvas = engine.canvas;
    this.input = {
      // Nobody can see what they press while the context is lost, and it would act much later.
      point: (kind, x, y, isTouch) => {
        if (this.isLost) return;
        if (kind === "down") this.pointed = undefined;
        engine.call("point", { kind, x: x / this.zoom, y: y / this.zoom, isTouch });
        this.redraw();
      },
      key: (name) => {
        if (this.isLost) return;
        this.keys.push(name);
        this.redraw();
      },
      ownKeys: () => engine.game.keys ?? [],
      grips: () => this.grips,
      usesRightClick: () => this.takesRightClick,
    };
    this.works = engine.call("openScreen", {}, engine.font);
    if (!this.works) return;
    listenForInput(this.canvas, this.input);
    new ResizeObserver(([entry]) => {
      if (entry) this.size = { width: entry.contentRect.width, height: entry.contentRect.height };
      this.redraw();
    }).observe(this.canvas);
    this.watchPixelRatio();
    for (const changes of [comfortChanges, themeChanges])
      changes.addEventListener("change", () => this.redraw());
    artChanges.addEventListener("change", () => engine.call("forgetContext", {}));
    engine.pictures.addEventListener("arrival", () => this.redraw());
    this.canvas.addEventListener("webglcontextlost", (event) => {
      // Without this the browser never gives the context back.
      event.preventDefault();
      this.isLost = true;
      engine.call("point", { kind: "cancel", x: 0, y: 0, isTouch: false });
      engine.call("forgetContext", {});
      setTimeout(
        () => this.isLost && this.onIntent && notify("context", t("notice.context-lost")),
        timeToRestore,
      );
    });
    this.canvas.addEventListener("webglcontextrestored", () => {
      this.isLost = false;
      withdraw("context");
      this.redraw();
    });
  }

  attach(setup: Setup, onIntent: (intent: Intent) => void): void {
    if (!this.canvas.isConnected) part("canvas").replaceWith(this.canvas);
    if (!this.works) return;
    this.canvas.setAttribute("aria-label", t("table.label"));
    this.engine.call("setTable", { setup });
    this.onIntent = onIntent;
    this.intents = [];
  }

  detach(): void {
    this.onIntent = undefined;
    this.intents = [];
    this.controls = {};
    this.pointed = undefined;
    this.engine.names.length = 0;
  }

  /** A key that was pressed elsewhere on the page. Returns whether it is the table's. */
  takeKey(event: KeyboardEvent): boolean {
    return this.works && takeKey(event, this.input);
  }

  setNames(status: Status): void {
    this.names.set(status);
    this.engine.names.splice(0, Number.POSITIVE_INFINITY, ...letterableNames(status));
  }

  /** Returns the milliseconds that the scene takes to play out. */
  show(scene: Scene): number {
    if (!this.onIntent) return 0;
    this.redraw();
    const isFresh = scene.isFresh && comfort.allowsMotion && this.size.width > 0;
    return this.engine.call("show", { ...scene, isFresh });
  }

  /** Shows a line of the log on the table, or none. */
  pointAt(line: Mention | undefined): void {
    this.pointed = line;
    this.redraw();
  }

  /** Where things are, in the page's coordinates. */
  spots(): Spots {
    if (!this.onIntent) return {};
    const corner = this.canvas.getBoundingClientRect();
    const all = Object.entries({ ...this.engine.call("spots", {}), ...this.controls });
    return Object.fromEntries(all.map(([name, box]) => [name, this.zoomed(box, corner)]));
  }

  /** The text of the last frame, in the page's coordinates. */
  lettering(): Written[] {
    if (!this.onIntent) return [];
    const corner = this.canvas.getBoundingClientRect();
    return this.engine
      .call("lettering", {})
      .map((line) => ({ ...line, box: this.zoomed(line.box, corner) }));
  }

  /** What everything on the table is. Like `at`, they are measured from the canvas's corner. */
  notesAbout(at: { x: number; y: number }): Note[] {
    const notes = this.draw({ x: at.x / this.zoom, y: at.y / this.zoom });
    return notes.map((note) => ({ ...note, box: this.zoomed(note.box) }));
  }

  /** Lends the engine's table and the canvas for a picture, which must be copied before the end. */
  lend<Result>(work: (canvas: HTMLCanvasElement | undefined) => Result): Result {
    this.engine.call("swapTable", {});
    try {
      return work(this.works && !this.isLost ? this.canvas : undefined);
    } finally {
      this.engine.call("swapTable", {});
      this.redraw();
    }
  }

  /** Larger text makes the whole table larger, as far as its room allows, and little room smaller. */
  private get zoom(): number {
    const { width, height } = this.size;
    const fit = ({ short, tall, wide }: typeof leastRoom): number =>
      Math.min(Math.min(width, height) / short, width > height ? width / wide : height / tall);
    const isNearlySquare = Math.min(width, height) >= usualRoom.tall;
    if (fit(leastRoom) < 1 && !isNearlySquare) return fit(leastRoom) || 1;
    return Math.max(Math.min(comfort.textScale, fit(usualRoom)), 1);
  }

  private zoomed({ x, y, width, height }: Box, corner = { x: 0, y: 0 }): Box {
    const { zoom } = this;
    return {
      x: x * zoom + corner.x,
      y: y * zoom + corner.y,
      width: width * zoom,
      height: height * zoom,
    };
  }

  get isIdle(): boolean {
    return this.pendingFrame === undefined && !this.engine.pictures.areComing;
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

  private draw(askedAt?: { x: number; y: number }): Note[] {
    // A busy browser runs timers late, and an old draft must not come back over a newer one.
    this.actOnIntents();
    cancelAnimationFrame(this.pendingFrame ?? 0);
    this.pendingFrame = undefined;
    clearTimeout(this.alarm);
    const { width, height } = this.size;
    if (!this.onIntent || this.isLost || width < 1 || height < 1) return [];
    const ratio = Math.min(devicePixelRatio, mostPixelRatio);
    const { intents, spots, grips, notes, takesRightClick, nextFrame } = this.engine.call("frame", {
      width: width / this.zoom,
      height: height / this.zoom,
      pixelWidth: Math.round(width * ratio),
      pixelHeight: Math.round(height * ratio),
      now: performance.now(),
      allowsMotion: comfort.allowsMotion,
      hasHighContrast: comfort.hasHighContrast,
      palette: theme.palette,
      ...(askedAt && { askedAt }),
      ...(this.pointed && { pointed: this.pointed }),
      keys: this.keys.splice(0),
    });
    this.frames++;
    this.controls = spots;
    this.grips = grips.map((box) => this.zoomed(box));
    this.takesRightClick = takesRightClick;
    this.names.place((seat) => {
      const box = spots[`name.${seat}`];
      return box && this.zoomed(box);
    }, this.zoom);
    this.placePointer();
    if (nextFrame === 0) this.redraw();
    else if (nextFrame !== null) this.alarm = setTimeout(() => this.redraw(), nextFrame);
    const firstMove = intents.findIndex(({ kind }) => kind === "move");
    this.intents.push(
      ...intents.map((intent, at) => ({ ...intent, follows: firstMove >= 0 && at > firstMove })),
    );
    if (intents.length > 0) setTimeout(() => this.actOnIntents());
    return notes;
  }

  private actOnIntents(): void {
    for (let intent = this.intents.shift(); intent; intent = this.intents.shift())
      this.onIntent?.(intent);
  }

  private placePointer(): void {
    const pointer = part("pointer");
    const box = this.controls.pointer;
    pointer.hidden = !box;
    if (!box) return;
    placeAt(pointer, this.zoomed(box));
    const names = Object.entries(this.controls).filter(([name]) => name.startsWith("name."));
    const words = [
      ...this.engine.call("lettering", {}).map((line) => line.box),
      ...names.map(([, tag]) => tag),
    ];
    pointer.className = sideForArrow(
      this.zoomed(box),
      words.map((one) => this.zoomed(one)),
      this.size,
    );
  }
}
