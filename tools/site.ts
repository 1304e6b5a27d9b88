// Bundles the wasm modules, the TypeScript and the shell into dist/. Every file that index.html
// loads has a content-hashed name, so a browser can never mix two builds.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { type BuildOptions, build } from "esbuild";
import subsetFont from "subset-font";
import { tools } from "./shell.ts";

const fontPackage = "node_modules/@fontsource/oxanium";

/** One TrueType file serves both the canvas and the HTML. */
async function makeFont(): Promise<void> {
  const source = readFileSync(`${fontPackage}/files/oxanium-latin-600-normal.woff2`);
  const ascii = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
  const characters = ascii + readFileSync("assets/text/en.json", "utf8");
  mkdirSync("build/font", { recursive: true });
  writeFileSync(
    "build/font/display.ttf",
    await subsetFont(source, characters, { targetFormat: "truetype" }),
  );
}

/** Returns the name of the file that the entry point became. */
async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { metafile } = await build({
    entryPoints: [entry],
    outdir: "dist",
    entryNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    format: "esm",
    target: ["es2022", "safari16.4", "firefox114"],
    alias: { wasm: resolve("build/wasm"), font: resolve("build/font") },
    loader: { ".wasm": "file", ".svg": "file", ".ttf": "file" },
    logLevel: "warning",
    ...options,
    metafile: true,
  });
  const outputs = Object.keys(metafile.outputs);
  return basename(outputs.find((path) => metafile.outputs[path]?.entryPoint) ?? outputs.join());
}

function licences(): string {
  const files = {
    "Retro Tabletop (the code; the game designs remain their designers')": "LICENSE",
    "Dear ImGui": tools("sources/imgui/LICENSE.txt"),
    SDL: tools("sources/sdl2/LICENSE.txt"),
    "JSON for Modern C++": tools("sources/json/LICENSE.MIT"),
    Emscripten: tools("emscripten/LICENSE"),
    musl: tools("emscripten/system/lib/libc/musl/COPYRIGHT"),
    Oxanium: `${fontPackage}/LICENSE`,
  };
  const entries = Object.entries(files);
  return entries
    .map(([name, path]) => `===== ${name} =====\n\n${readFileSync(path, "utf8")}`)
    .join("\n\n");
}

export async function buildSite(): Promise<void> {
  await makeFont();
  rmSync("dist", { recursive: true, force: true });
  const worker = await bundle("web/computer/worker.ts");
  const files: Record<string, string> = {
    script: await bundle("web/main.ts", {
      define: { WORKER_ADDRESS: JSON.stringify(`./${worker}`) },
    }),
    style: await bundle("shell/style.css"),
    icon: await bundle("assets/icon.svg", { loader: { ".svg": "copy" } }),
  };
  const page = readFileSync("shell/index.html", "utf8");
  writeFileSync(
    "dist/index.html",
    page.replace(/%(\w+)%/g, (gap, name: string) => files[name] ?? gap),
  );
  writeFileSync("dist/licences.txt", licences());
}

export function printSize(): void {
  const print = (name: string, bytes: number): void =>
    console.log(`  ${name.padEnd(40)}${(bytes / 1000).toFixed(1).padStart(7)} kB`);
  let total = 0;
  for (const name of readdirSync("dist")) {
    const bytes = brotliCompressSync(readFileSync(`dist/${name}`)).length;
    total += bytes;
    print(name, bytes);
  }
  print("The whole site, after Brotli", total);
}
