import { isDialogOpen } from "../dialog.ts";
import { messageOf, notify } from "../notices.ts";
import { later } from "../text.ts";
import type { openShelf } from "./shelf.ts";

/** The shelf and the builder are fetched when they are first wanted. */
export function openDecks(...forMatch: Parameters<typeof openShelf>): void {
  later(import("./shelf.ts"))
    .then((shelf) => isDialogOpen() || shelf.openShelf(...forMatch))
    .catch((error: unknown) => notify("visit", messageOf(error)));
}
