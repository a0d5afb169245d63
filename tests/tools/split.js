// Splits the WASM of a site that Trunk is building into the code that a first visit runs, and the rest.
// It follows wasm-split's own recipe: instrument, run, and split by the profile. src/bundle/rest.js loads the rest.
import { chromium } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { launchOptions } from "./chromium.js";
import { devices, visits } from "./first-visit.js";

const site = process.env.TRUNK_STAGING_DIR;
const scratch = mkdtempSync(join(tmpdir(), "overfit-split-"));
const wasmSplit = (...options) => execFileSync("wasm-split", ["--quiet", ...options], { cwd: scratch });

const wholeName = readdirSync(site).find((name) => name.endsWith("_bg.wasm"));
const stem = wholeName.replace("_bg.wasm", "");
const whole = join(site, wholeName);

/** Runs in the page. Calling `wasm_bindgen` again gives the exports. */
async function profileSoFar() {
  const { memory, __write_profile: write } = await wasm_bindgen(); // eslint-disable-line no-undef
  const size = write(0, 0);
  const start = memory.grow(Math.ceil(size / 2 ** 16)) * 2 ** 16;
  return [...new Uint8Array(memory.buffer, start, write(start, size))];
}

async function profilesOn(browser, device) {
  const page = await browser.newPage(device);
  // By name alone, as the site may be built for any folder.
  await page.route("**/*", (route) => {
    const name = basename(new URL(route.request().url()).pathname);
    const path = name === wholeName ? join(scratch, "instrumented.wasm") : join(site, name);
    return existsSync(path) ? route.fulfill({ path }) : route.abort();
  });
  const profiles = [];
  for (const visit of visits) {
    await visit(page, "http://localhost/index.html", device);
    profiles.push(await page.evaluate(profileSoFar));
  }
  return profiles;
}

async function writeProfile() {
  wasmSplit("--instrument", whole, "-o", "instrumented.wasm");
  const browser = await chromium.launch(launchOptions);
  const profiles = (await Promise.all(devices.map((device) => profilesOn(browser, device)))).flat();
  await browser.close();
  profiles.forEach((profile, number) => writeFileSync(join(scratch, `${number}`), Uint8Array.from(profile)));
  wasmSplit("--merge-profiles", ...Object.keys(profiles), "-o", "profile");
}

function replaced(text, old, fresh) {
  const changed = text.replaceAll(old, fresh);
  if (changed === text) throw new Error(`The built site lacks ${old}, which splitting replaces.`);
  return changed;
}

function writeParts() {
  wasmSplit(whole, "--profile", "profile", "--export-prefix", "_", "-o1", "first.wasm", "-o2", "rest.wasm");
  const [first, rest] = ["first.wasm", "rest.wasm"].map((name) => readFileSync(join(scratch, name)));
  // Two builds of one source may split differently, and no cache may mix their parts.
  const name = `overfit-lab-${createHash("sha256").update(first).update(rest).digest("hex").slice(0, 16)}`;

  // wasm-bindgen takes no further imports.
  const imports = "{ ...__wbg_get_imports(), placeholder: wasm_bindgen.placeholder }";
  const bindings = replaced(readFileSync(join(site, `${stem}.js`), "utf8"), "= __wbg_get_imports()", `= ${imports}`);
  const page = replaced(
    replaced(readFileSync(join(site, "index.html"), "utf8"), stem, name),
    /<progress max="\d+"/g,
    `<progress max="${first.length}" data-rest="${name}_rest.wasm" data-rest-bytes="${rest.length}"`,
  );
  for (const old of [wholeName, `${stem}.js`]) rmSync(join(site, old));
  const files = {
    "index.html": page,
    [`${name}.js`]: bindings,
    [`${name}_bg.wasm`]: first,
    [`${name}_rest.wasm`]: rest,
  };
  for (const [file, content] of Object.entries(files)) writeFileSync(join(site, file), content);
}

try {
  await writeProfile();
  writeParts();
} finally {
  rmSync(scratch, { recursive: true });
}
