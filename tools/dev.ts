// `npm run dev`: serves the site, builds it again after each change, and reloads its pages.
import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import type { RequestListener, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { watch } from "chokidar";
import { compile, pagesOf } from "./cmake.ts";
import { games } from "./games.ts";
import { readServeOptions, serve, siteIn } from "./serve.ts";
import { step } from "./shell.ts";
import { buildSite } from "./site/build.ts";

const command = "npm run dev --";
/** Not that of `npm start`, whose service worker would answer in our place. */
const usualPort = 8180;
const site = "build/dev/site";
const watched = ["src", "web", "shell", "assets", "CMakeLists.txt", "tools/cmake"];
const reloader = 'new EventSource("builds").onmessage = () => location.reload();';

/** The last sound build is served until another is whole. */
async function build(): Promise<void> {
  const next = `${site}.next`;
  await compile("dev", ...pagesOf(games));
  await step("Bundling the site", () => buildSite({ folder: next, wasm: "build/dev" }));
  // It would keep a build for offline use, and hide the next.
  rmSync(`${next}/service-worker.js`);
  writeFileSync(`${next}/reloader.js`, reloader);
  const page = readFileSync(`${next}/index.html`, "utf8");
  writeFileSync(
    `${next}/index.html`,
    page.replace("</head>", '<script src="reloader.js"></script></head>'),
  );
  rmSync(site, { recursive: true, force: true });
  renameSync(next, site);
}

export async function develop(args: string[]): Promise<void> {
  const options = readServeOptions(args, command);
  const pages = new Set<ServerResponse>();
  const files = await siteIn(site, options);
  const answer: RequestListener = (request, response) => {
    if (request.url !== "/builds") return files(request, response);
    response.writeHead(200, { "Content-Type": "text/event-stream" }).flushHeaders();
    pages.add(response.on("close", () => pages.delete(response)));
  };

  let isStale = false;
  watch(watched, { ignoreInitial: true }).on("all", () => {
    isStale = true;
  });
  await build();
  await serve(answer, options, command, usualPort);
  while (true) {
    // Saving one file, or several together, is more than one event.
    await sleep(200);
    if (!isStale) continue;
    isStale = false;
    try {
      await build();
      for (const page of pages) page.write("data: built\n\n");
      console.log("The site is up to date.");
    } catch (error) {
      console.error(`\n✗ ${(error as Error).message}\nThe last sound build is still served.`);
    }
  }
}
