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

function commandsOf(preset: string): Map<string, string> {
  const commands: Command[] = JSON.parse(
    readFileSync(`build/${preset}/compile_commands.json`, "utf8"),
  );
  return new Map(commands.map(({ file, command }) => [file, command]));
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
  const native = commandsOf("sanitize");
  const wasm = commandsOf("wasm");
  const sysroot = tools("emscripten-cache/sysroot");
  // What em++ adds by itself, for the files that only it compiles.
  const forWasm = ["--target=wasm32-unknown-emscripten", `--sysroot=${sysroot}`]
    .concat(["c++/v1", "compat", "SDL2"].map((folder) => `-isystem${sysroot}/include/${folder}`))
    .map((flag) => `--extra-arg=${flag}`);
  const settings = [".clang-tidy", "tests/.clang-tidy"]
    .map((path) => readFileSync(path, "utf8"))
    .join("");
  mkdirSync("build/tidy", { recursive: true });

  const waiting = [...files];
  const failed: string[] = [];
  const check = async (file: string): Promise<void> => {
    const path = resolve(file);
    const isNative = native.has(path);
    const command = native.get(path) ?? wasm.get(path);
    if (!command) throw new Stop(`No preset builds ${file}.`);
    const stamp = `build/tidy/${createHash("sha256")
      .update(settings + command + textReachedFrom(path))
      .digest("hex")}`;
    if (existsSync(stamp)) return;
    console.log(`  [${files.length - waiting.length}/${files.length}] ${file}`);
    const database = isNative ? ["-p", "build/sanitize"] : ["-p", "build/wasm", ...forWasm];
    try {
      await promisify(execFile)(tools("bin/clang-tidy"), ["--quiet", ...database, file]);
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
