// Pictures for the rules, drawn by the real tables from real positions.

import type { Answer, FrameRequest, Spots } from "../../engine/calls.ts";
import type { Engine } from "../../engine/engine.ts";
import { packInForce } from "../../match/packs.ts";
import { playersOf } from "../../services/address.ts";
import { comfort } from "../../services/comfort.ts";
import { h } from "../../services/dom.ts";
import type { Box } from "../../services/shapes.ts";
import { theme } from "../../services/site/theme.ts";
import { TableCanvas } from "../play/canvas.ts";

export interface Figure {
  /** A record's lines, after those that name the game. */
  record: string[];
  /** The table's width and height. */
  size: number[];
  /** Spots to press, and moves to mark, before the picture is taken. */
  press?: string[];
  hint?: string[];
  /** It is cropped to these spots, and so many pixels more. */
  around: string[];
  margin: number;
}

const sharpness = 2;
/** A press takes ImGui several frames. */
const mostFrames = 6;

function settle(
  engine: Engine,
  [width = 1, height = 1]: number[],
  more?: Partial<FrameRequest>,
): Spots {
  const size = { width, height, pixelWidth: width * sharpness, pixelHeight: height * sharpness };
  const look = {
    allowsMotion: false,
    hasHighContrast: comfort.hasHighContrast,
    palette: theme.palette,
  };
  for (let frame = 1; ; frame++) {
    const { spots, nextFrame } = engine.call("frame", {
      ...size,
      ...look,
      now: 0,
      keys: [],
      ...more,
    });
    if (nextFrame !== 0 || frame === mostFrames) return { ...engine.call("spots", {}), ...spots };
  }
}

function boxOf(spots: Spots, name: string): Box {
  const box = spots[name];
  if (!box) throw new Error(`The figure has no ${name}`);
  return box;
}

function copyOf(source: HTMLCanvasElement, boxes: Box[], margin = 0): HTMLCanvasElement {
  const left = Math.max(Math.min(...boxes.map(({ x }) => x)) - margin, 0) * sharpness;
  const top = Math.max(Math.min(...boxes.map(({ y }) => y)) - margin, 0) * sharpness;
  const right = (Math.max(...boxes.map(({ x, width }) => x + width)) + margin) * sharpness;
  const bottom = (Math.max(...boxes.map(({ y, height }) => y + height)) + margin) * sharpness;
  const copy = h("canvas");
  copy.width = Math.min(right, source.width) - left;
  copy.height = Math.min(bottom, source.height) - top;
  copy.style.width = `${copy.width / sharpness}px`;
  copy.getContext("2d")?.drawImage(source, -Math.round(left), -Math.round(top));
  return copy;
}

/** Undefined where there is no WebGL. */
export function drawFigure(engine: Engine, figure: Figure): HTMLCanvasElement | undefined {
  return TableCanvas.of(engine).lend((canvas) => {
    if (!canvas) return undefined;
    const record = ["retro 1", `game ${engine.game.id}`, ...figure.record].join("\n");
    const snapshot = engine.call("glimpse", { record });
    const hint = figure.hint ?? [];
    engine.call("setTable", { setup: snapshot.setup });
    engine.call("show", {
      ...snapshot,
      time: 0,
      actions: [],
      isShared: false,
      nearSeat: 0,
      isFresh: false,
      hint,
    });
    engine.call("point", { kind: "cancel", x: 0, y: 0, isTouch: false });
    let spots = settle(engine, figure.size);
    for (const name of figure.press ?? []) {
      const { x, y, width, height } = boxOf(spots, name);
      const at = { x: x + width / 2, y: y + height / 2, isTouch: false };
      for (const kind of ["move", "down", "up", "leave"] as const)
        engine.call("point", { kind, ...at });
      spots = settle(engine, figure.size);
    }
    return copyOf(
      canvas,
      figure.around.map((name) => boxOf(spots, name)),
      figure.margin,
    );
  });
}

/** The game's cards and pieces, under the pack that is in force. */
export function exhibitsOf(
  engine: Engine,
  game: string,
): (Answer<"exhibits">[number] & { art: HTMLCanvasElement | undefined })[] {
  const match = { game, players: playersOf(game, "usual"), options: {}, pack: packInForce(game) };
  const { setup } = engine.call("create", { ...match, id: "", seed: "" }).status;
  return TableCanvas.of(engine).lend((canvas) => {
    engine.call("setTable", { setup });
    const exhibits = engine.call("exhibits", {});
    const side = 64 * Math.ceil(Math.sqrt(exhibits.length));
    const spots = canvas && settle(engine, [side, side], { showsExhibits: true });
    // Each read of a WebGL canvas is slow, so the sheet is read once.
    const sheet = canvas && copyOf(canvas, [{ x: 0, y: 0, width: side, height: side }]);
    return exhibits.map((exhibit, at) => ({
      ...exhibit,
      art: sheet && spots && copyOf(sheet, [boxOf(spots, `exhibit.${at}`)]),
    }));
  });
}
