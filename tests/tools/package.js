// Packs dist/ into a zip of the site and an npm tarball of the element, and prints their paths.
import { zipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, resolve } from "node:path";
import { dist, root } from "./server.js";

const output = resolve(process.argv[2]);
const manifest = readFileSync(join(root, "Cargo.toml"), "utf8");
const [name, version, description, license] = ["name", "version", "description", "license"].map(
  (key) => manifest.match(new RegExp(`^${key} = "(.*)"`, "m"))[1],
);
const licences = ["LICENSE-MIT", "LICENSE-APACHE"].map((file) => join(root, file));
mkdirSync(output, { recursive: true });

const site = [...readdirSync(dist).map((file) => join(dist, file)), ...licences];
const zip = join(output, `${name}-site-${version}.zip`);
writeFileSync(zip, zipSync(Object.fromEntries(site.map((path) => [basename(path), readFileSync(path)]))));

const staging = mkdtempSync(join(tmpdir(), `${name}-`));
const element = ["overfit-lab.js", "overfit-lab.html", "FONT-LICENCES.txt"].map((file) => join(dist, file));
for (const path of [...element, ...licences]) copyFileSync(path, join(staging, basename(path)));
copyFileSync(join(root, "docs/embedding.md"), join(staging, "README.md"));
const fields = { name, version, description, license, main: "overfit-lab.js", sideEffects: true };
writeFileSync(join(staging, "package.json"), JSON.stringify(fields, null, 2));
execFileSync("npm", ["pack", "--silent", "--pack-destination", output], { cwd: staging });
rmSync(staging, { recursive: true });

console.log(`${zip}\n${join(output, `${name}-${version}.tgz`)}`);
