import { readdirSync, readFileSync } from "node:fs";
import { forbiddenIncludes } from "./layers.ts";
import { setUp } from "./setup/parts.ts";
import { run, Stop, step, tools } from "./shell.ts";

export function filesIn(folders: string[], ending: RegExp): string[] {
  return folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => ending.test(name))
      .sort()
      .map((name) => `${folder}/${name}`),
  );
}

const allCpp = (): string[] => filesIn(["src", "tests"], /\.[ch]pp$/);

function checkLayers(): void {
  const faults = filesIn(["src"], /\.[ch]pp$/).flatMap((path) =>
    forbiddenIncludes(path, readFileSync(path, "utf8")).map(
      (name) => `${path} may not include ${name}`,
    ),
  );
  if (faults.length > 0) throw new Stop(faults.join("\n"));
}

export async function format(): Promise<void> {
  await setUp("linters");
  await run(tools("bin/clang-format"), ["-i", ...allCpp()]);
  await run("node_modules/.bin/biome", ["check", "--write"]);
}

/** The checks that take seconds, and need no build. */
export async function lintQuickly(): Promise<void> {
  await setUp("linters");
  await step("clang-format", () =>
    run(tools("bin/clang-format"), ["--dry-run", "--Werror", ...allCpp()]),
  );
  await step("Layers", checkLayers);
  await step("Biome", () => run("node_modules/.bin/biome", ["ci", "--error-on-warnings"]));
  for (const project of ["web", "web/service-worker", "tools", "tools/bench"]) {
    await step(`tsc on ${project}`, () => run("node_modules/.bin/tsc", ["-p", project]));
  }
}
