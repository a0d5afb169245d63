// A lecturer at the wall.
import { expect, expectNoViolations, test, travel } from "./support.js";

const WALL = { width: 1920, height: 1080 };
/** Longer than a double press. */
const UNHURRIED = { delay: 250 };

const fontSize = (part) => part.evaluate((text) => parseFloat(getComputedStyle(text).fontSize));

async function place(lab) {
  const link = new URLSearchParams((await lab.link()).slice(1));
  return `${link.get("lab")} ${link.get("lesson-step") ?? 1} ${link.get("lesson-answer") === "on" ? "answer" : "question"}`;
}

test("one figure takes 60% of the wall, with the formula, the question and the slider in play", async ({
  open,
  page,
}) => {
  await page.setViewportSize(WALL);
  const lab = await open();
  await lab.button("Present").click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.localName)).toBe("overfit-lab");
  const area = (figures) => figures.reduce((sum, figure) => sum + figure.offsetWidth * figure.offsetHeight, 0);
  for (const settings of [{}, { "lesson-step": 4, "lesson-answer": "on" }, { lab: "network", steps: 1 }]) {
    await lab.set(settings);
    expect(await lab.element.locator("figure").evaluateAll(area)).toBeGreaterThanOrEqual(
      0.6 * WALL.width * WALL.height,
    );
    for (const part of [".formula", ".predict", ".step", ".in-play input[type=range]"]) {
      await expect(lab.element.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
    expect(await fontSize(lab.element.locator(".predict"))).toBeGreaterThanOrEqual(32);
    await expect(lab.element.locator("figure:visible")).toHaveCount(1);
  }
  await lab.set({ lab: "fit" });
  await expectNoViolations(page);
  await page.keyboard.press("Escape");
  await expect(lab.button("Present")).toBeVisible();
});

for (const viewport of [
  { width: 1024, height: 768 },
  { width: 390, height: 664 },
  { width: 844, height: 390 },
]) {
  test(`at ${viewport.width}x${viewport.height}, text is larger than outside, and none overprints`, async ({
    open,
    page,
  }) => {
    await page.setViewportSize(viewport);
    const lab = await open("lesson-step=3&lesson-answer=on");
    const parts = [".predict", ".explain", ".formula", "dd", ".plot", ".in-play .name"];
    const sizes = () => Promise.all(parts.map((part) => fontSize(lab.element.locator(part).first())));
    const before = await sizes();
    await page.keyboard.press("f");
    await expect(lab.element.locator(".lab")).toHaveClass(/presenting/);
    const after = await sizes();
    expect(
      parts.filter((_, i) => after[i] <= before[i]),
      `${before} to ${after}`,
    ).toEqual([]);

    const overprinted = await lab.element
      .locator(".stage, .step-place, .formula, .readouts, .in-play")
      .evaluateAll((all) => {
        const overlap = (a, b) =>
          Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
          Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
        const meets = (part, other) =>
          other !== part && overlap(part.getBoundingClientRect(), other.getBoundingClientRect());
        return all.filter((part) => all.some((other) => meets(part, other))).map((part) => part.className);
      });
    expect(overprinted).toEqual([]);
  });
}

test("a clicker walks the lesson, on into the next lab, and back", async ({ open, page }) => {
  const lab = await open();
  await lab.button("Present").click();
  await lab.slider(/degree/i).focus();
  const degrees = [];
  for (const key of [...Array(9).fill("PageDown"), "PageUp"]) {
    await page.keyboard.press(key, UNHURRIED);
    degrees.push(Number(await lab.setting("degree")));
  }
  expect(degrees).toEqual([1, 1, 3, 3, 9, 16, 16, 16, 26, 16]);

  await lab.set({ "lesson-step": 7 });
  await lab.element.locator(".predict").click({ position: { x: 2, y: 2 } });
  for (const [key, reached] of [
    ["Space", "fit 7 answer"],
    ["ArrowRight", "basis 1 question"],
    ["PageDown", "basis 1 answer"],
    ["PageUp", "basis 1 question"],
    ["ArrowLeft", "fit 7 answer"],
    ["Space", "basis 1 question"],
  ]) {
    await page.keyboard.press(key, UNHURRIED);
    expect(await place(lab), key).toBe(reached);
  }
});

test("shortcuts work with Caps Lock, and where a bracket takes Alt or AltGr", async ({ open, page }) => {
  const lab = await open();
  const tools = await page.context().newCDPSession(page);
  const ALT = 1;
  const CONTROL = 2;
  for (const [key, modifiers, reached] of [
    ["N", 0, "fit 1 answer"],
    ["]", ALT, "basis 1 question"],
    ["]", ALT | CONTROL, "risk 1 question"],
    ["[", ALT, "basis 1 question"],
    ["]", CONTROL, "basis 1 question"],
    ["n", ALT, "basis 1 question"],
  ]) {
    await tools.send("Input.dispatchKeyEvent", { type: "keyDown", key, modifiers });
    expect(await place(lab), `${key} with ${modifiers}`).toBe(reached);
  }
});

test("on a small wall the question is large, and a hidden figure takes no room", async ({ open, page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  const lab = await open("lesson-step=4&degree=16");
  await page.keyboard.press("f");
  await expect(lab.element.locator("figure:visible")).toHaveCount(1);
  expect((await lab.element.locator("figure.front").boundingBox()).width).toBeGreaterThan(1000);
  expect(await fontSize(lab.element.locator(".predict"))).toBeGreaterThanOrEqual(22);
  await expect(lab.element.locator(".step h3")).toContainText("4 / 7");
});

test("a reload goes on presenting, until that is stopped", async ({ open, page }) => {
  const lab = await open();
  const root = lab.element.locator(".lab");
  await lab.button("Present").click();
  await page.keyboard.press("PageDown");
  await page.reload();
  await expect(root).toHaveClass(/presenting/);
  expect(await place(lab)).toBe("fit 1 answer");
  await page.keyboard.press("Escape");
  await page.reload();
  await lab.result();
  await expect(root).not.toHaveClass(/presenting/);
});

test("a double press counts once, and Back takes back each press", async ({ open, page }) => {
  const lab = await open();
  const next = lab.element.locator(".go-on");
  await next.dblclick();
  expect(await place(lab)).toBe("fit 1 answer");
  await next.dblclick();
  expect(await place(lab)).toBe("fit 2 question");
  await page.evaluate(() => ["n", "n"].forEach((key) => dispatchEvent(new KeyboardEvent("keydown", { key }))));
  expect(await place(lab)).toBe("fit 2 answer");
  for (const reached of ["fit 2 question", "fit 1 answer", "fit 1 question"]) {
    await travel(page, -1);
    expect(await place(lab)).toBe(reached);
  }
});

test("a clicker blanks the wall without losing its place, and a lesson says when it is over", async ({
  open,
  page,
}) => {
  const lab = await open("lesson-step=7&lesson-answer=on");
  const root = lab.element.locator(".lab");
  await expect(lab.element.locator(".ending")).toContainText("end of the lesson");
  await page.keyboard.press("f");
  await page.keyboard.press("b");
  await expect(root).toHaveClass(/blank/);
  await page.keyboard.press("PageDown");
  await expect(root).not.toHaveClass(/blank/);
  expect(await place(lab)).toBe("fit 7 answer");
});
