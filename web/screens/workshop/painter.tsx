// Painting squares by pointer, touch or keys, over the picture that is printed.

import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { announce } from "../../services/notices.ts";
import { t } from "../../services/words.ts";
import { Drawing, Labelled, Select } from "./controls.tsx";
import type { Desk } from "./desk.ts";
import { isSame, range, textsOf } from "./entries.ts";
import type { Fault } from "./faults.ts";
import type { Choice, Entry, Field, Painting } from "./form.ts";

interface PainterProps {
  desk: Desk;
  field: Field;
  painting: Painting;
  entry: Entry;
  faults: Fault[];
  set(value: unknown, gesture?: string): void;
}

interface Spot {
  x: number;
  y: number;
  side: number;
}

/** In the order of a square's sides. */
const arrows = ["ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"];
const numbered = (numbers: number[]): Choice[] =>
  numbers.map((number) => [String(number), String(number)]);
const percent = (part: number, whole: number): string => `${(100 * part) / whole}%`;

function spotAt(
  { clientX, clientY }: PointerEvent,
  box: DOMRect,
  columns: number,
  rows: number,
): Spot {
  const within = (share: number, count: number): number =>
    Math.min(Math.max(share, 0), 0.9999) * count;
  const [across, down] = [
    within((clientX - box.x) / box.width, columns),
    within((clientY - box.y) / box.height, rows),
  ];
  const distances = [down % 1, 1 - (across % 1), 1 - (down % 1), across % 1];
  return {
    x: Math.floor(across),
    y: Math.floor(down),
    side: distances.indexOf(Math.min(...distances)),
  };
}

export function Painter({ desk, field, painting, entry, faults, set }: PainterProps): VNode {
  const { context, rules, draft } = desk;
  const lines = painting.linesOf?.(entry, context) ?? textsOf(entry[field.key]);
  const brushes = painting.brushes(context);
  const { columns, rows } = painting.size(lines);
  const piece = painting.piece(lines, context, entry);
  const [brushId, setBrush] = useState(brushes[1]?.id);
  const brush = brushes.find(({ id }) => id === brushId) ?? brushes[0];
  const [number, setNumber] = useState(1);
  const [cursor, setCursor] = useState({ x: 0, y: 0 });
  const [cursorX, cursorY] = [Math.min(cursor.x, columns - 1), Math.min(cursor.y, rows - 1)];
  const stroke = useRef<{ first: Spot; lines: string[]; isAgain?: boolean; last?: Spot }>(
    undefined,
  );
  const id = useId();

  function dab(spot: Spot): void {
    const going = stroke.current;
    if (!going || (going.last?.x === spot.x && going.last.y === spot.y)) return;
    // A stroke keeps to the side that it began on, so that a wall comes out straight.
    const plain = {
      ...spot,
      side: going.first.side,
      brush: brush?.id ?? "",
      number,
      isAgain: false,
    };
    going.isAgain ??= isSame(painting.paint(going.lines, plain), going.lines);
    going.last = spot;
    const painted = painting.paint(going.lines, { ...plain, isAgain: going.isAgain });
    if (!isSame(painted, going.lines)) set(painted, id);
    going.lines = painted;
    setCursor(spot);
  }

  function finish(): void {
    stroke.current = undefined;
    draft.endGesture();
  }

  function press(spot: Spot): void {
    const going = { first: spot, lines };
    stroke.current = going;
    dab(spot);
    announce(painting.square(going.lines, spot.x, spot.y, context).words);
    finish();
  }

  function follow(event: PointerEvent & { currentTarget: HTMLElement }): void {
    const spot = spotAt(event, event.currentTarget.getBoundingClientRect(), columns, rows);
    if (event.type === "pointerdown" && event.button === 0) {
      stroke.current = { first: spot, lines };
      event.currentTarget.setPointerCapture(event.pointerId);
    }
    const first = stroke.current?.first;
    // A finger may be about to scroll, so it paints only once it lifts or has gone sideways.
    if (
      !first ||
      (event.pointerType === "touch" && event.type !== "pointerup" && spot.x === first.x)
    )
      return;
    if (!stroke.current?.last) dab(first);
    dab(spot);
    if (event.type === "pointerup") finish();
  }

  function takeKey(event: KeyboardEvent, x: number, y: number): void {
    const side = arrows.indexOf(event.key);
    if (side < 0) return;
    event.preventDefault();
    const [toX, toY] = [x + ([0, 1, 0, -1][side] ?? 0), y + ([-1, 0, 1, 0][side] ?? 0)];
    if (event.shiftKey) press({ x, y, side });
    else document.getElementById(`${id}-${toX}-${toY}`)?.focus();
  }

  const square = (x: number, y: number): VNode => {
    const { name, words } = painting.square(lines, x, y, context);
    const isFaulty = faults.some(({ cause }) => cause.args.text === name);
    return (
      <button
        type="button"
        id={`${id}-${x}-${y}`}
        class={isFaulty ? "faulty" : ""}
        aria-label={t(isFaulty ? "workshop.square.faulty" : "workshop.square", { name, words })}
        tabIndex={x === cursorX && y === cursorY ? 0 : -1}
        onFocus={() => setCursor({ x, y })}
        onKeyDown={(event) => takeKey(event, x, y)}
        onClick={({ detail }) => detail === 0 && press({ x, y, side: 0 })}
      />
    );
  };

  const { resizing } = painting;
  const place = {
    left: percent(piece.left, piece.width),
    top: percent(piece.top, piece.height),
    width: percent(piece.square * columns, piece.width),
    height: percent(piece.square * rows, piece.height),
    gridTemplateColumns: `repeat(${columns}, 1fr)`,
  };
  return (
    <div class="painter">
      <div class="tools">
        <div class="brushes">
          {brushes.map((one) => (
            <button
              key={one.id}
              type="button"
              title={one.name}
              aria-pressed={one === brush}
              onClick={() => setBrush(one.id)}
            >
              <Drawing
                art={rules.art}
                piece={{ width: 10, height: 10, draw: one.draw }}
                pixels={72}
              />
              <span>{one.name}</span>
            </button>
          ))}
        </div>
        <div class="sizes">
          {resizing && (
            <>
              <Labelled label={t("workshop.columns")}>
                <Select
                  choices={numbered(resizing.columns)}
                  value={String(columns)}
                  onChoice={(to) => set(resizing.resize(lines, Number(to), rows))}
                />
              </Labelled>
              <Labelled label={t("workshop.rows")}>
                <Select
                  choices={numbered(resizing.rows)}
                  value={String(rows)}
                  onChoice={(to) => set(resizing.resize(lines, columns, Number(to)))}
                />
              </Labelled>
            </>
          )}
          {brush?.number && (
            <Labelled label={t(brush.number)}>
              <Select
                choices={numbered(range(1, 9))}
                value={String(number)}
                onChoice={(to) => setNumber(Number(to))}
              />
            </Labelled>
          )}
        </div>
      </div>
      <div
        class="easel"
        style={{ maxWidth: `min(${piece.width * 4}px, ${(62 * piece.width) / piece.height}svh)` }}
      >
        <Drawing art={rules.art} piece={piece} pixels={1000} />
        <div
          class="squares"
          role="application"
          aria-label={t(field.label)}
          aria-describedby={`${id}-about`}
          style={place}
          onPointerDown={follow}
          onPointerMove={follow}
          onPointerUp={follow}
          onPointerCancel={finish}
        >
          {range(0, rows - 1).flatMap((y) => range(0, columns - 1).map((x) => square(x, y)))}
        </div>
      </div>
      <small id={`${id}-about`}>
        {t(brush?.isSided ? "workshop.painter.sided" : "workshop.painter")}
      </small>
    </div>
  );
}
