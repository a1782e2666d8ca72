// The rules core alone, natively. bench/turn.rs does the measuring.

import { execFileSync } from "node:child_process";

/** @type {typeof import("./load.js").load} */
export async function turn() {
  const run = ["run", "--quiet", "--locked", "--release", "--example", "turn"];
  const lines = execFileSync("cargo", run, { encoding: "utf8" }).trim().split("\n");
  return lines.map((line) => {
    const { game, microseconds } = JSON.parse(line);
    return [`A whole turn of ${game}, natively`, `${microseconds.toFixed(2)} µs`, "under 5 µs"];
  });
}
