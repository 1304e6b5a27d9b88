import { existsSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { cache } from "./setup/cache.ts";
import { type PartName, setUp } from "./setup/parts.ts";
import { run, step, tools } from "./shell.ts";

const presets = {
  native: { title: "the command line", needs: ["compiler", "utf8proc"] },
  sanitize: {
    title: "the C++ tests, under ASan and UBSan",
    needs: ["compiler", "utf8proc", "imgui", "catch2"],
  },
  fuzz: { title: "the fuzzers", needs: ["clang", "utf8proc", "imgui"] },
  wasm: { title: "WebAssembly", needs: ["emscripten", "imgui", "sdl2"] },
  dev: { title: "WebAssembly, for quick changes", needs: ["emscripten", "imgui", "sdl2"] },
} satisfies Record<string, { title: string; needs: PartName[] }>;
export type Preset = keyof typeof presets;

export function needsOf(...names: Preset[]): PartName[] {
  return [
    "cmake",
    "ninja",
    "ccache",
    "json",
    "cli11",
    "csv",
    ...names.flatMap((name) => presets[name].needs),
  ];
}

function cmake(...args: string[]): Promise<void> {
  const env = { CCACHE_DIR: process.env.CCACHE_DIR || cache("objects") };
  return run(tools("bin/cmake"), args, { env });
}

/** What Ninja would not notice a change in: the presets, and where the toolchain's links lead. */
function settingsOf(preset: Preset): string {
  const links = presets[preset].needs.some((need) => need === "emscripten")
    ? ["emscripten", "emscripten-cache"]
    : ["bin/c++"];
  return [...links, "bin/cmake", "bin/ninja", "bin/ccache"]
    .map((name) => (existsSync(tools(name)) ? realpathSync(tools(name)) : ""))
    .concat(process.env.CXX ?? "", readFileSync("CMakePresets.json", "utf8"))
    .join("\n");
}

export async function configure(preset: Preset): Promise<void> {
  await setUp(...needsOf(preset));
  const stamp = `build/${preset}/configured-with.txt`;
  const settings = settingsOf(preset);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === settings) return;
  await step(`Configuring the ${preset} preset`, () =>
    cmake("--fresh", "--preset", preset, "--log-level=WARNING"),
  );
  writeFileSync(stamp, settings);
}

export async function compile(preset: Preset, ...targets: string[]): Promise<void> {
  await configure(preset);
  const only = targets.flatMap((target) => ["--target", target]);
  await step(`Building ${presets[preset].title}`, () =>
    cmake("--build", "--preset", preset, ...only),
  );
}

/** The targets that are these games' modules for the page. */
export const pagesOf = (ids: string[]): string[] =>
  ids.flatMap((id) => [`${id}.page`, `${id}.workshop`]);
