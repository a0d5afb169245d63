// Renders the recipe in docs/hosts.md as it is written there.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { download, expect, Lab } from "../browser/support.js";
import { test as base } from "../packages/support.js";
import { dist, root } from "../tools/server.js";

const [, recipe] = readFileSync(join(root, "docs/hosts.md"), "utf8").match(/^````markdown\n(.*?)^````/ms);

const test = base.extend({
  /** Renders a project, so that only what Quarto copies to its output is there. Returns that folder. */
  render: async ({ folder, run, open, page }, use) => {
    const lab = await open("degree=9");
    await lab.button("Export").click();
    const png = page.getByRole("group", { name: "The fit" }).getByRole("button", { name: "PNG" });
    copyFileSync(await download(page, () => png.click()), join(folder, "fit.png"));
    copyFileSync(join(dist, "overfit-lab.js"), join(folder, "overfit-lab.js"));
    writeFileSync(join(folder, "_quarto.yml"), "project:\n  output-dir: rendered\n");
    writeFileSync(join(folder, "notes.qmd"), `${recipe}\n## The end\n`);
    await use((format, ...options) => {
      run("quarto", "render", "--to", format, ...options);
      return join(folder, "rendered");
    });
  },
});

async function expectLiveAtDegree9(lab) {
  await expect(lab.canvas).toBeInViewport({ ratio: 1 });
  await expect(lab.slider(/degree/i)).toBeInViewport({ ratio: 1 });
  const { readouts, warnings } = await lab.result();
  expect([readouts.loo_rmse.toFixed(4), warnings]).toEqual(["0.6097", []]);
  await expect(lab.page.getByText("A polynomial of degree 9.")).toHaveCount(0);
  for await (const share of lab.drag(/degree/i, [0]))
    await expect.poll(() => lab.setting("degree"), `at ${share}`).toBe("0");
}

for (const [name, options] of [
  ["an HTML page", []],
  ["a self-contained HTML page", ["-M", "embed-resources:true"]],
]) {
  test(`${name} has a live lab`, async ({ render, open, page }) => {
    const lab = await open(pathToFileURL(join(render("html", ...options), "notes.html")).href);
    await page.screenshot({ path: test.info().outputPath("page.png") });
    await expectLiveAtDegree9(lab);
  });
}

test("a revealjs slide has a live lab that fits, and the arrows still change slide", async ({ render, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  // Otherwise the deck fetches MathJax from another site.
  const rendered = render("revealjs", "-M", "html-math-method:plain");
  await page.goto(pathToFileURL(join(rendered, "notes.html")).href);
  const slide = page.locator("section.present");
  await expect(slide).toContainText("Overfitting");
  await page.keyboard.press("ArrowRight");
  const lab = new Lab(page.locator("overfit-lab"));
  await lab.result();
  await expect(lab.element).toBeInViewport({ ratio: 1 });
  await page.screenshot({ path: test.info().outputPath("slide.png") });
  await expectLiveAtDegree9(lab);
  await expect(lab.slider(/degree/i)).not.toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(slide).toContainText("The end");
});

test("a PDF has the exported picture", ({ render }) => {
  const pdf = join(render("typst"), "notes.pdf");
  copyFileSync(pdf, test.info().outputPath("notes.pdf"));
  expect(readFileSync(pdf, "latin1")).toMatch(/\/Width 2400\b/);
});
