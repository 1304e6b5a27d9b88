import { chmodSync, copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Plan } from "../site/assemble.ts";
import { resvgModule } from "../site/build.ts";
import { Bundler } from "../site/bundle.ts";
import { licences } from "../site/licences.ts";
import { references } from "./references.ts";

const folder = "build/package";

/** The `retro-tabletop` command, as one file that needs nothing but Node.js. */
export async function buildCommand(plan: Plan): Promise<void> {
  const bundler = new Bundler(folder);
  const name = await bundler.bundle("tools/package/command.ts", {
    entryNames: "retro-tabletop",
    platform: "node",
    target: "node20",
    minify: false,
    define: { PLAN: JSON.stringify(plan) },
    // The broker's packages are CommonJS.
    banner: {
      js: `#!/usr/bin/env node\nimport { createRequire } from "node:module";\nconst require = createRequire(import.meta.url);`,
    },
  });
  copyFileSync(resvgModule, `${folder}/resvg.wasm`);
  for (const [path, json] of Object.entries(references())) {
    mkdirSync(dirname(`${folder}/${path}`), { recursive: true });
    writeFileSync(`${folder}/${path}`, JSON.stringify(json, null, 2));
  }
  chmodSync(`${folder}/${name}`, 0o755);
  writeFileSync(`${folder}/licences.txt`, licences(bundler.packages));
}
