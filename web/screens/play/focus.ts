// The table's keys work wherever the focus has come to rest.

import { isDialogOpen } from "../../services/dialog.ts";
import { focusTable, part } from "../../services/dom.ts";
import type { TableCanvas } from "./canvas.ts";

/** These have a use of their own for the arrows, or for letters. */
const selfish = "input, select, textarea, #moves, #inquiry, #ending, #canvas";

export function keepKeysAlive(canvas: TableCanvas, signal: AbortSignal): void {
  const isAtTable = (): boolean => !part("table").hidden && !part("table").inert && !isDialogOpen();
  const passKey = (event: KeyboardEvent): void => {
    const { target, key } = event;
    if (!(target instanceof Element) || target.closest(selfish) || !isAtTable()) return;
    const pressesButton = target !== document.body && ["Enter", " ", "Escape"].includes(key);
    if (!pressesButton && canvas.takeKey(event)) focusTable();
  };
  // Only a keyboard needs the focus to stay on a button. A dialog then gives it back to the table.
  const leaveButton = ({ detail, target }: MouseEvent): void => {
    if (
      detail > 0 &&
      target instanceof Element &&
      target.closest("button:not(.more)") &&
      isAtTable()
    )
      focusTable();
  };
  addEventListener("keydown", passKey, { signal });
  part("play").addEventListener("click", leaveButton, { signal, capture: true });
}
