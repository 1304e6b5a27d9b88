import { output, run, Stop } from "./shell.ts";

// With only a loopback interface, two browsers never connect.
const setUp = `ip link set lo up && ip link add v0 type veth peer name v1 &&
ip addr add 192.0.2.1/24 dev v0 && ip link set v0 up && ip link set v1 up &&
ip route add default dev v0 && exec "$@"`;

/** Runs a program in a network of its own, which reaches nothing else, where one can be made. */
export async function runIsolated(program: string, args: string[]): Promise<void> {
  const asRoot = process.getuid?.() === 0 ? [] : ["--map-root-user"];
  const wrapper = [...asRoot, "--net", "sh", "-c", setUp, "sh"];
  if (output("unshare", [...wrapper, "true"]) === undefined) return run(program, args);
  await run("unshare", [...wrapper, program, ...args]).catch(() => {
    throw new Stop(`This failed: ${program} ${args.join(" ")}`);
  });
}
