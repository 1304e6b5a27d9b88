// The workshop's files. Each has `workshop` in its path, which keeps it out of a player's download.

import { existsSync, readFileSync } from "node:fs";
import type { Bench } from "../../web/screens/workshop/benches.ts";
import type { Bundler } from "./bundle.ts";
import type { Keep } from "./manifest.ts";

const entry = "web/entries/workshop.ts";
const formOf = (id: string): string => `web/games/${id}/workshop.ts`;

/** `define` has the address of the Worker. */
export async function buildWorkshop(
  ids: string[],
  wasm: string,
  bundler: Bundler,
  keep: Keep,
  define: Record<string, string>,
): Promise<{ script: string; style: string; benches: Record<string, Bench> }> {
  const forms = ids
    .map((id) => ({ in: formOf(id), out: `games/${id}/workshop/form` }))
    .filter((form) => existsSync(form.in));
  const script = await bundler.bundle(entry, {
    entryPoints: [{ in: entry, out: "workshop/main" }, ...forms],
    entryNames: "[dir]/[name]-[hash]",
    chunkNames: "workshop/[name]-[hash]",
    splitting: true,
    define,
    // jsPDF fetches these only to turn HTML and SVG into pages.
    external: ["canvg", "dompurify", "html2canvas"],
  });
  const benches: Record<string, Bench> = {};
  for (const id of ids) {
    const folder = `games/${id}/workshop`;
    benches[id] = {
      form: bundler.nameOf(formOf(id)) || undefined,
      wasm: keep(`${folder}/rules.wasm`, readFileSync(`${wasm}/${id}.workshop.wasm`)),
      glue: await bundler.bundle(`${wasm}/${id}.workshop.js`, {
        entryNames: `${folder}/glue-[hash]`,
      }),
    };
  }
  const style = await bundler.bundle("shell/workshop.css", { entryNames: "workshop/style-[hash]" });
  return { script, style, benches };
}
