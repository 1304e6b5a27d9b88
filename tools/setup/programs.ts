// Links the programs that the build calls into .tools/bin. A conda prefix is never put on PATH
// whole, because its linker and its Node.js would shadow the machine's own.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { findProgram, link, output, tools } from "../shell.ts";
import { condaPrefix } from "./conda.ts";

/** The first dotted number that a program's `--version` prints, as [major, minor]. */
export function versionOf(program: string): [number, number] {
  const found = /(\d+)\.(\d+)/.exec(output(program, ["--version"]) ?? "");
  return [Number(found?.[1] ?? 0), Number(found?.[2] ?? 0)];
}

/** The machine's own program if its version suits, and otherwise one from conda-forge. */
async function provide(
  name: string,
  suits: (major: number, minor: number) => boolean,
  install: () => Promise<string>,
): Promise<void> {
  const own = [name, `${name}-${clangVersion}`]
    .map(findProgram)
    .find((path) => path && suits(...versionOf(path)));
  link(own ?? join(await install(), "bin", name), tools("bin", name));
}

export function setUpCmake(): Promise<void> {
  const suits = (major: number, minor: number): boolean => major * 100 + minor >= 325;
  return provide("cmake", suits, () => condaPrefix("cmake", ["cmake>=3.25"]));
}

export function setUpNinja(): Promise<void> {
  const suits = (major: number): boolean => major >= 1;
  return provide("ninja", suits, () => condaPrefix("ninja", ["ninja"]));
}

export function setUpCcache(): Promise<void> {
  const suits = (major: number, minor: number): boolean => major * 100 + minor >= 408;
  return provide("ccache", suits, () => condaPrefix("ccache", ["ccache>=4.8"]));
}

/** Each release formats and warns a little differently. From 22 on, clang-tidy skips system headers. */
export const clangVersion = 22;

function clangPrefix(): Promise<string> {
  const packages = ["clangxx", "clang-tools", "compiler-rt", "lld", "llvm-tools"];
  return condaPrefix(
    "clang",
    packages.map((name) => `${name}=${clangVersion}`),
  );
}

export async function setUpLinters(): Promise<void> {
  for (const name of ["clang-format", "clang-tidy"])
    await provide(name, (major) => major === clangVersion, clangPrefix);
}

/** Our own Clang, which has the sanitizers and libFuzzer, with the tools that CMake wants beside it. */
export async function setUpClang(): Promise<void> {
  const prefix = await clangPrefix();
  for (const name of ["clang++", "llvm-ar", "llvm-ranlib"])
    link(join(prefix, "bin", name), tools("bin", name));
}

/** CMake takes CXX, or else the first `c++` on its PATH. A Mac that has git has Apple's Clang. */
export async function setUpCompiler(): Promise<void> {
  if (process.env.CXX || (process.platform === "darwin" && findProgram("c++")))
    return rmSync(tools("bin/c++"), { force: true });
  await setUpClang();
  link(tools("bin/clang++"), tools("bin/c++"));
}
