// Back closes a dialog. For that, a dialog opens on a spare entry of the history, which repeats the
// screen's own. The entry stays when the dialog is closed in another way, since taking it back is
// not immediate, and the next screen takes its place.

import { isFramed, query } from "./settings.ts";

const addressBeneath = (): string | undefined => history.state?.spareFor;
let beneath = addressBeneath();

export const isOnSpareEntry = (): boolean => addressBeneath() !== undefined;

export function addSpareEntry(): void {
  // A frame's entries would be the outer page's, and the rules have an address of their own.
  if (isFramed || query().has("rules") || isOnSpareEntry()) return;
  history.pushState({ ...history.state, spareFor: location.href }, "");
  beneath = location.href;
}

/** Call after every navigation. Returns whether it was Back, from a spare entry. */
export function hasLeftSpareEntry(): boolean {
  const hasLeft = beneath === location.href && !isOnSpareEntry();
  beneath = addressBeneath();
  return hasLeft;
}
