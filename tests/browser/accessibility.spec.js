import { expect, expectNoViolations, labIds, test } from "./support.js";

for (const id of labIds) {
  test(`${id} has no axe violations, and describes each figure`, { tag: `@${id}` }, async ({ open, page }) => {
    const lab = await open(`lab=${id}`);
    for (const part of await lab.element.locator("canvas, .main input[type=range], dd").all()) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    for (const canvas of await lab.element.locator("canvas").all()) {
      await expect(canvas).toHaveAttribute("aria-label", /: .*\d/);
    }
    await lab.button("More").click();
    for (const theme of ["light", "dark"]) {
      await lab.set({ theme });
      await expectNoViolations(page);
    }
  });
}

test("no dialog has axe violations in either theme", async ({ open, page }) => {
  const lab = await open("nonsense=1");
  await lab.button("More").click();
  for (const theme of ["light", "dark"]) {
    await lab.set({ theme });
    for (const name of [/All labs/, "Share", "Export", /Help/, /Table view of The fit/, "Load a table"]) {
      await lab.button(name).click();
      if (name === "Load a table") {
        await page.getByLabel("Paste a table").fill("a,b\n1,2\n3,\n4,5");
        await expect(lab.button("Use 2 rows")).toBeVisible();
      }
      await expectNoViolations(page);
      await page.keyboard.press("Escape");
      await expect(lab.button(name)).toBeFocused();
    }
  }
});

test("a figure has a live description and a table of its numbers", async ({ open, page }) => {
  const lab = await open();
  await lab.slider(/degree/i).press("End");
  await expect(lab.canvas).toHaveAttribute("aria-label", /fit: .*leaves the plot/);
  await expect(lab.element.locator("p[aria-live]")).toContainText("Training RMSE 0.");
  await lab.button(/Table view of The fit/).press("Enter");
  await page.getByRole("combobox", { name: "Series" }).selectOption({ label: "data" });
  await expect(page.getByRole("row").nth(3)).toHaveText(/1904\s*5.22208/);
});

test("with reduced motion, training goes to its end without animating", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    const scale = CanvasRenderingContext2D.prototype.scale;
    CanvasRenderingContext2D.prototype.scale = function (...factors) {
      this.canvas.dataset.frames = Number(this.canvas.dataset.frames ?? 0) + 1;
      scale.apply(this, factors);
    };
  });
  await page.goto(`${site.app}#lab=deep-linear`);
  await expect(page.locator(".counter")).toHaveText(/Step (\d+) of \1$/);
  await expect(page.locator("canvas").first()).toHaveAttribute("data-frames", /^[1-9]$/);
});

test.describe("at 360 px", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  for (const id of labIds) {
    test(
      `${id} does not scroll sideways, and its lesson can be followed by finger`,
      { tag: `@${id}` },
      async ({ open, page }) => {
        const lab = await open(`lab=${id}`);
        await expectNoViolations(page);
        await lab.button("More").tap();
        for (const step of await lab.element.locator(".pills button").all()) {
          await step.tap();
          await expect(lab.element.locator("figure.front canvas")).toBeInViewport({ ratio: 0.99 });
          const faults = await lab.element.evaluate((element) => {
            const boxes = (selector) =>
              [...element.shadowRoot.querySelectorAll(selector)].map((part) => [part, part.getBoundingClientRect()]);
            // A term is a word in a sentence, which WCAG exempts.
            const small = boxes("button, select, input:not([type=checkbox]), nav a").filter(
              ([, box]) => box.width > 0 && Math.min(box.width, box.height) < 34,
            );
            const wide = boxes(".sheet > *, math, dd, button, select").filter(([, box]) => box.right > 360.5);
            return [...small, ...wide].map(([part]) => part.outerHTML.slice(0, 200));
          });
          expect(faults).toEqual([]);
          expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
        }
      },
    );
  }
});
