// Nothing shifts under the pointer, and the focus is never dropped.
import { expect, Lab, test } from "./support.js";

/** Where the figures and the sliders are. */
const layout = (lab) =>
  lab.element
    .locator("canvas, input[type=range]")
    .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 390, height: 844 },
]) {
  test(`at ${viewport.width} px, a notice that goes during a drag moves nothing`, async ({ open, page }) => {
    await page.setViewportSize(viewport);
    const lab = await open();
    const toScreen = await lab.screenMap();
    const before = await layout(lab);
    await lab.set({ nonsense: 1 });
    await expect(lab.notice).toBeVisible();
    expect(await layout(lab)).toEqual(before);

    const pace = (await lab.data()).y[2];
    const [x, y] = toScreen(1904, pace);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, y + 10, { steps: 5 });
    await expect(lab.notice).toHaveCount(0);
    expect(await layout(lab)).toEqual(before);
    await page.mouse.up();
    expect(Math.abs(toScreen(1904, (await lab.data()).y[2])[1] - (y + 10))).toBeLessThan(1);
    expect(await layout(lab)).toEqual(before);
  });
}

test("in an iframe, a double click on a point deletes it and adds none", async ({ page, site }) => {
  await page.goto(site.page(`<iframe src="${site.app}#text=off" width="700" height="640"></iframe>`));
  const lab = new Lab(page.frameLocator("iframe").locator("overfit-lab"));
  const { x } = await lab.data();
  const place = (await lab.screenMap())(1948, 3.67);
  await page.mouse.dblclick(...place, { delay: 60 });
  expect((await lab.data()).x).toEqual(x.filter((year) => year !== 1948));
});

test("a second click on Pin lands on Pin", async ({ open, page }) => {
  const lab = await open();
  for (const width of [1280, 800, 390]) {
    await page.setViewportSize({ width, height: 720 });
    await lab.button("Pin").scrollIntoViewIfNeeded();
    const box = await lab.button("Pin").boundingBox();
    await lab.button("Pin").dblclick({ delay: 60 });
    expect((await lab.result()).pins).toHaveLength(1);
    expect(await lab.button("Pin").boundingBox()).toEqual(box);
    await lab.button("Clear pins").click();
  }
});

test("the focus stays on a control when the button that was pressed goes", async ({ open }) => {
  const lab = await open();
  async function press(name) {
    await lab.button(name).press("Enter");
    await expect(lab.button(name), name).toBeHidden();
    await expect(lab.element.locator(":is(button, a, input, select, [role=application]):focus"), name).toBeVisible();
  }
  await lab.button("Pin").click();
  await press("Clear pins");
  await lab.set({ nonsense: 1 });
  await press("Dismiss");
  await lab.set({ degree: 12 });
  await press("Go to this question’s picture");
  await lab.element.getByRole("application").press("ArrowRight");
  await press("Delete point");
  await press("Back to the lesson");
  await lab.set({ lab: "validation" });
  await press("Commit and reveal");
  await lab.set({ lab: "ridge", view: "paths" });
  await press("Only eight weights");
});

test("on a slow device a dragged slider's number never lags, and the rest catches up", async ({ open, page }) => {
  const lab = await open();
  const tools = await page.context().newCDPSession(page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 6 });
  const degrees = Array.from({ length: 20 }, (_, i) => String(i + 4));
  // With no change event, as when the finger rests on the slider.
  const shown = await lab
    .slider()
    .first()
    .evaluate(async (slider, degrees) => {
      const numbers = [];
      for (const degree of degrees) {
        slider.value = degree;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
        await new Promise(requestAnimationFrame);
        numbers.push(slider.closest(".slider").querySelector(".typed").value);
      }
      return numbers;
    }, degrees);
  expect(shown).toEqual(degrees);
  await expect(lab.element.locator(".formula")).toContainText("23");
  await expect(lab.button("Go to this question’s picture")).toBeVisible();
});
