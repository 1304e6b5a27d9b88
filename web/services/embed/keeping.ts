// Many browsers deny another site's frame its storage. The element then holds this frame's saves
// for the life of the tab, and hands them back as the frame's name.

import { settings } from "../settings.ts";
import { readJson } from "../shapes.ts";
import * as store from "../storage/store.ts";
import { post } from "./posting.ts";

/** Encoded, so that a page which logs its messages does not show a player's hand. */
function encoded(entries: [string, string][]): string {
  return btoa(encodeURIComponent(JSON.stringify(entries)));
}

export function keepThroughParent(): void {
  if (!settings.parent || !store.isBlocked()) return;
  try {
    for (const [key, value] of readJson(store.entries, decodeURIComponent(atob(window.name))) ??
      []) {
      if (store.read(key) === undefined) store.write(key, value);
    }
  } catch {
    // Nothing was kept.
  }
  store.watchUnsaved((entries) => post({ keep: encoded(entries) }));
}
