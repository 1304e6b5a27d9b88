import { readFileSync } from "node:fs";
import { games, template } from "./games.ts";
import { filesNaming, forbiddenIncludes } from "./layers.ts";
import { setUp } from "./setup/parts.ts";
import { filesIn, run, Stop, step, tools } from "./shell.ts";
import { checkWords } from "./words/check.ts";

const allCpp = (): string[] => filesIn(["src", "tests"], /\.[ch]pp$/);

function checkLayers(): void {
  const faults = filesIn(["src"], /\.[ch]pp$/).flatMap((path) =>
    forbiddenIncludes(path, readFileSync(path, "utf8")).map(
      (name) => `${path} may not include ${name}`,
    ),
  );
  for (const id of [...games, template])
    faults.push(
      ...filesNaming(id).map((path) => `${path} is shared, and may not name the game ${id}`),
    );
  if (faults.length > 0) throw new Stop(faults.join("\n"));
}

export async function formatFiles(paths: string[]): Promise<void> {
  await setUp("linters");
  await run(tools("bin/clang-format"), ["-i", ...paths.filter((path) => path.endsWith("pp"))]);
  await run("node_modules/.bin/biome", [
    "check",
    "--write",
    ...paths.filter((path) => !/(pp|txt)$/.test(path)),
  ]);
}

export const format = (): Promise<void> => formatFiles([".", ...allCpp()]);

/** The checks that take seconds, and need no build. */
export async function lintQuickly(): Promise<void> {
  await setUp("linters");
  await step("clang-format", () =>
    run(tools("bin/clang-format"), ["--dry-run", "--Werror", ...allCpp()]),
  );
  await step("Layers", checkLayers);
  await step("Translations", () => checkWords());
  await step("Biome", () => run("node_modules/.bin/biome", ["ci", "--error-on-warnings"]));
  // It finds TypeScript files only while @swc/core is installed, though that parser cannot read JSX.
  await step("dependency-cruiser", () => run("node_modules/.bin/depcruise", ["web"]));
  await step("knip", () => run("node_modules/.bin/knip", []));
  for (const project of ["web", "web/entries/service-worker", "tools", "tools/bench"]) {
    await step(`tsc on ${project}`, () => run("node_modules/.bin/tsc", ["-p", project]));
  }
}
