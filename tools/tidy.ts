// Runs clang-tidy on every translation unit, skipping those that passed with the same inputs.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, resolve } from "node:path";
import { promisify } from "node:util";
import { Stop, tools } from "./shell.ts";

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

export async function runClangTidy(files: string[]): Promise<void> {
  const commands = writeDatabase();
  const settings = [".clang-tidy", "tests/.clang-tidy"]
    .map((path) => readFileSync(path, "utf8"))
    .join("");

  const waiting = [...files];
  const failed: string[] = [];
  const check = async (file: string): Promise<void> => {
    const path = resolve(file);
    const command = commands.get(path)?.command;
    if (!command) throw new Stop(`No preset builds ${file}.`);
    const stamp = `build/tidy/${createHash("sha256")
      .update(settings + command + textReachedFrom(path))
      .digest("hex")}`;
    if (existsSync(stamp)) return;
    console.log(`  [${files.length - waiting.length}/${files.length}] ${file}`);

    try {
      await promisify(execFile)(tools("bin/clang-tidy"), ["--quiet", "-p", "build/tidy", file]);
      writeFileSync(stamp, "");
    } catch (error) {
      console.log((error as { stdout?: string }).stdout || String(error));
      failed.push(file);
    }
  };
  const work = async (): Promise<void> => {
    for (let file = waiting.shift(); file; file = waiting.shift()) await check(file);
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed.length > 0) throw new Stop(`clang-tidy found faults in: ${failed.join(", ")}`);
}
