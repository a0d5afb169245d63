// Records what a release shows, as the promise that later work must keep: each lesson step's link with its
// numbers. Point it at the release's own build:
//   OVERFIT_DIST=<the dist/ of 2efae45> node tests/tools/record-release.js
import { chromium } from "@playwright/test";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { launchOptions } from "./chromium.js";
import { sampledResult } from "./samples.js";
import { root, serve } from "./server.js";

const path = join(root, "tests/reference/steps-v1.json");
const [site, browser] = [await serve(), await chromium.launch(launchOptions)];
const page = await browser.newPage();
const lab = page.locator("overfit-lab");

async function open(id) {
  await page.goto("about:blank");
  await page.goto(`${site.app}#lab=${id}`);
  await page.getByRole("button", { name: "Export", exact: true }).waitFor();
}

async function record(id, title) {
  const result = await lab.evaluate(sampledResult);
  return { lab: id, step: title, link: await lab.evaluate((element) => element.link()), ...result };
}

await open("fit");
await page.getByRole("button", { name: /All labs/ }).click();
const links = await page.getByRole("dialog").getByRole("link").all();
const ids = await Promise.all(links.map(async (link) => (await link.getAttribute("href")).replace("#lab=", "")));

const entries = [];
for (const id of ids) {
  await open(id);
  entries.push(await record(id, null));
  for (const step of await page.getByRole("group", { name: "Lesson steps" }).getByRole("button").all()) {
    await step.click();
    entries.push(await record(id, await step.getAttribute("title")));
  }
}
writeFileSync(path, `[\n${entries.map((entry) => JSON.stringify(entry)).join(",\n")}\n]\n`);
await browser.close();
site.close();
