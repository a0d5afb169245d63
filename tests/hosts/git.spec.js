import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "../browser/support.js";
import { marathonError, test } from "../packages/support.js";
import { root } from "../tools/server.js";

test("npm builds the last commit into the package that the tarball holds", async ({ packages, folder, run, open }) => {
  test.setTimeout(30 * 60_000);
  const commit = run("git", "-C", root, "rev-parse", "HEAD").trim();
  const [, options] = readFileSync(join(root, "docs/hosts.md"), "utf8").match(/^npm (install .*)git\+https/m);
  run("npm", ...options.trim().split(" "), "--no-audit", "--prefix", ".", `git+${pathToFileURL(root)}#${commit}`);
  run("tar", "-xzf", packages.tarball);
  expect(readdirSync(join(folder, "node_modules/overfit-lab"))).toEqual(readdirSync(join(folder, "package")));

  expect(run("node", "--input-type=module", "--eval", 'import "overfit-lab"')).toBe("");
  const page = join(folder, "page.html");
  writeFileSync(page, '<script src="node_modules/overfit-lab/overfit-lab.js"></script><overfit-lab>');
  const lab = await open(pathToFileURL(page).href);
  expect((await lab.result()).readouts.loo_rmse).toBeCloseTo(marathonError, 5);
});
