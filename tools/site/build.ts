// Bundles the wasm modules, the TypeScript and the shell into a static site. Every file that
// index.html needs has a content-hashed name, so a browser can never mix two builds.
import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Bundler, leaveTo } from "./bundle.ts";
import { inWords } from "./catalogue.ts";
import { makeFont } from "./font.ts";
import { licences, siteParts } from "./licences.ts";
import { type Keep, makeManifest } from "./manifest.ts";

export const packageVersion: string = JSON.parse(readFileSync("package.json", "utf8")).version;

/** What the installed site does without. The page itself keeps a copy of the pack. */
const notKeptOffline = /^(screenshot-|(pack|online)\.json|embed\.d\.ts|service-worker\.js)/;

function digest(bytes: string | Uint8Array, encoding: "hex" | "base64"): string {
  return createHash("sha256").update(bytes).digest(encoding);
}

function offlineFiles(folder: string): object[] {
  const names = readdirSync(folder).filter((name) => !notKeptOffline.test(name));
  return names.sort().map((url) => {
    const bytes = readFileSync(`${folder}/${url}`);
    const revision = /-[0-9A-Z]{8}\./.test(url) ? null : digest(bytes, "hex").slice(0, 16);
    return {
      url,
      revision,
      ...(!url.endsWith(".html") && { integrity: `sha256-${digest(bytes, "base64")}` }),
    };
  });
}

export async function buildSite(
  folder = "dist",
  version = packageVersion,
  wasm = "build/wasm",
): Promise<void> {
  await makeFont();
  rmSync(folder, { recursive: true, force: true });
  const bundler = new Bundler(folder, wasm);
  const write = (name: string, content: string | Uint8Array): void =>
    writeFileSync(`${folder}/${name}`, content);
  const keep: Keep = (name, bytes) => {
    const hashed = name.replace(".", `-${digest(bytes, "hex").slice(0, 8).toUpperCase()}.`);
    write(hashed, bytes);
    return hashed;
  };

  const online = await bundler.bundle("web/online/libraries.ts", { entryNames: "online-[hash]" });
  // The page and the Worker share Emscripten's script, which is downloaded once.
  const glue = await bundler.bundle(`${wasm}/page.js`, { entryNames: "glue-[hash]" });
  const plugins = [leaveTo(/^wasm\/page\.js$/, glue)];
  const worker = await bundler.bundle("web/computer/worker.ts", { plugins });
  const script = await bundler.bundle("web/main.ts", {
    plugins,
    splitting: true,
    chunkNames: "[name]-[hash]",
    define: {
      WORKER_ADDRESS: JSON.stringify(`./${worker}`),
      READING_STYLE: JSON.stringify(`./${await bundler.bundle("shell/reading.css")}`),
      ONLINE_ADDRESS: JSON.stringify(`./${online}`),
    },
    banner: { js: `/*! Retro Tabletop ${version}. See licences.txt. */` },
  });
  const { manifest, touchIcon } = await makeManifest(keep);
  const gaps: Record<string, string> = {
    script,
    glue,
    touchIcon,
    style: await bundler.bundle("shell/style.css"),
    icon: await bundler.bundle("assets/icon.svg", { loader: { ".svg": "copy" } }),
    publishersScript: await bundler.bundle("web/publishers.ts"),
    publishersStyle: await bundler.bundle("shell/publishers.css"),
  };
  gaps.version = `${version}+${digest(JSON.stringify(gaps), "hex").slice(0, 7)}`;
  for (const page of ["index.html", "publishers.html"]) {
    write(
      page,
      inWords(readFileSync(`shell/${page}`, "utf8")).replace(
        /%(\w+)%/g,
        (gap, name: string) => gaps[name] ?? gap,
      ),
    );
  }
  write("manifest.webmanifest", manifest);
  for (const name of ["pack.json", "online.json"])
    copyFileSync(`shell/${name}`, `${folder}/${name}`);
  await bundler.bundle("web/embed/element.ts", { entryNames: "embed", format: "iife" });
  copyFileSync("web/embed/api.ts", `${folder}/embed.d.ts`);

  const bundleServiceWorker = (files: object[]): Promise<string> =>
    bundler.bundle("web/service-worker/main.ts", {
      entryNames: "service-worker",
      format: "iife",
      define: { BUILD: JSON.stringify({ files, pageMark: gaps.version }) },
    });
  // The licences need to know its packages, and it needs the licences' checksum.
  await bundleServiceWorker([]);
  write("licences.txt", licences(bundler.packages, siteParts));
  await bundleServiceWorker(offlineFiles(folder));
}
