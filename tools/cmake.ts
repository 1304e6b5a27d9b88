import { statSync } from "node:fs";
import { condaPrefix } from "./setup/conda.ts";
import { setUpEmscripten } from "./setup/emscripten.ts";
import { requireNativeCompiler, setUpBuildTools } from "./setup/programs.ts";
import { setUpSources } from "./setup/sources.ts";
import { isRunnable, run, step, tools } from "./shell.ts";

const presets = {
  native: {
    title: "the command line",
    async setUp(): Promise<void> {
      requireNativeCompiler();
      await setUpSources("json");
    },
  },
  sanitize: {
    title: "the C++ tests, under ASan and UBSan",
    async setUp(): Promise<void> {
      requireNativeCompiler();
      await setUpSources("json", "imgui", "catch2");
    },
  },
  fuzz: {
    title: "the fuzzers",
    async setUp(): Promise<void> {
      if (!isRunnable(tools("conda/fuzz/bin/clang++")))
        await condaPrefix("fuzz", ["clangxx=21", "compiler-rt=21", "llvm-tools=21"]);
      await setUpSources("json", "imgui");
    },
  },
  wasm: {
    title: "WebAssembly (the first time, Emscripten's own libraries take a few minutes)",
    async setUp(): Promise<void> {
      await setUpEmscripten();
      await setUpSources("json", "imgui", "sdl2");
    },
  },
};
export type Preset = keyof typeof presets;

export async function configure(preset: Preset): Promise<void> {
  await setUpBuildTools();
  await presets[preset].setUp();
  // Ninja notices a change to any CMake file but the presets.
  const configured = statSync(`build/${preset}/build.ninja`, { throwIfNoEntry: false });
  if (configured && configured.mtimeMs > statSync("CMakePresets.json").mtimeMs) return;
  await step(`Configuring the ${preset} preset`, () =>
    run(tools("bin/cmake"), ["--preset", preset, "--log-level=WARNING"]),
  );
}

export async function compile(preset: Preset, ...targets: string[]): Promise<void> {
  await configure(preset);
  const only = targets.flatMap((target) => ["--target", target]);
  await step(`Building ${presets[preset].title}`, () =>
    run(tools("bin/cmake"), ["--build", "--preset", preset, ...only]),
  );
}
