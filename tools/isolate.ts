import { output } from "./shell.ts";

// With only a loopback interface, two browsers never connect.
const setUp = `ip link set lo up && ip link add v0 type veth peer name v1 &&
ip addr add 192.0.2.1/24 dev v0 && ip link set v0 up && ip link set v1 up &&
ip route add default dev v0 && exec "$@"`;

/** The command in a network of its own, which reaches nothing else, where one can be made. */
export function isolated(program: string, args: string[]): [string, string[]] {
  const wrapper = ["-n", "sh", "-c", setUp, "sh"];
  const isPossible = output("unshare", [...wrapper, "true"]) !== undefined;
  return isPossible ? ["unshare", [...wrapper, program, ...args]] : [program, args];
}
