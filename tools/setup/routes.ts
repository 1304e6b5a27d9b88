// Chooses where each part of the toolchain comes from. Nothing here touches the machine, so the
// routes that need the internet can be tested without it.
import { Stop } from "../shell.ts";

const installHints = {
  git: { linux: "sudo apt-get install git", darwin: "xcode-select --install" },
  python3: { linux: "sudo apt-get install python3", darwin: "xcode-select --install" },
  "c++": { linux: "sudo apt-get install g++", darwin: "xcode-select --install" },
  cmake: { linux: "sudo apt-get install cmake", darwin: "brew install cmake" },
  ninja: { linux: "sudo apt-get install ninja-build", darwin: "brew install ninja" },
  "clang-format": {
    linux: "pipx install 'clang-format==21.*'",
    darwin: "pipx install 'clang-format==21.*'",
  },
  "clang-tidy": {
    linux: "pipx install 'clang-tidy==21.*'",
    darwin: "pipx install 'clang-tidy==21.*'",
  },
  "firefox-esr": { linux: "sudo apt-get install firefox-esr", darwin: "brew install firefox" },
  "xvfb-run": { linux: "sudo apt-get install xvfb xauth libgl1-mesa-dri libegl1", darwin: "" },
  chromium: { linux: "sudo apt-get install chromium", darwin: "npx playwright install chromium" },
};
export type Program = keyof typeof installHints;

export function missing(program: Program, platform: string, wanted: string = program): Stop {
  const hint = installHints[program][platform === "darwin" ? "darwin" : "linux"];
  return new Stop(`${wanted} is needed, and set-up cannot install it here. Run:\n\n  ${hint}\n`);
}

/** The first dotted number in a `--version` text, as [major, minor]. */
export function versionIn(text: string | undefined): [number, number] {
  const found = /(\d+)\.(\d+)/.exec(text ?? "");
  return [Number(found?.[1] ?? 0), Number(found?.[2] ?? 0)];
}

const emscriptenRoutes = ["path", "conda", "emsdk"] as const;
export type EmscriptenRoute = (typeof emscriptenRoutes)[number];

export interface Machine {
  /** What `emcc --version` prints, if there is one on PATH. */
  emccVersion?: string | undefined;
  hasConda: boolean;
  /** The value of RETRO_EMSCRIPTEN. */
  forcedRoute?: string | undefined;
}

/** The routes to try, best first. */
export function routesToEmscripten(machine: Machine): EmscriptenRoute[] {
  if (machine.forcedRoute) {
    const route = emscriptenRoutes.find((known) => known === machine.forcedRoute);
    if (route) return [route];
    throw new Stop(`RETRO_EMSCRIPTEN must be one of: ${emscriptenRoutes.join(", ")}.`);
  }
  const usable = {
    path: versionIn(machine.emccVersion)[0] === 4,
    conda: machine.hasConda,
    emsdk: true,
  };
  return emscriptenRoutes.filter((route) => usable[route]);
}

/** Debian's main archive among the addresses that apt already uses. */
export function debianArchive(addresses: string[]): string | undefined {
  return addresses.find((address) => /\/debian\/?$/.test(address));
}

/** Debian's build of the pinned release or, where the suite has moved on, its newest. */
export function chooseDebianVersion(
  offered: string[],
  pinned: string,
): { version: string; isPinned: boolean } | undefined {
  const exact = offered.find((version) => version.replace(/^\d+:|[+~-].*$/g, "") === pinned);
  const newest = offered.toSorted((a, b) => a.localeCompare(b, "en", { numeric: true })).at(-1);
  const version = exact ?? newest;
  return version === undefined ? undefined : { version, isPinned: exact !== undefined };
}

/** Tries each route in turn, and says why it moves on. The last route's failure is final. */
export async function firstThatWorks<Route, Result>(
  routes: Route[],
  attempt: (route: Route) => Promise<Result>,
  report: (message: string) => void = console.log,
): Promise<Result> {
  for (const [index, route] of routes.entries()) {
    try {
      return await attempt(route);
    } catch (error) {
      if (!(error instanceof Stop) || index === routes.length - 1) throw error;
      report(`  ${error.message}\n  Trying the next route: ${routes[index + 1]}`);
    }
  }
  throw new Stop("There is no route to try.");
}
