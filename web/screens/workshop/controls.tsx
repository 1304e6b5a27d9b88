// The small controls that the workshop's screens are made of.

import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { icons } from "../../services/dom.ts";
import type { Choice, Piece } from "./form.ts";
import type { Art } from "./print/art.ts";
import { drawOn } from "./print/pen.ts";

interface IconButtonProps {
  icon: keyof typeof icons;
  label: string;
  act(): unknown;
  isOff?: boolean;
  class?: string;
}

/** One that is off keeps the focus, which a disabled one would drop. */
export function IconButton({
  icon,
  label,
  act,
  isOff = false,
  class: kind = "",
}: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class={`icon ${kind}`}
      title={label}
      aria-label={label}
      aria-disabled={isOff}
      onClick={() => isOff || act()}
    >
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={icons[icon]} />
      </svg>
      <span>{label}</span>
    </button>
  );
}

/** What names a control, and tells of its faults. */
export interface Naming {
  id?: string;
  "aria-label"?: string;
  "aria-invalid"?: boolean;
  "aria-describedby"?: string | undefined;
}

/** A value that is not among the choices is shown all the same, since it is what the pack has. */
export function Select({
  choices,
  value,
  onChoice,
  ...naming
}: Naming & { choices: Choice[]; value: string; onChoice(value: string): void }): VNode {
  const all: Choice[] = choices.some(([known]) => known === value)
    ? choices
    : [[value, value], ...choices];
  return (
    <select {...naming} value={value} onChange={(event) => onChoice(event.currentTarget.value)}>
      {all.map(([known, label]) => (
        <option key={known} value={known}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function Labelled({
  label,
  children,
}: {
  label: string;
  children: ComponentChildren;
}): VNode {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the children are the control.
    <label>
      <span>{label}</span>
      {children}
    </label>
  );
}

export function Tick({
  label,
  isOn,
  onTick,
}: {
  label: string;
  isOn: boolean;
  onTick(isOn: boolean): void;
}): VNode {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={isOn}
        onChange={(event) => onTick(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

export function FileButton({
  label,
  accept,
  onFile,
}: {
  label: string;
  accept: string;
  onFile(file: File): unknown;
}): VNode {
  const take = async ({
    currentTarget: input,
  }: {
    currentTarget: HTMLInputElement;
  }): Promise<void> => {
    if (input.files?.[0]) await onFile(input.files[0]);
    // So that choosing the same file again, once it is mended, counts as a change.
    input.value = "";
  };
  return (
    <label class="file">
      {label}
      <input type="file" accept={accept} onChange={take} />
    </label>
  );
}

interface DrawingProps {
  art: Art;
  piece: Pick<Piece, "width" | "height" | "draw">;
  /** Its width in the canvas's own pixels. */
  pixels: number;
  label?: string;
  savesInk?: boolean;
}

export function Drawing({ art, piece, pixels, label, savesInk = false }: DrawingProps): VNode {
  const sheet = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const stale = new AbortController();
    void art.complete(() => {
      if (sheet.current && !stale.signal.aborted)
        drawOn(sheet.current, piece, pixels / piece.width, { art, savesInk });
    });
    return () => stale.abort();
  });
  const naming = label ? { role: "img" as const, "aria-label": label } : { "aria-hidden": true };
  return (
    <canvas ref={sheet} {...naming} style={{ aspectRatio: `${piece.width} / ${piece.height}` }} />
  );
}
