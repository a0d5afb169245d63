// A student alone with a lesson.
import { readFileSync } from "node:fs";
import { download, expect, expectNoViolations, labIds, test, wave } from "./support.js";

test("a question stands over its own picture, with the answer hidden until a choice is made", async ({
  open,
  page,
}) => {
  const lab = await open();
  const part = (selector) => lab.element.locator(selector);
  await lab.button("More").click();
  await lab.button("4: Question").click();
  await expect(part(".predict")).toContainText("At degree 16");
  expect(await lab.result()).toMatchObject({ settings: { degree: 16, unseen: "off" }, lesson: { answer: false } });
  await expect(part("[data-figure=fit] canvas")).toBeVisible();
  await expect(part("[data-figure=error] canvas")).toBeHidden();
  await expect(part("dd")).toHaveText(["?", "?"]);
  await expect(part(".caption")).not.toContainText(/\d/);
  await expect(part(".explain")).toBeEmpty();
  await expectNoViolations(page);

  await lab.button(/^About 3 minutes/).click();
  expect(await lab.result()).toMatchObject({
    settings: { unseen: "on" },
    verdict: "overfit",
    lesson: { answer: true },
  });
  await expect(part("[data-figure=error] canvas")).toBeVisible();
  await expect(part("dd")).toContainText(["0.0751", "10.6"]);
  await expect(part(".predict")).toContainText("At degree 16");
  await expect(part(".explain")).toContainText("far outside the plot");
  await expect(part(".outcome")).not.toHaveClass(/right/);
  await expect(part(".choices .right")).toContainText("Impossible paces");
  for (const theme of ["light", "dark"]) {
    await lab.set({ theme });
    await expectNoViolations(page);
  }
});

test("answers outlast the tab, show in the overview, and are saved as CSV", async ({ open, page }) => {
  const lab = await open();
  await lab.button("In a pattern").click();
  await expect(lab.element.locator(".outcome")).toHaveClass(/right/);
  await lab.button("Next question").click();
  await lab.button("Only the first").click();
  await page.reload();
  await expect(lab.button("Only the first")).toHaveAttribute("aria-pressed", "true");

  await page.evaluate(() => sessionStorage.clear());
  await page.goto("about:blank");
  await open("lab=risk");
  await lab.button(/All labs/).click();
  await expect(page.getByRole("link", { name: /^1\. / })).toContainText("2 of 7");
  await expect(page.getByRole("dialog").locator(".progress")).toHaveCount(1);
  await expectNoViolations(page);
  const csv = readFileSync(await download(page, () => lab.button(/Save my answers/).click()), "utf8");
  expect(csv.trim().split("\r\n").slice(1)).toEqual([
    expect.stringMatching(/,1,".*straight line.*","In a pattern","yes",1,/s),
    expect.stringMatching(/,2,".*Which error.*","Only the first","no",1,/s),
  ]);
});

test("a term explains itself on focus, until Escape", async ({ open, page }) => {
  const lab = await open();
  const definition = lab.element.locator(".definition");
  await lab.element.locator("dt .term", { hasText: "RMSE" }).first().focus();
  await expect(definition).toContainText(/square/i);
  await expect(definition).toBeInViewport({ ratio: 1 });
  await expectNoViolations(page);
  await page.keyboard.press("Escape");
  await expect(definition).toBeHidden();
});

test("after a change of lab, the way back to a question's picture still shows when it is needed", async ({ open }) => {
  const lab = await open();
  await lab.follow("Next lab");
  await lab.slider().first().press("ArrowRight");
  await lab.button("Go to this question’s picture").click();
  await expect(lab.element.locator(".step h3")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true });

  test("each term explains itself on a tap, within the screen", async ({ open }) => {
    const lab = await open("lesson-step=3&lesson-answer=on");
    const definition = lab.element.locator(".definition");
    const terms = await lab.element.locator(".term:visible").all();
    expect(terms.length).toBeGreaterThan(3);
    for (const term of terms) {
      await term.tap();
      await expect(definition).toBeInViewport({ ratio: 0.99 });
      await definition.tap();
      await expect(definition).toBeHidden();
    }
  });
});

test("with a person's own data on show, no words in any lab describe the marathon", async ({ open }) => {
  const lab = await open();
  await lab.loadData(wave(12).text);
  await lab.button("More").click();
  let checked = 0;
  for (const id of labIds) {
    await lab.set({ lab: id, steps: 2, repeats: 2, bootstraps: 2 });
    if ((await lab.setting("data")) !== "own") continue;
    const words = await lab.element.locator(".sheet").evaluate((sheet) => {
      const shown = (selector) =>
        [...sheet.querySelectorAll(selector)].filter((part) => part.checkVisibility({ visibilityProperty: true }));
      const texts = shown("p, h2, h3, dt, figcaption, button, .name, label > span, label:not(:has(select))");
      return [...texts.map((part) => part.textContent), ...shown("canvas").map((canvas) => canvas.ariaLabel)];
    });
    expect
      .soft(
        words.filter((text) => /marathon|olympic|\b(races?|pace|years?)\b/i.test(text)),
        id,
      )
      .toEqual([]);
    checked += 1;
  }
  expect(checked).toBeGreaterThanOrEqual(10);
});
