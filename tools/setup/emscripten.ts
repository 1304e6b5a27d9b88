// Every route ends in the same two things, which the CMake presets name: the link
// .tools/emscripten and the file .tools/emscripten.config.
import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProgram, link, output, run, Stop, sha256, tools } from "../shell.ts";
import { cache, cached, firstThatWorks, isCached } from "./cache.ts";
import { condaPrefix } from "./conda.ts";
import { versionOf } from "./programs.ts";

export const emscriptenVersion = "4.0.9";
export const emsdkRepository = "https://github.com/emscripten-core/emsdk";
const emsdkFolder = `emsdk-${emscriptenVersion}`;
/** conda-forge's Emscripten pins Binaryen 117, with which every optimised link fails. */
const leastBinaryen = 121;

interface Installation {
  root: string;
  llvm: string;
  binaryen: string;
}

const routes = {
  async path(): Promise<Installation> {
    const [root, llvm, binaryen] = ["EMSCRIPTEN_ROOT", "LLVM_ROOT", "BINARYEN_ROOT"].map((key) =>
      output("em-config", [key]),
    );
    if (!root || !llvm || !binaryen) throw new Stop("No em-config on PATH works.");
    const optimiser = /\d+/.exec(output(join(binaryen, "bin/wasm-opt"), ["--version"]) ?? "")?.[0];
    if (Number(optimiser ?? 0) < leastBinaryen)
      throw new Stop(`The Emscripten on PATH needs Binaryen ${leastBinaryen} or later.`);
    return { root, llvm, binaryen };
  },

  async conda(): Promise<Installation> {
    const prefix = await condaPrefix("emscripten", [`emscripten=${emscriptenVersion}`]);
    const binaryen = await condaPrefix("binaryen", [`binaryen=${leastBinaryen}`]);
    link(join(prefix, "bin/python3"), tools("bin/python3"));
    const root = dirname(realpathSync(join(prefix, "bin/emcc")));
    return { root, llvm: join(prefix, "bin"), binaryen };
  },

  async emsdk(): Promise<Installation> {
    if (!findProgram("python3")) throw new Stop("The emsdk needs python3.");
    const sdk = await cached(emsdkFolder, "Installing Emscripten with the emsdk", async (into) => {
      const only = ["--depth", "1", "--branch", emscriptenVersion];
      await run("git", ["clone", ...only, emsdkRepository, into]);
      await run(join(into, "emsdk"), ["install", emscriptenVersion]);
    });
    const upstream = join(sdk, "upstream");
    return { root: join(upstream, "emscripten"), llvm: join(upstream, "bin"), binaryen: upstream };
  },
};
type Route = keyof typeof routes;

/** The routes to try, best first. The emsdk serves machines for which conda-forge has no build. */
export function routesToEmscripten(): Route[] {
  const all = Object.keys(routes) as Route[];
  const forced = process.env.RETRO_EMSCRIPTEN;
  if (forced) {
    if (!all.includes(forced as Route))
      throw new Stop(`RETRO_EMSCRIPTEN must be one of: ${all.join(", ")}.`);
    return [forced as Route];
  }
  const usable = { path: versionOf("emcc")[0] === 4, conda: !isCached(emsdkFolder), emsdk: true };
  return all.filter((route) => usable[route]);
}

export async function setUpEmscripten(): Promise<void> {
  const found = await firstThatWorks(routesToEmscripten().map((route) => routes[route]));
  // Emscripten builds its C and C++ libraries there, since its own folder may be read-only.
  const libraries = cache(`emscripten-libraries-${sha256(found.root).slice(0, 8)}`);
  mkdirSync(libraries, { recursive: true });
  link(found.root, tools("emscripten"));
  link(libraries, tools("emscripten-cache"));
  const settings = {
    LLVM_ROOT: found.llvm,
    BINARYEN_ROOT: found.binaryen,
    NODE_JS: "node",
    CACHE: libraries,
  };
  const lines = Object.entries(settings).map(([key, path]) => `${key} = ${JSON.stringify(path)}\n`);
  writeFileSync(tools("emscripten.config"), lines.join(""));
}
