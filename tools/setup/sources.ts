// Third-party sources at pinned versions, linked into .tools/sources.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { link, output, run, Stop, tools } from "../shell.ts";
import { cached, firstThatWorks } from "./cache.ts";
import { type DebianSource, unpackDebianSource } from "./debian.ts";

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
  cli11: {
    version: "2.4.1",
    repository: "CLIUtils/CLI11",
    commit: "f4d0731cebb123ff0ace712c099dffbcd2c58e5a",
    debian: { name: "cli11", suite: "trixie" },
  },
  csv: {
    // It has no releases, and Debian's is an earlier commit with the same interface.
    version: "0.0",
    repository: "ben-strasser/fast-cpp-csv-parser",
    commit: "75600d0b77448e6c410893830df0aec1dbacf8e3",
    debian: { name: "fast-cpp-csv-parser", suite: "trixie" },
  },
  utf8proc: {
    version: "2.9.0",
    repository: "JuliaStrings/utf8proc",
    commit: "34db3f7954e9298e89f42641ac78e0450f80a70d",
    debian: { name: "utf8proc", suite: "trixie" },
  },
  catch2: {
    version: "3.7.1",
    repository: "catchorg/Catch2",
    commit: "fa43b77429ba76c462b1898d6cd2f2d7a9416b14",
    debian: { name: "catch2", suite: "trixie" },
  },
} satisfies Record<string, Source>;

async function fetchUpstream({ repository, commit }: Source, into: string): Promise<void> {
  const address = `https://github.com/${repository}`;
  if (output("git", ["ls-remote", address, "HEAD"], 20_000) === undefined)
    throw new Stop(`${address} cannot be reached.`);
  const git = (...words: string[]): Promise<void> => run("git", words, { cwd: into });
  await git("init", "--quiet");
  await git("fetch", "--progress", "--depth", "1", address, commit);
  await git("checkout", "--quiet", "--detach", commit);
  rmSync(join(into, ".git"), { recursive: true });
}

export async function setUpSource(name: keyof typeof sources): Promise<void> {
  const source: Source = sources[name];
  const routes = [
    (into: string) => fetchUpstream(source, into),
    (into: string) => unpackDebianSource(source.debian, source.version, into),
  ];
  const folder = await cached(`${name}-${source.version}`, `Fetching ${name}`, (into) =>
    firstThatWorks(
      routes.map((route) => () => {
        rmSync(into, { recursive: true, force: true });
        mkdirSync(into);
        return route(into);
      }),
    ),
  );
  link(folder, tools("sources", name));
}
