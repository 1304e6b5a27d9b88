// Programs from conda-forge, through the machine's own conda or else a micromamba of ours.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram, run, Stop, sha256 } from "../shell.ts";
import { cache, cached, isCached } from "./cache.ts";
import { download } from "./download.ts";

const release = "2.5.0-1";

/** By Node's names for a machine. A checksum is that of bin/micromamba in conda-forge's package. */
const builds: Record<string, { platform: string; checksum: string }> = {
  "linux x64": {
    platform: "linux-64",
    checksum: "dd9899873602972ae3b9ec02fc11b2fb1ab51f5eab5eacdf23ef385313f22491",
  },
  "linux arm64": {
    platform: "linux-aarch64",
    checksum: "534dd24fb57a8b72a79b883d69b959d7f1c7958be9918be9ddd907a0ffdfdf0e",
  },
  "darwin x64": {
    platform: "osx-64",
    checksum: "dc7e924d87d4c4c28bfa09e54c1115779099140c411a2766a8e617d8be285501",
  },
  "darwin arm64": {
    platform: "osx-arm64",
    checksum: "1fb48de51d18d07b224ea2bf8d6b3b2e3262512affbcb7e8c0e3fe64b46f3e76",
  },
};

async function fetchMicromamba(): Promise<string> {
  const machine = `${process.platform} ${process.arch}`;
  const build = builds[machine];
  if (!build) throw new Stop(`There is no micromamba for ${machine}.`);
  const releases =
    process.env.RETRO_MICROMAMBA_MIRROR ||
    "https://github.com/mamba-org/micromamba-releases/releases/download";
  const folder = await cached(`micromamba-${release}`, "Fetching micromamba", async (into) => {
    const address = `${releases}/${release}/micromamba-${build.platform}`;
    const bytes = await download(address, build.checksum);
    mkdirSync(into);
    writeFileSync(join(into, "micromamba"), bytes, { mode: 0o755 });
  });
  return join(folder, "micromamba");
}

/** One answer serves every program, even if it is a failure. */
let conda: string | Promise<string> | undefined;

/** A prefix that holds these packages. */
export async function condaPrefix(name: string, packages: string[]): Promise<string> {
  const folder = `${name}-${sha256(packages.join()).slice(0, 8)}`;
  if (isCached(folder)) return cache(folder);
  conda ??= ["micromamba", "mamba", "conda"].map(findProgram).find(Boolean) ?? fetchMicromamba();
  const program = await conda;
  const env = { CONDA_PKGS_DIRS: cache("packages"), MAMBA_ROOT_PREFIX: cache("mamba") };
  const channel = ["--override-channels", "--channel", "conda-forge"];
  return cached(folder, `Installing ${name} from conda-forge`, (prefix) =>
    run(program, ["create", "--yes", "--prefix", prefix, ...channel, ...packages], { env }),
  );
}
