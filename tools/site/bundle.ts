import { basename, resolve } from "node:path";
import { type BuildOptions, build, type Plugin } from "esbuild";
import { catalogueInParts } from "./catalogue.ts";

/** Makes an import load a file that lies beside the bundle. */
export function leaveTo(filter: RegExp, file: string): Plugin {
  return {
    name: file,
    setup: (bundle) => bundle.onResolve({ filter }, () => ({ path: `./${file}`, external: true })),
  };
}

/** Bundles entry points into one folder, and notes whose code went into them. */
export class Bundler {
  /** The npm packages, by their folders. */
  readonly packages = new Set<string>();

  constructor(
    private readonly folder: string,
    private readonly wasm = "build/wasm",
  ) {}

  /** Returns the name of the file that the entry point became. */
  async bundle(entry: string, options: BuildOptions = {}): Promise<string> {
    const { metafile } = await build({
      entryPoints: [entry],
      outdir: this.folder,
      entryNames: "[name]-[hash]",
      bundle: true,
      minify: true,
      format: "esm",
      target: ["es2022", "safari16.4", "firefox114"],
      alias: { wasm: resolve(this.wasm), font: resolve("build/font") },
      loader: { ".wasm": "file", ".svg": "file", ".ttf": "file", ".txt": "text" },
      logLevel: "warning",
      ...options,
      plugins: [catalogueInParts, ...(options.plugins ?? [])],
      metafile: true,
    });
    for (const path of Object.keys(metafile.inputs)) {
      const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0];
      if (folder) this.packages.add(folder);
    }
    const outputs = Object.keys(metafile.outputs);
    return basename(
      outputs.find((path) => metafile.outputs[path]?.entryPoint === entry) ?? outputs.join(),
    );
  }
}
