// Runs clang-tidy on every translation unit, skipping those that passed with the same inputs.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { promisify } from "node:util";
import { inParallel, Stop, tools } from "./shell.ts";

interface Command {
  file: string;
  command: string;
}

function commandsOf(preset: string): Command[] {
  return JSON.parse(readFileSync(`build/${preset}/compile_commands.json`, "utf8"));
}

/** An em++ command as plain clang takes it: without Emscripten's settings, and with its headers. */
function forClang(entry: Command): Command {
  const sysroot = tools("emscripten-cache/sysroot");
  const headers = ["c++/v1", "compat", "SDL2"].map(
    (part) => `"-isystem${sysroot}/include/${part}"`,
  );
  const target = ["--target=wasm32-unknown-emscripten", `"--sysroot=${sysroot}"`, ...headers];
  return { ...entry, command: `${entry.command.replace(/ -s[A-Z]\S*/g, "")} ${target.join(" ")}` };
}

/** One command for each file: the native one where there is a choice. */
function writeDatabase(): Map<string, Command> {
  const all = [...commandsOf("wasm").map(forClang), ...commandsOf("sanitize")];
  const commands = new Map(all.map((entry) => [entry.file, entry]));
  mkdirSync("build/tidy", { recursive: true });
  writeFileSync("build/tidy/compile_commands.json", JSON.stringify([...commands.values()]));
  return commands;
}

/** A file's text, and that of every header of ours that it reaches. */
function textReachedFrom(path: string, seen = new Set<string>()): string {
  if (seen.has(path)) return "";
  seen.add(path);
  const text = readFileSync(path, "utf8");
  const headers = [...text.matchAll(/^#include "(.+)"/gm)].flatMap(([, name = ""]) =>
    ["src", "tests", dirname(path)].map((folder) => resolve(folder, name)).filter(existsSync),
  );
  return text + headers.map((header) => textReachedFrom(header, seen)).join("");
}

interface Unit {
  file: string;
  entry: Command;
  /** The file whose presence says that it has passed. */
  stamp: string;
}

const mostInABatch = 8;

/** Most of the time goes on the standard headers, so a folder's files are checked together. */
function batchesOf(units: Unit[]): Unit[][] {
  const batches: Unit[][] = [];
  for (const unit of units) {
    const open = batches.find(
      (batch) =>
        batch.length < mostInABatch && dirname(batch[0]?.file ?? "") === dirname(unit.file),
    );
    if (open) open.push(unit);
    else batches.push([unit]);
  }
  return batches;
}

/** The first file is the main one, which picks the settings, and the others are included before it. */
function argumentsFor([first, ...others]: Unit[]): string[] {
  const included = others.map(({ entry }) => `--extra-arg=-include${entry.file}`);
  const allowance = others.length > 0 ? ["--checks=-bugprone-suspicious-include"] : [];
  return ["-p", "build/tidy", ...included, ...allowance, first?.file ?? ""];
}

export async function runClangTidy(files: string[]): Promise<void> {
  const commands = writeDatabase();
  const settings = [".clang-tidy", "tests/.clang-tidy"]
    .map((path) => readFileSync(path, "utf8"))
    .join("");

  const unchecked = files.flatMap((file): Unit[] => {
    const entry = commands.get(resolve(file));
    if (!entry) throw new Stop(`No preset builds ${file}.`);
    const inputs = settings + entry.command + textReachedFrom(entry.file);
    const stamp = `build/tidy/${createHash("sha256").update(inputs).digest("hex")}`;
    return existsSync(stamp) ? [] : [{ file, entry, stamp }];
  });
  const failed: string[] = [];
  const check = async (batch: Unit[]): Promise<void> => {
    const names = batch.map(({ file }) => file);
    console.log(`  ${names.join(" ")}`);
    try {
      await promisify(execFile)(tools("bin/clang-tidy"), ["--quiet", ...argumentsFor(batch)]);
      for (const { stamp } of batch) writeFileSync(stamp, "");
    } catch (error) {
      // Two files may use one private name, so only a file that fails alone has a fault.
      if (batch.length > 1) {
        await check(batch.slice(0, batch.length >> 1));
        await check(batch.slice(batch.length >> 1));
        return;
      }
      console.log((error as { stdout?: string }).stdout || String(error));
      failed.push(...names);
    }
  };
  await inParallel(batchesOf(unchecked), check);
  if (failed.length > 0) throw new Stop(`clang-tidy found faults in: ${failed.join(", ")}`);
}
