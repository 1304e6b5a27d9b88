import { readFileSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { filesIn } from "../shell.ts";

/** The modules that some other fetches only when it wants them. */
export function latePartsIn(folder: string): string[] {
  return filesIn([folder], /\.ts$/).flatMap((path) =>
    [...readFileSync(path, "utf8").matchAll(/import\("(.+?\.ts)"\)/g)].map(([, part = ""]) =>
      resolve(dirname(path), part),
    ),
  );
}

/**
 * Has each late part import the app, which is there before it in any case. esbuild then keeps the
 * app in one file, where it would cut it into a dozen by which parts use which of its modules.
 */
export function keptWhole(app: string, lateParts: string[]): Plugin {
  const late = new Set(lateParts.map((path) => resolve(path)));
  late.delete(resolve(app));
  const withApp = (path: string): string =>
    `import ${JSON.stringify(resolve(app))};${readFileSync(path, "utf8")}`;
  return {
    name: "kept-whole",
    setup: ({ onLoad }) =>
      onLoad({ filter: /\.ts$/ }, ({ path }) =>
        late.has(path) ? { contents: withApp(path), loader: "ts" } : undefined,
      ),
  };
}

/** Bundles entry points into one folder, and notes whose code went into them. */
export class Bundler {
  /** The npm packages, by their folders. */
  readonly packages = new Set<string>();
  /** Of every bundle so far, by their paths from the folder. */
  readonly outputs = new Map<string, Metafile["outputs"][string]>();

  constructor(private readonly folder: string) {}

  /** Returns the name of the file that the entry point became. */
  async bundle(entry: string, options: BuildOptions = {}): Promise<string> {
    const { metafile } = await build({
      entryPoints: [entry],
      outdir: this.folder,
      entryNames: "[name]-[hash]",
      bundle: true,
      minify: true,
      format: "esm",
      target: ["es2022", "safari16.4", "firefox121"],
      alias: { font: resolve("build/font") },
      loader: { ".ttf": "file", ".woff2": "file" },
      logLevel: "warning",
      ...options,
      metafile: true,
    });
    for (const path of Object.keys(metafile.inputs)) {
      const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0];
      if (folder) this.packages.add(folder);
    }
    for (const [path, output] of Object.entries(metafile.outputs))
      this.outputs.set(relative(this.folder, path), output);
    return this.nameOf(entry);
  }

  nameOf(entry: string): string {
    return [...this.outputs].findLast(([, { entryPoint }]) => entryPoint === entry)?.[0] ?? "";
  }

  /** The scripts that must arrive before an entry point can run, with its own. */
  neededBy(entry: string): string[] {
    const names = new Set([this.nameOf(entry)]);
    for (const name of names) {
      for (const { path, kind } of this.outputs.get(name)?.imports ?? []) {
        if (kind === "import-statement") names.add(relative(this.folder, path));
      }
    }
    return [...names];
  }
}
