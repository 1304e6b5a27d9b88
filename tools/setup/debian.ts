// Unpacks Debian's packages with apt folders of our own. That needs no root, and leaves the system
// as it was.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { output, run, Stop } from "../shell.ts";

export interface DebianSource {
  name: string;
  suite: string;
}

/** Debian's main archive among the addresses that apt already uses. */
export function debianArchive(addresses = aptAddresses()): string | undefined {
  return addresses.find((address) => /\/debian\/?$/.test(address));
}

function aptAddresses(): string[] {
  const query = ["indextargets", "--no-release-info", "--format", "$(REPO_URI)"];
  return output("apt-get", query)?.split("\n") ?? [];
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

/** Returns the options for an apt that lives in that folder. `list` replaces the system's sources. */
async function startApt(folder: string, list?: string): Promise<string[]> {
  for (const part of ["parts", "lists/partial", "archives/partial"])
    mkdirSync(join(folder, part), { recursive: true });
  writeFileSync(join(folder, "sources.list"), list ?? "");
  const options = Object.entries({
    ...(list && {
      "Dir::Etc::SourceList": join(folder, "sources.list"),
      "Dir::Etc::SourceParts": join(folder, "parts"),
    }),
    "Dir::State::Lists": join(folder, "lists"),
    "Dir::Cache": folder,
    "Debug::NoLocking": "true",
    // Otherwise apt, as root, warns that its own user cannot write here.
    "APT::Sandbox::User": userInfo().username,
  }).flatMap(([key, value]) => ["-o", `${key}=${value}`]);
  await run("apt-get", [...options, "-qq", "update"]);
  return options;
}

export async function unpackDebianSource(
  { name, suite }: DebianSource,
  pinned: string,
  into: string,
): Promise<void> {
  const archive = debianArchive();
  if (!archive) throw new Stop("This machine uses no Debian archive.");
  const apt = join(into, ".apt");
  const keyring = "[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]";
  const options = await startApt(apt, `deb-src ${keyring} ${archive} ${suite} main\n`);
  const listing = output("apt-cache", [...options, "showsrc", "--only-source", name]) ?? "";
  const chosen = chooseDebianVersion(listing.match(/(?<=^Version: )\S+/gm) ?? [], pinned);
  if (!chosen) throw new Stop(`Debian ${suite} has no source package ${name}.`);
  if (!chosen.isPinned)
    console.log(`  Debian ${suite} no longer has ${name} ${pinned}: taking ${chosen.version}.`);
  const request = ["source", "--download-only", "--tar-only", "--only-source"];
  await run("apt-get", [...options, ...request, `${name}=${chosen.version}`], { cwd: apt });
  const tarball = readdirSync(apt).find((file) => /\.orig\.tar\.\w+$/.test(file));
  if (!tarball) throw new Stop(`Debian's ${name} came without its upstream archive.`);
  const unpack = ["-xf", join(apt, tarball), "--strip-components=1", "--no-same-owner"];
  await run("tar", [...unpack, "-C", into]);
  rmSync(apt, { recursive: true });
}

/** Unpacks the packages, and those that they need and the system lacks. */
export async function unpackDebianPackages(names: string[], into: string): Promise<void> {
  const apt = join(into, ".apt");
  const request = ["install", "--download-only", "--reinstall", "--no-install-recommends", "--yes"];
  await run("apt-get", [...(await startApt(apt)), ...request, ...names]);
  for (const file of readdirSync(join(apt, "archives")).filter((name) => name.endsWith(".deb")))
    await run("dpkg-deb", ["--extract", join(apt, "archives", file), into]);
  rmSync(apt, { recursive: true });
}
