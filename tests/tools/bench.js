// Frame rates while sliders move, as ratios to the same page when idle, and each lab's time to its result.
import { chromium } from "@playwright/test";
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launchOptions } from "./chromium.js";
import { dist, serve } from "./server.js";

const seconds = 4;

/** In the page: moves the named slider by one stop at every frame, or nothing if there is no name. */
async function watchFrames({ name, seconds }) {
  const root = document.querySelector("overfit-lab").shadowRoot;
  const slider = [...root.querySelectorAll("input[type=range]")].find(
    (input) => name && input.ariaLabel.includes(name),
  );
  const [canvas, progress] = [root.querySelector("canvas"), root.querySelector("progress")];
  const counts = { frames: 0, redrawn: 0, complete: 0, longest: 0 };
  let [direction, description, last] = [1, canvas.ariaLabel, await new Promise(requestAnimationFrame)];
  for (const start = last; last - start < 1000 * seconds; counts.frames++) {
    if (slider) {
      if (slider.value === (direction > 0 ? slider.max : slider.min)) direction = -direction;
      slider.value = Number(slider.value) + direction;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
    }
    const now = await new Promise(requestAnimationFrame);
    counts.redrawn += Number(canvas.ariaLabel !== description);
    counts.complete += Number(progress.hidden);
    counts.longest = Math.max(counts.longest, now - last);
    [description, last] = [canvas.ariaLabel, now];
  }
  return counts;
}

const site = await serve();
const browser = await chromium.launch(launchOptions);
const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
const call = (method, argument) =>
  page.evaluate(
    async ([method, argument]) => {
      const start = performance.now();
      await document.querySelector("overfit-lab")[method](argument);
      return Math.round(performance.now() - start);
    },
    [method, argument],
  );
const percent = (part, whole) => `${Math.round((100 * part) / whole)}%`;

async function drag(name) {
  // The first second runs before the browser has optimised the WASM.
  await page.evaluate(watchFrames, { name, seconds: 1 });
  await call("result");
  const idle = await page.evaluate(watchFrames, { seconds: 1 });
  const moving = await page.evaluate(watchFrames, { name, seconds });
  return {
    "of idle frame rate": percent(moving.frames / seconds, idle.frames),
    "frames redrawn": percent(moving.redrawn, moving.frames),
    "frames complete": percent(moving.complete, moving.frames),
    "longest frame, ms": Math.round(moving.longest),
  };
}

console.log(`Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0].model}, 1280x720`);
console.log(
  `overfit-lab.js: ${Math.round(gzipSync(readFileSync(join(dist, "overfit-lab.js"))).length / 1000)} kB gzipped`,
);
await page.goto(site.app);
const drags = {};
for (const [name, settings] of [
  ["degree", { degree: 0, bootstraps: 100 }],
  ["regularisation", { degree: 26, bootstraps: 100 }],
  ["degree", { alpha: 0, bootstraps: 2000 }],
]) {
  await call("set", settings);
  drags[`${name}, ${settings.bootstraps} resamples`] = await drag(name);
}
await call("set", { degree: 3, bootstraps: 20 });
await call(
  "loadData",
  Array.from({ length: 20000 }, (_, i) => `${i},${Math.sin(i / 3000) + Math.sin(i * i)}`).join("\n"),
);
drags["degree, 20,000 rows"] = await drag("degree");
console.table(drags);

await page.goto("about:blank");
await page.goto(site.app);
await page.getByRole("button", { name: "All labs" }).click();
const ids = await page.locator("dialog a").evaluateAll((links) => links.map((link) => link.hash.slice("#lab=".length)));
await page.keyboard.press("Escape");
const labs = {};
for (const lab of ids.reverse()) {
  const milliseconds = await call("set", { lab });
  const name = await page.getByRole("slider").first().getAttribute("aria-label");
  const { "of idle frame rate": rate, "longest frame, ms": longest } = await drag(name);
  labs[lab] = {
    "default result, ms": milliseconds,
    "first slider, of idle frame rate": rate,
    "longest frame, ms": longest,
  };
}
console.table(Object.fromEntries(Object.entries(labs).reverse()));
await browser.close();
site.close();
