// Third-party sources at pinned versions, in .tools/sources.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { output, run, Stop, step, tools } from "../shell.ts";
import { type DebianSource, unpackDebianSource } from "./debian.ts";
import { requireProgram } from "./programs.ts";
import { firstThatWorks } from "./routes.ts";

interface Source {
  version: string;
  repository: string;
  commit: string;
  debian: DebianSource;
}

const sources = {
  imgui: {
    version: "1.92.2b",
    repository: "ocornut/imgui",
    commit: "45acd5e0e82f4c954432533ae9985ff0e1aad6d5",
    debian: { name: "imgui", suite: "forky" },
  },
  sdl2: {
    version: "2.32.4",
    repository: "libsdl-org/SDL",
    commit: "2359383fc187386204c3bb22de89655a494cd128",
    debian: { name: "libsdl2", suite: "trixie" },
  },
  json: {
    version: "3.11.3",
    repository: "nlohmann/json",
    commit: "9cca280a4d0ccf0c08f47a99aa71d1b0e52f8d03",
    debian: { name: "nlohmann-json3", suite: "trixie" },
  },
  catch2: {
    version: "3.7.1",
    repository: "catchorg/Catch2",
    commit: "fa43b77429ba76c462b1898d6cd2f2d7a9416b14",
    debian: { name: "catch2", suite: "trixie" },
  },
} satisfies Record<string, Source>;

async function fetchUpstream({ repository, commit }: Source, into: string): Promise<void> {
  const git = requireProgram("git");
  const address = `https://github.com/${repository}`;
  if (output(git, ["ls-remote", address, "HEAD"], 20_000) === undefined) {
    throw new Stop(`${address} cannot be reached.`);
  }
  await run(git, ["init", "--quiet"], into);
  await run(git, ["fetch", "--depth", "1", address, commit], into);
  await run(git, ["checkout", "--quiet", "--detach", commit], into);
  rmSync(join(into, ".git"), { recursive: true });
}

export async function setUpSources(...names: (keyof typeof sources)[]): Promise<void> {
  for (const name of names) {
    const source: Source = sources[name];
    const folder = tools("sources", name);
    const stamp = `${folder}.pinned`;
    const isCurrent = existsSync(stamp) && readFileSync(stamp, "utf8") === source.commit;
    if (isCurrent && existsSync(folder)) continue;
    rmSync(stamp, { force: true });
    await step(`Fetching ${name} ${source.version}`, () =>
      firstThatWorks(["upstream", "Debian"], (route) => {
        rmSync(folder, { recursive: true, force: true });
        mkdirSync(folder, { recursive: true });
        return route === "upstream"
          ? fetchUpstream(source, folder)
          : unpackDebianSource(source.debian, source.version, folder);
      }),
    );
    // SDL keeps a dangling link here, on which Emscripten's copy of the folder fails.
    rmSync(join(folder, "android-project-ant"), { recursive: true, force: true });
    writeFileSync(stamp, source.commit);
  }
}
