// The files that the bundler writes, and the ways in which they start the engine.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dist } from "../tools/server.js";
import { download, expect, Lab, script, test } from "./support.js";

const built = (name) => readFileSync(join(dist, name), "utf8");
const element = "<overfit-lab></overfit-lab>";

async function expectMarathon(lab) {
  expect((await lab.result()).readouts.loo_rmse).toBeCloseTo(0.244555, 5);
}

test("the site's WASM is the engine itself, compiled as it arrives", async ({ open, page }) => {
  await page.addInitScript(() => delete WebAssembly.instantiate);
  await expectMarathon(await open());
  const wasm = readdirSync(dist).find((name) => name.endsWith("_bg.wasm"));
  const module = await WebAssembly.compile(readFileSync(join(dist, wasm)));
  expect(WebAssembly.Module.exports(module)).toContainEqual({ name: "memory", kind: "memory" });
});

test("two copies of the script share a page and add no names to it", async ({ open, page, site }) => {
  const theirs = "<script>let wasm_bindgen, defineOverfitLab, startPacked, createEngine;</script>";
  await expectMarathon(await open(site.page(`${theirs}${script}${script}${element}`)));
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the script is ASCII, and runs inline in a frame that has no address", async ({ page, site }) => {
  expect(built("overfit-lab.js")).not.toMatch(/[^\n -~]/);
  await page.goto(site.page('<iframe sandbox="allow-scripts" width="900" height="700"></iframe>'));
  const html = `<script>${built("overfit-lab.js")}</script>${element}`;
  await page.locator("iframe").evaluate((frame, html) => (frame.srcdoc = html), html);
  await expectMarathon(new Lab(page.frameLocator("iframe").locator("overfit-lab")));
});

test("a saved page holds the original script, even if a host's bundler rewrote it", async ({ open, page, site }) => {
  const original = built("overfit-lab.js");
  const body = `const helper = () => {};\n${original.replace('"use strict";', '"use strict"; helper();')}`;
  await page.route("**/overfit-lab.js", (route) => route.fulfill({ body, contentType: "text/javascript" }));
  const lab = await open(site.page(`${script}${element}`));
  await lab.button("Export").click();
  const saved = readFileSync(await download(page, () => lab.button("Save as a web page").click()), "utf8");
  expect(saved.includes(original)).toBe(true);
});

test("the page says when it is loading and when it cannot load", async ({ page, site }) => {
  const requested = new Promise((resolve) => page.route("**/*.wasm", resolve));
  await page.goto(site.app);
  await expect(page.getByRole("status")).toContainText("Loading");
  await (await requested).abort();
  await expect(page.getByRole("alert")).toContainText("could not load");
});

test("a download that was cut short or replaced by a host's page says so", async ({ page, site }) => {
  for (const [spoil, words] of [
    [(body) => body.subarray(0, body.length / 2), "cut short"],
    [() => "<!doctype html><title>Please sign in</title><p>Your session has ended.", "damaged"],
  ]) {
    await page.route("**/*.wasm", async (route) => route.fulfill({ body: spoil(await (await route.fetch()).body()) }));
    await page.goto(site.app);
    await expect(page.getByRole("alert")).toContainText(words);
  }
});

test("a missing WASM is reported with its status", async ({ page, site }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 404 }));
  await page.goto(site.app);
  await expect(page.getByRole("alert")).toContainText("404");
});

// A script that is cut short throws a syntax error, which the `page` fixture would take for a fault.
test("a sandboxed frame says when its script is missing, cut short or damaged", async ({ context, site }) => {
  const page = await context.newPage();
  const whole = built("overfit-lab.js");
  const middle = Math.floor(whole.length / 2);
  for (const [response, words] of [
    [{ status: 404 }, "missing"],
    [{ body: whole.slice(0, middle) }, "cut short"],
    [{ body: whole.slice(0, middle) + whole.slice(middle + 400) }, "its script is damaged"],
  ]) {
    await page.route("**/overfit-lab.js", (route) => route.fulfill({ contentType: "text/javascript", ...response }));
    await page.goto(site.page(`<iframe sandbox="allow-scripts" src="${site.app}"></iframe>`));
    await expect(page.frameLocator("iframe").getByRole("alert")).toContainText(words);
  }
});
