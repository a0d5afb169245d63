import { readFileSync } from "node:fs";
import { download, expect, expectNoViolations, script, series, test, travel, wave } from "./support.js";

const tag = "@bootstrap";
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

test("resamples can be drawn one at a time, and a pause outlasts a reload", { tag }, async ({ open, page }) => {
  const lab = await open("lab=bootstrap");
  await lab.button("Reset").click();
  await expect(lab.counter).toHaveText("Step 0 of 1000");
  await lab.button("Step").click();
  await expect(lab.element.getByText(/^Resample 1 draws 30 points/).first()).toBeVisible();
  const first = await lab.pixels();
  await lab.button("Step").click();
  await expect(lab.element.getByText(/^Resample 2 draws 30 points/).first()).toBeVisible();
  await expect.poll(lab.pixels).not.toBe(first);

  await page.goto("about:blank");
  await page.goBack();
  await expect(lab.counter).toHaveText("Step 2 of 1000");
  await lab.button("Play").click();
  await expect(lab.counter).toHaveText("Step 4 of 1000");
  expect(series(await lab.result(), "histogram", "values").y).toHaveLength(1000);
  await expect(lab.counter).toHaveText("Step 1000 of 1000");
});

test("the readouts follow from the reported resamples of one's own table", { tag }, async ({ open }) => {
  const lab = await open("lab=bootstrap&bootstraps=201");
  await lab.loadData(wave(40).text);
  const { data, resamples, readouts } = await lab.result();
  const means = resamples.map((rows) => mean(rows.map((row) => data.y[row]))).sort((a, b) => a - b);
  const centre = mean(means);
  const error = Math.sqrt((mean(means.map((value) => (value - centre) ** 2)) * 201) / 200);
  const expected = { estimate: mean(wave(40).data.y), standard_error: error, lower: means[5], upper: means[195] };
  for (const [id, value] of Object.entries(expected)) expect(readouts[id], id).toBeCloseTo(value, 12);
});

test("the coverage view shows the maximum failing, and is kept in a link", { tag }, async ({ open, page }) => {
  const lab = await open("lab=bootstrap&n=100&bootstraps=200");
  const { readouts } = await lab.result();
  await lab.select("View").selectOption("coverage");
  const covered = await lab.result();
  expect(covered.readouts.coverage).toBeGreaterThan(0.85);
  expect(covered.readouts.lower).toBe(readouts.lower);
  await expect(lab.button("Play")).toBeHidden();
  await expectNoViolations(page);

  await lab.select("Statistic").selectOption("max");
  expect(await lab.result()).toMatchObject({ verdict: "fails", readouts: { coverage: 0 } });
  await lab.follow("Next lab");
  await travel(page, -1);
  await page.reload();
  expect(await lab.result()).toMatchObject({ verdict: "fails", readouts: { coverage: 0 } });
});

test("a table of 20,000 rows is used whole, while the page goes on drawing", { tag }, async ({ open }) => {
  const lab = await open("lab=bootstrap&bootstraps=200");
  await lab.loadData(wave(20_000).text);
  const { readouts, warnings } = await lab.element.evaluate(async (element) => {
    const { readouts, warnings } = await element.result();
    return { readouts, warnings };
  });
  expect(warnings).toEqual([]);
  expect(readouts.standard_error / readouts.formula_standard_error).toBeCloseTo(1, 0);

  await lab.select("View").selectOption("coverage");
  const progress = lab.element.getByRole("progressbar");
  await expect.poll(() => progress.evaluate((bar) => !bar.hidden && bar.value > 0)).toBe(true);
  await lab.select("View").selectOption("histogram");
  await expect(lab.counter).toHaveText("Step 200 of 200");
});

test("the element takes the lab's settings, and exports its script", { tag }, async ({ open, page, site }) => {
  const element = '<overfit-lab lab="bootstrap" statistic="slope" bootstraps="50" x="1,2,4" y="1,5,2"></overfit-lab>';
  const lab = await open(site.page(script + element));
  const { readouts, resamples, warnings } = await lab.result();
  expect(readouts.estimate).toBeCloseTo(1 / 14, 12);
  const withOneX = resamples.filter((rows) => new Set(rows).size === 1).length;
  expect(warnings).toEqual([expect.stringContaining(`undefined on ${withOneX} of 50 resamples`)]);

  await lab.button("Export").click();
  const path = await download(page, () => lab.button(/NumPy script/).click());
  expect(readFileSync(path, "utf8")).toContain("bootstrap(statistic, x, y, count=50, seed=1)");
});
