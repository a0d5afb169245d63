// All that the browser asks for while every lab is opened, gzipped.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { labIds } from "../../browser/support.js";
import { dist, gzipped } from "../../tools/server.js";
import { desktop, inPage } from "../harness/browser.js";
import { kilobytes, paragraphs, table } from "../harness/report.js";

async function requestedFiles({ browser, site }) {
  const page = await browser.newPage(desktop);
  const addresses = new Set();
  page.context().on("request", (request) => addresses.add(request.url()));
  await page.goto(site.app);
  const lab = inPage(page, "page/lab.js");
  await lab.finish();
  for (const id of labIds.toReversed()) {
    await lab.open(`lab=${id}`);
    await lab.finish();
  }
  // The icon's request is not reported as the page's.
  addresses.add(await page.locator("link[rel=icon]").evaluate((link) => link.href));
  const ours = [...addresses].filter((address) => address.startsWith(site.app));
  return ours.map((address) => address.slice(site.app.length) || "index.html");
}

function sizeOf(name) {
  const bytes = readFileSync(join(dist, name));
  return { name: `\`${name.replace(/-[0-9a-f]{8,16}/, "-*")}\``, plain: bytes.length, packed: gzipped(bytes).length };
}

export async function measure(bench) {
  const files = (await requestedFiles(bench)).map(sizeOf).sort((a, b) => b.packed - a.packed);
  const sum = (key) => files.reduce((total, file) => total + file[key], 0);
  const row = ({ name, plain, packed }) => ({ File: name, Size: kilobytes(plain), Gzipped: kilobytes(packed) });
  const total = row({ name: `All ${labIds.length} labs`, plain: sum("plain"), packed: sum("packed") });
  return paragraphs(
    table([...files.map(row), total]),
    `\`overfit-lab.js\`, which a host page loads instead, is ${kilobytes(sizeOf("overfit-lab.js").packed)} gzipped.`,
  );
}
