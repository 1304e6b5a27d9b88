// Every route ends in the same two things, which the CMake presets name: the link
// .tools/emscripten and the file .tools/emscripten.config.
import { existsSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProgram, link, output, run, Stop, step, tools } from "../shell.ts";
import { condaPrefix, findConda } from "./conda.ts";
import { requireProgram } from "./programs.ts";
import { type EmscriptenRoute, firstThatWorks, routesToEmscripten } from "./routes.ts";

const version = "4.0.9";
/** conda-forge's Emscripten pins Binaryen 117, with which every optimised link fails. */
const leastBinaryen = 121;

interface Installation {
  root: string;
  llvm: string;
  binaryen: string;
}

async function fromPath(): Promise<Installation> {
  const [root, llvm, binaryen] = ["EMSCRIPTEN_ROOT", "LLVM_ROOT", "BINARYEN_ROOT"].map((key) =>
    output("em-config", [key]),
  );
  if (!root || !llvm || !binaryen) throw new Stop("The em-config on PATH does not work.");
  const optimiser = /\d+/.exec(output(join(binaryen, "bin/wasm-opt"), ["--version"]) ?? "")?.[0];
  if (Number(optimiser ?? 0) < leastBinaryen)
    throw new Stop(`The Emscripten on PATH needs Binaryen ${leastBinaryen} or later.`);
  return { root, llvm, binaryen };
}

async function fromConda(): Promise<Installation> {
  const prefix = await condaPrefix("emscripten", [`emscripten=${version}`]);
  const binaryen = await condaPrefix("binaryen", [`binaryen=${leastBinaryen}`]);
  link(join(prefix, "bin/python3"), tools("bin/python3"));
  const root = dirname(realpathSync(join(prefix, "bin/emcc")));
  return { root, llvm: join(prefix, "bin"), binaryen };
}

async function fromEmsdk(): Promise<Installation> {
  const git = requireProgram("git");
  requireProgram("python3");
  const sdk = tools("emsdk");
  rmSync(sdk, { recursive: true, force: true });
  await step(`Installing Emscripten ${version} with the official emsdk`, async () => {
    const repository = "https://github.com/emscripten-core/emsdk";
    await run(git, ["clone", "--depth", "1", "--branch", version, repository, sdk]);
    await run(join(sdk, "emsdk"), ["install", version]);
  });
  const upstream = join(sdk, "upstream");
  return { root: join(upstream, "emscripten"), llvm: join(upstream, "bin"), binaryen: upstream };
}

const installers: Record<EmscriptenRoute, () => Promise<Installation>> = {
  path: fromPath,
  conda: fromConda,
  emsdk: fromEmsdk,
};

export async function setUpEmscripten(): Promise<void> {
  const config = tools("emscripten.config");
  if (existsSync(config) && existsSync(tools("emscripten/emcc"))) return;
  const routes = routesToEmscripten({
    emccVersion: findProgram("emcc") && output("emcc", ["--version"]),
    hasConda: findConda() !== undefined,
    forcedRoute: process.env.RETRO_EMSCRIPTEN,
  });
  const found = await firstThatWorks(routes, (route) => installers[route]());
  link(found.root, tools("emscripten"));
  const settings = {
    LLVM_ROOT: found.llvm,
    BINARYEN_ROOT: found.binaryen,
    NODE_JS: "node",
    // Our own cache, since a packaged Emscripten's may be read-only.
    CACHE: tools("emscripten-cache"),
  };
  const lines = Object.entries(settings).map(([key, path]) => `${key} = ${JSON.stringify(path)}\n`);
  writeFileSync(config, lines.join(""));
}
