// One menu of models, under each instrument.
import { expect, expectNoViolations, series, test, travel } from "./support.js";

const MODELS = ["polynomial", "spline", "kernel", "knn", "tree", "forest", "boosting"];

for (const id of ["fit", "validation", "bias-variance", "risk"]) {
  test(
    `${id} takes every model from its menu, and keeps it through a reload`,
    { tag: `@${id}` },
    async ({ open, page }) => {
      const lab = await open(`lab=${id}`);
      const captions = new Set();
      for (const model of MODELS) {
        await lab.select("Model").selectOption(model);
        const result = await lab.result();
        expect(result.settings.model).toBe(model);
        expect(result.caption).not.toContain("NaN");
        captions.add(JSON.stringify(result.readouts));
      }
      expect(captions.size).toBe(MODELS.length);
      await expect(page).toHaveURL(/model=boosting/);
      await page.reload();
      await expect(lab.select("Model")).toHaveValue("boosting");
    },
  );
}

test("a pinned tree stands beside a polynomial, with its errors", async ({ open, page }) => {
  const lab = await open("model=tree");
  await expect(lab.element.locator(".in-play .name")).toHaveText("Tree depth");
  const errors = await lab.element.locator(".readouts dd").allTextContents();
  await lab.button("Pin").click();
  await lab.select("Model").selectOption("polynomial");
  await expect(lab.canvas).toHaveAttribute("aria-label", /pinned: tree/);
  await expect(lab.element.locator("dd.pinned")).toContainText(errors.slice(0, 2));
  await expectNoViolations(page);
});

test("a click on the diagram of a tree marks a leaf", async ({ open }) => {
  const lab = await open("model=tree&depth=2");
  expect(series(await lab.result(), "tree", "leaves").x).toEqual([1, 2, 3, 4]);
  const plot = lab.element.locator("[data-figure=tree] .plot");
  const { width, height } = await plot.boundingBox();
  await plot.click({ position: { x: 0.85 * width, y: 0.8 * height } });
  expect(await lab.setting("leaf")).toBe("4");
});

for (const name of ["Trees and averaging", "Choosing between models fairly"]) {
  test(`the lesson "${name}" goes to its end with no message`, async ({ open, page }) => {
    const lab = await open();
    await lab.button("All labs").click();
    await lab.button(name).click();
    const ending = lab.element.locator(".ending");
    do {
      await lab.element.locator(".go-on").click();
      await expect(lab.notice).toHaveCount(0);
    } while (!(await ending.isVisible()));
    await travel(page, -1);
    await expect(ending).toHaveCount(0);
  });
}
