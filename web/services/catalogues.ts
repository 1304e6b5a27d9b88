import { downloadText } from "./downloads.ts";
import type { Game } from "./listing.ts";
import { english, later } from "./words.ts";

export async function loadWords(...wanted: Game[]): Promise<void> {
  const load = async ({ files }: Game): Promise<unknown> =>
    JSON.parse(await downloadText(files.words));
  Object.assign(english, ...(await later(Promise.all(wanted.map(load)))));
}
