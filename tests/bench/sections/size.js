// What the browser asks for before the home page's sliders work, and afterwards as every lab is opened. Gzipped.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { labIds } from "../../browser/support.js";
import { dist, gzipped } from "../../tools/server.js";
import { arrive } from "../harness/arrival.js";
import { desktop, inPage } from "../harness/browser.js";
import { kilobytes, paragraphs, table, verdict } from "../harness/report.js";

const TARGET_BYTES = 1_100_000;

/** Each name, with whether it was asked for before the sliders worked. */
async function requestedFiles({ browser, site }) {
  const page = await browser.newPage(desktop);
  const { sliders } = await arrive(page, site.app);
  const lab = inPage(page, "page/lab.js");
  for (const id of labIds.toReversed()) {
    await lab.open(`lab=${id}`);
    await lab.finish();
  }
  const requests = await page.evaluate(() => [
    ...performance.getEntriesByType("resource").map(({ name, startTime }) => [name, startTime]),
    // The icon's request is not reported as the page's.
    [document.querySelector("link[rel=icon]").href, 0],
  ]);
  const ours = [[site.app, 0], ...requests].filter(([address]) => address.startsWith(site.app));
  const named = ([address, start]) => [address.slice(site.app.length) || "index.html", start < 1000 * sliders];
  return new Map(ours.map(named).reverse());
}

function sizeOf(name) {
  const bytes = readFileSync(join(dist, name));
  return { name: `\`${name.replace(/-[0-9a-f]{8,16}/, "-*")}\``, plain: bytes.length, packed: gzipped(bytes).length };
}

export async function measure(bench) {
  const requested = [...(await requestedFiles(bench))];
  const files = requested.map(([name, isEarly]) => ({ ...sizeOf(name), isEarly })).sort((a, b) => b.packed - a.packed);
  const sum = (files) => files.reduce((total, { packed }) => total + packed, 0);
  const early = sum(files.filter(({ isEarly }) => isEarly));
  const row = ({ name, plain, packed, isEarly }) => ({
    File: name,
    Size: kilobytes(plain),
    Gzipped: kilobytes(packed),
    "Asked for": isEarly ? "before the sliders work" : "later",
  });
  return paragraphs(
    table(files.map(row)),
    `Before the sliders work: ${kilobytes(early)}. Target: ${kilobytes(TARGET_BYTES)}, ${verdict(early <= TARGET_BYTES)}. ` +
      `With all ${labIds.length} labs: ${kilobytes(sum(files))}.`,
    `\`overfit-lab.js\`, which a host page loads instead, is ${kilobytes(sizeOf("overfit-lab.js").packed)} gzipped.`,
  );
}
