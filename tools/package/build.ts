import { chmodSync, writeFileSync } from "node:fs";
import type { Plan } from "../site/assemble.ts";
import { Bundler } from "../site/bundle.ts";
import { licences } from "../site/licences.ts";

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
  chmodSync(`${folder}/${name}`, 0o755);
  writeFileSync(`${folder}/licences.txt`, licences(bundler.packages));
}
