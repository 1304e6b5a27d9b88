// Every part of the toolchain, and the one message for those that cannot be fetched.
import { findProgram, Stop } from "../shell.ts";
import { setUpBrowser } from "./browser.ts";
import {
  emscriptenVersion,
  emsdkRepository,
  routesToEmscripten,
  setUpEmscripten,
} from "./emscripten.ts";
import { setUpFonts } from "./fonts.ts";
import {
  clangVersion,
  setUpCcache,
  setUpClang,
  setUpCmake,
  setUpCompiler,
  setUpLinters,
  setUpNinja,
} from "./programs.ts";
import { setUpSource } from "./sources.ts";

interface Part {
  title: string;
  provide(): Promise<unknown>;
  /** The build goes on without it. */
  isOptional?: boolean;
  /** How a user installs it: the packages of apt or of Homebrew, and then a command. */
  apt?: string;
  brew?: string;
  command?: string;
}

async function expectProgram(...names: string[]): Promise<void> {
  if (!names.some(findProgram)) throw new Stop("It is not on PATH.");
}

const parts = {
  cmake: { title: "CMake 3.25 or later", provide: setUpCmake, apt: "cmake", brew: "cmake" },
  ninja: { title: "Ninja", provide: setUpNinja, apt: "ninja-build", brew: "ninja" },
  ccache: { title: "ccache", provide: setUpCcache, isOptional: true },
  compiler: {
    title: "A C++20 compiler",
    provide: setUpCompiler,
    apt: "g++",
    brew: "llvm",
    command: "export CXX=c++",
  },
  clang: { title: `Clang ${clangVersion}, with libFuzzer`, provide: setUpClang },
  linters: {
    title: `clang-format and clang-tidy ${clangVersion}`,
    provide: setUpLinters,
    apt: "pipx",
    brew: "pipx",
    command: ["clang-format", "clang-tidy"]
      .map((name) => `pipx install '${name}==${clangVersion}.*'`)
      .concat('export PATH="$HOME/.local/bin:$PATH"')
      .join(" && "),
  },
  emscripten: {
    title: "Emscripten 4",
    provide: setUpEmscripten,
    apt: "python3",
    command: [
      `git clone ${emsdkRepository} ~/emsdk`,
      `~/emsdk/emsdk install ${emscriptenVersion}`,
      `~/emsdk/emsdk activate ${emscriptenVersion}`,
      ". ~/emsdk/emsdk_env.sh",
    ].join(" && "),
  },
  json: { title: "The source of nlohmann/json", provide: () => setUpSource("json") },
  imgui: { title: "The source of Dear ImGui", provide: () => setUpSource("imgui") },
  sdl2: { title: "The source of SDL", provide: () => setUpSource("sdl2") },
  cli11: { title: "The source of CLI11", provide: () => setUpSource("cli11") },
  csv: { title: "The source of the Fast C++ CSV Parser", provide: () => setUpSource("csv") },
  utf8proc: { title: "The source of utf8proc", provide: () => setUpSource("utf8proc") },
  catch2: { title: "The source of Catch2", provide: () => setUpSource("catch2") },
  chromium: {
    title: "Chromium",
    provide: setUpBrowser,
    command: "npx playwright install --with-deps chromium",
  },
  fonts: { title: "A font for Japanese and Chinese", provide: setUpFonts, apt: "fonts-noto-cjk" },
  firefox: {
    title: "Firefox",
    provide: async () => process.env.FIREFOX || expectProgram("firefox", "firefox-esr"),
    apt: "firefox-esr",
    brew: "firefox",
  },
  webkit: {
    title: "WebKitGTK's driver",
    provide: () => expectProgram("WebKitWebDriver"),
    apt: "webkit2gtk-driver",
  },
  routers: {
    title: "The parts of a small internet",
    async provide() {
      for (const name of ["turnserver", "nft", "wirefilter", "vde_plug", "ip"])
        await expectProgram(name);
    },
    apt: "coturn nftables vde-wirefilter vdeplug iproute2",
  },
  xvfb: {
    title: "Xvfb",
    provide: () => expectProgram("xvfb-run"),
    apt: "xvfb xauth libgl1-mesa-dri libegl1",
  },
} satisfies Record<string, Part>;
export type PartName = keyof typeof parts;

/** `causes` says why each part is missing. What no package supplies is fetched by trying again. */
export function missingMessage(causes: Map<PartName, string>, platform: string): string {
  const missing = [...causes.keys()].map((name): Part => parts[name]);
  const [manager, install] =
    platform === "darwin"
      ? (["brew", "brew install"] as const)
      : (["apt", "sudo apt-get install"] as const);
  const packages = new Set(missing.flatMap((part) => part[manager] ?? []));
  const commands = [
    ...(packages.size > 0 ? [[install, ...packages].join(" ")] : []),
    ...missing.flatMap((part) => part.command ?? []),
    `npm run setup -- ${[...causes.keys()].join(" ")}`,
  ];
  const lines = [...causes].map(
    ([name, cause]) => `  ${parts[name].title}\n${cause.replace(/^/gm, "    ")}`,
  );
  return `Set-up could not fetch:

${lines.join("\n")}

Check the network. This one command then installs it all:

  ${commands.join(" &&\n  ")}
`;
}

export function partsNamed(words: string[]): PartName[] {
  const unknown = words.find((word) => !Object.hasOwn(parts, word));
  if (unknown)
    throw new Stop(`There is no part “${unknown}”. There are: ${Object.keys(parts).join(", ")}.`);
  return words as PartName[];
}

const tried = new Set<PartName>();

/** Goes on after a part that fails, so that one message can name them all. */
export async function setUp(...names: PartName[]): Promise<void> {
  // A mistyped RETRO_EMSCRIPTEN is refused before anything is fetched.
  if (process.env.RETRO_EMSCRIPTEN) routesToEmscripten();
  const causes = new Map<PartName, string>();
  for (const name of names) {
    if (tried.has(name)) continue;
    tried.add(name);
    const part: Part = parts[name];
    try {
      await part.provide();
    } catch (error) {
      if (!(error instanceof Stop)) throw error;
      if (part.isOptional) console.log(`  Going on without ${part.title}: ${error.message}`);
      else causes.set(name, error.message);
    }
  }
  if (causes.size > 0) throw new Stop(missingMessage(causes, process.platform));
}
