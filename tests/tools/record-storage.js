// Records what a release stores, as a person uses it: OVERFIT_DIST=<its build> node tests/tools/record-storage.js <its commit>
import { chromium } from "@playwright/test";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { addStep, beginLesson } from "../browser/authoring.js";
import { Lab, wave } from "../browser/support.js";
import { launchOptions } from "./chromium.js";
import { root, serve } from "./server.js";

const lesson =
  "# Week 3\n\n## Freedom\nset: degree=9\n\nWill the error rise?\n\n- [ ] No\n- [x] Yes\n\nIt rises.\n\n" +
  "## A penalty\nset: alpha=1\n\nWhat will it do?\n\nIt calms the curve.\n";

const [site, browser] = [await serve(), await chromium.launch(launchOptions)];
const page = await browser.newPage();
await page.goto(site.app);
const lab = new Lab(page.locator("overfit-lab"));
for (const name of ["In a pattern", "Next question", "Show me"]) await lab.button(name).click();
await lab.call("loadLesson", lesson);
for (const name of ["Yes", "Close this lesson"]) await lab.button(name).click();
await lab.set({ lab: "classify", x: "1,2,3", y: "4,6,5", label: "0,1,1" });
await lab.set({ lab: "ridge", alpha: 2 });
await lab.loadData(wave(7).text);
await lab.button("Pin").click();
await lab.set({ lab: "fit", degree: 2 });
await lab.loadData(wave(501).text);
await lab.button("Pin").click();
await lab.set({ degree: 5 });
await beginLesson(lab, "Tides");
await addStep(lab, "One");
await lab.set({ degree: 6 });
await addStep(lab, "Two");

await lab.button("Export").click();
const [file] = await Promise.all([page.waitForEvent("download"), lab.button("Save as a web page").click()]);
const savedPage = await page.evaluate(
  (html) => {
    const element = new DOMParser().parseFromString(html, "text/html").querySelector("overfit-lab");
    return Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  },
  readFileSync(await file.path(), "utf8"),
);
const stored = await page.evaluate(() => ({
  link: location.hash,
  state: history.state,
  local: { ...localStorage },
  session: { ...sessionStorage },
}));
const recorded = { lesson, readouts: (await lab.result()).readouts, ...stored, savedPage };
writeFileSync(join(root, `tests/reference/stored-${process.argv[2]}.json`), `${JSON.stringify(recorded, null, 1)}\n`);
await browser.close();
site.close();
