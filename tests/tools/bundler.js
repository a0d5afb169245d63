import { execFileSync } from "node:child_process";
import { root } from "./server.js";

/** Runs src/release as Trunk's hook does, so that it is already built, and returns what it prints. */
export function bundle(...values) {
  const run = ["run", "--quiet", "--bin", "bundle-release", "--"];
  return execFileSync("cargo", [...run, ...values], { cwd: root, encoding: "utf8" });
}
