// What shares the screen, from a phone on its side to a laptop.
import { expect, expectNoViolations, labIds, test } from "./support.js";

const PHONES = [
  { width: 390, height: 664 },
  { width: 844, height: 390 },
  { width: 640, height: 360 },
];
const LAPTOP = { width: 1280, height: 720 };

/** Runs in the page. Goes through every question and answer, and lists what `selectors` name but is out of sight. */
async function walkLesson(element, selectors) {
  const root = element.shadowRoot;
  const isInSight = (part) => {
    const box = part?.getBoundingClientRect();
    if (!box?.height || box.top < -1 || box.left < -1) return false;
    if (box.bottom > innerHeight + 1 || box.right > innerWidth + 1) return false;
    // The figure sticks to the top of the screen, and may lie over the rest.
    const atTop = root.elementFromPoint(box.left + box.width / 2, box.top + 4);
    return part.checkVisibility({ visibilityProperty: true }) && (part.matches("canvas") || !atTop?.closest(".stage"));
  };
  const hasPicture = () => root.querySelector("figure.front:not(.withheld) canvas")?.offsetHeight > 0;
  const faults = [];
  const steps = root.querySelectorAll(".pills button").length;
  for (let place = 0; place < 2 * steps; place++) {
    // The scene, the figures' sizes and their pictures each take a frame, and more while training strains the device.
    for (let frame = 0; frame < 3 || (frame < 60 && !hasPicture()); frame++) await new Promise(requestAnimationFrame);
    scrollTo(0, 0);
    const missing = () => selectors.filter((selector) => !isInSight(root.querySelector(selector)));
    if (missing().length > 0) root.querySelector(".predict").scrollIntoView({ block: "nearest" });
    faults.push(...missing().map((part) => `${place % 2 ? "answer" : "question"} ${1 + (place >> 1)}: ${part}`));
    if (document.documentElement.scrollWidth > innerWidth) faults.push(`step ${1 + (place >> 1)} scrolls sideways`);
    root.querySelector(".go-on").click();
  }
  return { steps, faults };
}

async function expectEveryStepInSight(page, ...more) {
  for (const viewport of PHONES) {
    await page.setViewportSize(viewport);
    const parts = [".predict", "figure.front canvas", ".in-play input[type=range]", ...more];
    const { steps, faults } = await page.locator("overfit-lab").evaluate(walkLesson, parts);
    expect(steps).toBeGreaterThan(2);
    expect.soft(faults, `${viewport.width}x${viewport.height}`).toEqual([]);
  }
}

/** Runs in the page. The names of the sliders whose parts lie over each other, or outside them. */
function crowdedSliders(sliders) {
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
  const isCrowded = (slider) => {
    const words = new Range();
    words.selectNodeContents(slider.querySelector(".name"));
    const parts = [words, ...slider.querySelectorAll(".headline, .range, .number, .preset")];
    const boxes = parts.map((part) => part.getBoundingClientRect());
    const { right } = slider.getBoundingClientRect();
    return boxes.some((box) => box.right > right + 1 || boxes.some((other) => other !== box && overlap(box, other)));
  };
  return sliders.filter(isCrowded).map((slider) => slider.querySelector(".name").textContent);
}

for (const viewport of [PHONES[0], LAPTOP]) {
  test.describe(`at ${viewport.width}x${viewport.height}`, () => {
    test.use({ viewport, hasTouch: viewport !== LAPTOP, isMobile: viewport !== LAPTOP });

    test("the first screen says what the dots are and what to try, beside the plot", async ({ open, page }) => {
      const lab = await open();
      const lead = lab.element.locator(".lead");
      await expect(lead).toContainText(/dot.*marathon.*drag the degree/s);
      const question = [lab.element.locator(".predict"), lab.button("Show me"), lab.button("In a pattern")];
      for (const part of [lead, lab.canvas, lab.slider(/degree/i), ...question]) {
        await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      await expectNoViolations(page);
    });

    test("it has at most 25 controls, and a verdict that follows the degree", async ({ open }) => {
      const lab = await open();
      const controls = lab.element.locator("button, a, input, select, summary").filter({ visible: true });
      expect(await controls.count()).toBeLessThanOrEqual(25);
      for (const [degree, verdict] of Object.entries({ 1: "Underfitting", 3: "Balanced", 16: "Overfitting" })) {
        await lab.set({ degree });
        await expect(lab.element.locator(".headline")).toHaveText(verdict);
        await expect(lab.element.locator(".headline")).toBeInViewport({ ratio: 0.99 });
      }
      await lab.button("More").click();
      await lab.button("Polynomial degree 9").click();
      expect(await lab.setting("degree")).toBe("9");
    });

    test("a message is in view and covers no figure, and no number is cut off", async ({ open }) => {
      const lab = await open("lab=bayes&alpha=1000000");
      expect(await lab.field(/^Alpha/).evaluate((field) => field.scrollWidth - field.clientWidth)).toBe(0);
      await lab.type(/^Alpha/, "much");
      await expect(lab.notice).toBeInViewport({ ratio: 0.99 });
      const [stage, notice] = await Promise.all(
        [lab.element.locator(".stage"), lab.notice].map((part) => part.boundingBox()),
      );
      expect(notice.y > stage.y + stage.height || notice.x + notice.width < stage.x).toBe(true);
    });

    test("the menu has a picture of every lab, with the modern ones folded", async ({ open, page }) => {
      const lab = await open();
      await lab.button("All labs").click();
      await expect(lab.element.getByRole("link", { name: /Double descent/ })).toBeHidden();
      await lab.element.getByText("Modern topics").click();
      const pictures = await lab.element.locator(".cards img").all();
      expect(pictures).toHaveLength(labIds.length);
      for (const picture of pictures) {
        await picture.scrollIntoViewIfNeeded();
        await expect(picture).toHaveJSProperty("naturalWidth", 800);
      }
      await expectNoViolations(page);
    });
  });
}

test.describe("by finger", () => {
  test.use({ viewport: PHONES[0], hasTouch: true, isMobile: true });

  for (const id of labIds) {
    test(`${id} shows question, plot and slider together at every step`, { tag: `@${id}` }, async ({ page, site }) => {
      await page.goto(`${site.app}#lab=${id}`);
      await page.getByRole("button", { name: "More", exact: true }).click();
      for (const viewport of [...PHONES, { width: 320, height: 568 }, { width: 768, height: 1024 }, LAPTOP]) {
        await page.setViewportSize(viewport);
        const size = `${viewport.width}x${viewport.height}`;
        expect.soft(await page.locator(".slider").evaluateAll(crowdedSliders), size).toEqual([]);
      }
      await page.getByRole("button", { name: "More", exact: true }).click();
      await expectEveryStepInSight(page, ...(id === "fit" ? [".headline"] : []));
    });
  }

  test("the lesson across the labs shows question, plot and slider together at every step", async ({ open, page }) => {
    const lab = await open();
    await lab.button(/All labs/).click();
    await lab.button(/whole story/).click();
    await expectEveryStepInSight(page);
  });
});
