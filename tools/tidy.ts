// Runs clang-tidy, skipping whatever has passed with the same inputs in any clone.
import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { promisify } from "node:util";
import { configure } from "./cmake.ts";
import { cache } from "./setup/cache.ts";
import { filesIn, inParallel, Stop, sha256, step, tools } from "./shell.ts";

/** An entry of a compilation database. */
interface Command {
  directory: string;
  file: string;
  command: string;
}

function unitsOf(preset: string): Command[] {
  const all: Command[] = JSON.parse(readFileSync(`build/${preset}/compile_commands.json`, "utf8"));
  return all.filter(({ file }) => file.startsWith(resolve("build", preset, "units")));
}

/** An em++ command as plain clang takes it: without Emscripten's settings, and with its headers. */
function withoutEmscripten(entry: Command): Command {
  const sysroot = tools("emscripten-cache/sysroot");
  const headers = ["c++/v1", "compat"].map((part) => `"-isystem${sysroot}/include/${part}"`);
  const target = ["--target=wasm32-unknown-emscripten", `"--sysroot=${sysroot}"`, ...headers];
  return { ...entry, command: `${entry.command.replace(/ -s[A-Z]\S*/g, "")} ${target.join(" ")}` };
}

/** clang-tidy looks for the standard headers beside the compiler, and does not follow our link. */
function withRealCompiler(entry: Command): Command {
  const link = tools("bin/c++");
  if (!existsSync(link)) return entry;
  return {
    ...entry,
    command: entry.command.replace(link, join(dirname(realpathSync(link)), "clang++")),
  };
}

/** The files of ours that a file includes. */
function includedBy(path: string): string[] {
  return [...readFileSync(path, "utf8").matchAll(/^#include "(.+)"/gm)].flatMap(([, name = ""]) =>
    [".", "src", "tests"].map((folder) => resolve(folder, name)).filter(existsSync),
  );
}

function textReachedFrom(path: string): string {
  const reached = new Set([path]);
  for (const file of reached) for (const header of includedBy(file)) reached.add(header);
  return [...reached].map((file) => readFileSync(file, "utf8")).join("");
}

/** Units that hold every source file: the native ones, and from the wasm build the rest. */
async function allUnits(): Promise<Command[]> {
  await configure("sanitize");
  const units = unitsOf("sanitize").map(withRealCompiler);
  const held = new Set(units.flatMap(({ file }) => includedBy(file)));
  for (const unit of unitsOf("wasm")) {
    const fresh = includedBy(unit.file).filter((file) => !held.has(file));
    if (fresh.length > 0) units.push(withoutEmscripten(unit));
    for (const file of fresh) held.add(file);
  }
  const unbuilt = filesIn(["src", "tests"], /\.cpp$/).filter((file) => !held.has(resolve(file)));
  if (unbuilt.length > 0) throw new Stop(`No preset builds ${unbuilt.join(", ")}.`);
  return units;
}

async function tidy(entries: Command[], flags: string[]): Promise<void> {
  for (const folder of ["build/tidy", cache("tidy")]) mkdirSync(folder, { recursive: true });
  writeFileSync("build/tidy/compile_commands.json", JSON.stringify(entries));
  const program = tools("bin/clang-tidy");
  const settings = [".clang-tidy", "tests/.clang-tidy"].map((path) => readFileSync(path, "utf8"));
  const failed: string[] = [];
  await inParallel(entries, async ({ file, command }) => {
    const name = relative(".", file).replace(/^build\/\w+\/units\//, "");
    const inputs = [realpathSync(program), ...settings, ...flags, command, textReachedFrom(file)];
    const stamp = cache("tidy", sha256(inputs.join().replaceAll(process.cwd(), "")));
    if (existsSync(stamp)) return;
    console.log(`  ${name}`);
    // A unit lies in the build folder, where clang-tidy would not find the tests' settings.
    const own = name.startsWith("tests/") ? ["--config-file=tests/.clang-tidy"] : [];
    try {
      const words = [program, "--quiet", "-p", "build/tidy", ...own, ...flags, file];
      await promisify(execFile)("nice", ["-n", "19", ...words]);
      writeFileSync(stamp, "");
    } catch (error) {
      console.log((error as { stdout?: string }).stdout || String(error));
      failed.push(name);
    }
  });
  if (failed.length > 0) throw new Stop(`clang-tidy found faults in: ${failed.join(", ")}`);
}

/** The wasm preset must have been built, for Emscripten's headers. */
export function tidyUnits(): Promise<void> {
  return step("clang-tidy", async () =>
    tidy(await allUnits(), ["--checks=-bugprone-suspicious-include"]),
  );
}

/** In a unit, a file may lean on another's includes, and what it leaves unused goes unnoticed. */
export function tidyEachFileAlone(): Promise<void> {
  return step("Each C++ file alone", async () => {
    const entries = (await allUnits()).flatMap((unit) =>
      includedBy(unit.file).map((file) => ({
        ...unit,
        file,
        command: unit.command.replace(unit.file, file),
      })),
    );
    await tidy(entries, ["--checks=-*,clang-diagnostic-*,misc-unused-using-decls"]);
  });
}
