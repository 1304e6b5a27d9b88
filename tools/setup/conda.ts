import { rmSync } from "node:fs";
import { findProgram, run, Stop, step, tools } from "../shell.ts";

export function findConda(): string | undefined {
  return ["micromamba", "mamba", "conda"].map(findProgram).find(Boolean);
}

/** Installs packages from conda-forge into a prefix of their own, and returns it. */
export async function condaPrefix(name: string, packages: string[]): Promise<string> {
  const conda = findConda();
  if (!conda) throw new Stop("None of micromamba, mamba and conda is on PATH.");
  const prefix = tools("conda", name);
  rmSync(prefix, { recursive: true, force: true });
  const channel = ["--override-channels", "-c", "conda-forge"];
  await step(`Installing ${packages.join(" and ")} from conda-forge`, () =>
    run(conda, ["create", "-y", "-q", "-p", prefix, ...channel, ...packages]),
  );
  return prefix;
}
