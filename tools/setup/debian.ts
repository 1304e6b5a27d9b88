// Downloads Debian source packages with private apt folders, so the system is left as it was.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { output, run, Stop, tools } from "../shell.ts";
import { chooseDebianVersion, debianArchive } from "./routes.ts";

export interface DebianSource {
  name: string;
  suite: string;
}

const updatedSuites = new Set<string>();

async function aptOptionsFor(suite: string): Promise<string[]> {
  const folder = tools("apt", suite);
  const options = Object.entries({
    "Dir::Etc::SourceList": join(folder, "sources.list"),
    "Dir::Etc::SourceParts": join(folder, "parts"),
    "Dir::State::Lists": join(folder, "lists"),
    "Dir::Cache": join(folder, "cache"),
    // Otherwise apt, as root, warns that its own user cannot write here.
    "APT::Sandbox::User": userInfo().username,
  }).flatMap(([key, path]) => ["-o", `${key}=${path}`]);
  if (updatedSuites.has(suite)) return options;

  const query = ["indextargets", "--no-release-info", "--format", "$(REPO_URI)"];
  const archive = debianArchive(output("apt-get", query)?.split("\n") ?? []);
  if (!archive) {
    throw new Stop("Neither GitHub nor a Debian archive can be reached. Check the network.");
  }
  for (const part of ["parts", "lists/partial", "cache"]) {
    mkdirSync(join(folder, part), { recursive: true });
  }
  const keyring = "[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]";
  writeFileSync(join(folder, "sources.list"), `deb-src ${keyring} ${archive} ${suite} main\n`);
  await run("apt-get", [...options, "-qq", "update"]);
  updatedSuites.add(suite);
  return options;
}

export async function unpackDebianSource(
  { name, suite }: DebianSource,
  pinned: string,
  into: string,
): Promise<void> {
  const options = await aptOptionsFor(suite);
  const listing = output("apt-cache", [...options, "showsrc", "--only-source", name]) ?? "";
  const offered = listing.match(/(?<=^Version: )\S+/gm) ?? [];
  const chosen = chooseDebianVersion(offered, pinned);
  if (!chosen) throw new Stop(`Debian ${suite} has no source package ${name}.`);
  if (!chosen.isPinned) {
    console.log(`  Debian ${suite} no longer has ${name} ${pinned}: taking ${chosen.version}.`);
  }
  const downloads = tools("apt/downloads");
  rmSync(downloads, { recursive: true, force: true });
  mkdirSync(downloads);
  const request = [
    "source",
    "--download-only",
    "--tar-only",
    "--only-source",
    `${name}=${chosen.version}`,
  ];
  await run("apt-get", [...options, "-qq", ...request], downloads);
  const archive = readdirSync(downloads).find((file) => /\.orig\.tar\.\w+$/.test(file));
  if (!archive) throw new Stop(`Debian's ${name} came without its upstream archive.`);
  const unpack = ["-xf", join(downloads, archive), "--strip-components=1", "--no-same-owner"];
  await run("tar", [...unpack, "-C", into]);
}
