import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";

export const native = (line, input) =>
  spawnSync("build/native/retro", line.split(" ").filter(Boolean), { input, encoding: "utf8" });

export function printed(result) {
  assert.equal(result.status, 0, result.stderr);
  return result.stdout;
}
