import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { download, expect, labIds } from "../browser/support.js";
import { root, serve } from "../tools/server.js";
import { marathonError, test } from "./support.js";

const install = ["npm", "install", "--offline", "--no-audit", "--prefix", "."];
const reactApp = join(root, "tests/packages/react");

test("the zip and the npm tarball work from a script tag", async ({ packages, folder, run, open }) => {
  const { version } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  expect(Object.values(packages).map((path) => basename(path))).toEqual([
    `overfit-lab-site-${version}.zip`,
    `overfit-lab-${version}.tgz`,
    `overfit_lab-${version}-py3-none-any.whl`,
  ]);
  run("python3", "-m", "zipfile", "-e", packages.zip, "site");
  run(...install, packages.tarball);
  const page = '<script src="node_modules/overfit-lab/overfit-lab.js"></script><overfit-lab>';
  writeFileSync(join(folder, "page.html"), page);
  for (const file of ["site/index.html", "page.html"]) {
    const lab = await open(pathToFileURL(join(folder, file)).href);
    expect((await lab.result()).readouts.loo_rmse).toBeCloseTo(marathonError, 5);
  }
});

test("npm would pack every file of the tarball from a checkout too", ({ packages, folder, run }) => {
  run("tar", "-xzf", packages.tarball, "--strip-components=1");
  const files = readdirSync(folder);
  cpSync(join(root, ".gitignore"), join(folder, ".gitignore"));
  // A list until npm 11, and an object from npm 12.
  const [packed] = Object.values(JSON.parse(run("npm", "pack", "--dry-run", "--json")));
  expect(packed.files.map(({ path }) => path).sort()).toEqual(files.sort());
});

test("on a server, importing or requiring the package does nothing", ({ packages, run }) => {
  run(...install, packages.tarball);
  for (const name of ["overfit-lab", "overfit-lab/overfit-lab.js", "overfit-lab/overfit-lab", "overfit-lab/react"]) {
    for (const [type, load] of [
      ["module", `await import("${name}")`],
      ["commonjs", `require("${name}")`],
    ]) {
      const code = `const before = Object.keys(globalThis); ${load};
        console.log(Object.keys(globalThis).filter((key) => !before.includes(key)))`;
      expect(run("node", `--input-type=${type}`, "--eval", code), load).toBe("[]\n");
    }
  }
});

test("the types need no React, and describe what every lab reports", async ({ packages, folder, run, open }) => {
  const results = [];
  for (const id of labIds) {
    const lab = await open(`lab=${id}`);
    results.push(await lab.result());
  }
  const pinned = await (await open("lab=fit&pin-1=degree%3D1")).result();
  expect(pinned.pins).toHaveLength(1);
  const shortened = (_, value) => (Array.isArray(value) ? value.slice(0, 2) : value);
  const lines = [...results, pinned].map((result) => `(${JSON.stringify(result, shortened)}) satisfies Result;`);
  const code = `import type { Result } from "overfit-lab";\n${lines.join("\n")}`;
  run(...install, packages.tarball);
  for (const file of ["results.mts", "results.cts"]) writeFileSync(join(folder, file), code);
  const tsc = join(root, "tests/node_modules/.bin/tsc");
  expect(run(tsc, "--strict", "--noEmit", "--module", "nodenext", "results.mts", "results.cts")).toBe("");
});

test("a Vite and React site passes tsc, runs, and saves a page that opens offline", async ({
  packages,
  folder,
  run,
  open,
  page,
  context,
}) => {
  cpSync(reactApp, folder, { recursive: true, verbatimSymlinks: true });
  run(...install, packages.tarball);
  run("npm", "run", "build");
  const site = await serve({ built: { path: join(folder, "dist") } });
  try {
    const lab = await open(`${site.origin}/built/`);
    const summary = page.locator("#summary");
    await expect(summary).toHaveText(`Degree 3 misses by ${marathonError.toFixed(4)}`);
    await lab.slider(/degree/i).press("ArrowRight");
    await expect(summary).toContainText("Degree 4");
    await page.getByRole("button", { name: "Overfit", exact: true }).click();
    await expect(summary).toHaveText("Degree 9 misses by 0.6097");

    const before = await lab.result();
    await lab.button("Export").click();
    const saved = await download(page, () => lab.button("Save as a web page").click());
    await context.setOffline(true);
    expect(await (await open(pathToFileURL(saved).href)).result()).toEqual(before);
  } finally {
    site.close();
  }
});

test("the installed wheel passes its own tests", ({ packages, folder, run }) => {
  run("python3", "-m", "pip", "install", "--no-index", "--no-deps", "--target", ".", packages.wheel);
  const modules = ["test_lab.py", "test_inputs.py"];
  for (const name of modules) cpSync(join(root, "tests/packages/python", name), join(folder, name));
  run("python3", "-m", "unittest", ...modules);
  const [metadata] = readdirSync(folder).filter((name) => name.endsWith(".dist-info"));
  expect(readdirSync(join(folder, metadata, "licenses"))).toEqual(
    expect.arrayContaining(["LICENSE-MIT", "FONT-LICENCES.txt", "THIRD-PARTY-LICENCES.txt"]),
  );
});
