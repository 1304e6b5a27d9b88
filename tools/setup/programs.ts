// Links the programs that the build calls into .tools/bin. A conda prefix is never put on PATH
// whole, because its linker and its Node.js would shadow the machine's own.
import { join } from "node:path";
import { findProgram, isRunnable, link, output, tools } from "../shell.ts";
import { condaPrefix, findConda } from "./conda.ts";
import { missing, type Program, versionIn } from "./routes.ts";

interface Need {
  program: Program;
  wanted: string;
  suits(major: number, minor: number): boolean;
}

async function provide(group: string, packages: string[], needs: Need[]): Promise<void> {
  let prefix: string | undefined;
  for (const { program, wanted, suits } of needs) {
    if (isRunnable(tools("bin", program))) continue;
    let path = [program, `${program}-21`]
      .map(findProgram)
      .find((found) => found && suits(...versionIn(output(found, ["--version"]))));
    if (!path) {
      if (!findConda()) throw missing(program, process.platform, wanted);
      prefix ??= await condaPrefix(group, packages);
      path = join(prefix, "bin", program);
    }
    link(path, tools("bin", program));
  }
}

export function setUpBuildTools(): Promise<void> {
  return provide(
    "build",
    ["cmake>=3.25", "ninja"],
    [
      {
        program: "cmake",
        wanted: "CMake 3.25 or later",
        suits: (major, minor) => major > 3 || (major === 3 && minor >= 25),
      },
      { program: "ninja", wanted: "Ninja", suits: (major) => major >= 1 },
    ],
  );
}

/** The version is fixed because each release formats and warns a little differently. */
export function setUpLinters(): Promise<void> {
  const linters = ["clang-format", "clang-tidy"] as const;
  return provide(
    "lint",
    // clang-tidy needs the compiler's own headers, such as stddef.h.
    ["clang-tools=21", "clang=21"],
    linters.map((program) => ({
      program,
      wanted: `${program} 21`,
      suits: (major) => major === 21,
    })),
  );
}

export function requireProgram(program: Program, wanted?: string): string {
  const path = findProgram(program);
  if (!path) throw missing(program, process.platform, wanted);
  return path;
}

export function requireNativeCompiler(): void {
  if (!process.env.CXX) requireProgram("c++", "A C++20 compiler (GCC 12, Clang 16 or later)");
}
