// Adds links, with their results today, to the compatibility test: node tests/tools/record-links.js 'lab=fit&degree=9'
// Entries that are already there are promises, and are never rewritten.
import { chromium } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { launchOptions } from "./chromium.js";
import { root, serve } from "./server.js";

const path = join(root, "tests/reference/links-v1.json");
const entries = JSON.parse(readFileSync(path, "utf8"));
const [site, browser] = [await serve(), await chromium.launch(launchOptions)];
for (const fragment of process.argv.slice(2)) {
  const page = await browser.newPage();
  await page.goto(`${site.app}#${fragment}`);
  const entry = await page.locator("overfit-lab").evaluate(async (element) => {
    const { readouts, data } = await element.result();
    const x = data?.x.slice(0, 3).map((x, i) => (x + data.x[i + 1]) / 2);
    const y = x && (await element.predict(x).catch(() => undefined));
    return { link: element.link(), readouts, predictions: y && { x, y } };
  });
  entries.push(entry);
  await page.close();
}
writeFileSync(path, `[\n${entries.map((entry) => JSON.stringify(entry)).join(",\n")}\n]\n`);
await browser.close();
site.close();
