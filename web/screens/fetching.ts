import { isDialogOpen } from "../services/dialog.ts";
import { messageOf, notify } from "../services/notices.ts";

/** Opens a dialog whose code has to be fetched, unless a second press has opened one meanwhile. */
export async function onceFetched<Part>(
  loading: Promise<Part>,
  open: (part: Part) => unknown,
): Promise<void> {
  try {
    const part = await loading;
    if (!isDialogOpen()) await open(part);
  } catch (error) {
    notify("visit", messageOf(error));
  }
}
