import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test as base } from "../browser/support.js";
import { bundle } from "../tools/bundler.js";
import { dist } from "../tools/server.js";

/** The leave-one-out error of the opening view. */
export const marathonError = 0.244555;

export async function inTemporaryFolder(use) {
  const folder = mkdtempSync(join(tmpdir(), "overfit lab "));
  await use(folder);
  rmSync(folder, { recursive: true });
}

/** Returns what the command prints. That is in the error too, as tsc reports there. */
export function runIn(folder, command, ...parts) {
  try {
    return execFileSync(command, parts, { cwd: folder, encoding: "utf8", stdio: "pipe" });
  } catch (cause) {
    throw new Error(`${cause.message}\n${cause.stdout}`, { cause });
  }
}

export const test = base.extend({
  /** The paths of what `./dev package` makes of dist/. */
  packages: [
    // eslint-disable-next-line no-empty-pattern
    ({}, use) =>
      inTemporaryFolder((folder) => {
        const [zip, tarball, wheel] = bundle("package", dist, folder).trim().split("\n");
        return use({ zip, tarball, wheel });
      }),
    { scope: "worker", timeout: 180_000 },
  ],
  /** An empty folder outside the checkout. */
  // eslint-disable-next-line no-empty-pattern
  folder: ({}, use) => inTemporaryFolder(use),
  run: ({ folder }, use) => use((...command) => runIn(folder, ...command)),
});
