// A canvas repaints only what changed, and must end up as if it had been painted afresh.
import { expect, test } from "./support.js";

const canvases = (lab) => lab.element.locator("canvas").evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));

for (const [name, changes] of Object.entries({
  "wild curves": [{ degree: 26, bootstraps: 200, resample: 3 }, { degree: 9, resample: 0 }, { alpha: 1e-3 }],
  "a change of theme and axes": [{ theme: "dark" }, { data: "step", degree: 30 }, { degree: 2, bootstraps: 0 }],
  "heat maps": [{ lab: "smoothers", model: "kernel", length: 0.02 }, { length: 1 }],
  "other counts of resamples": [{ bootstraps: 1000 }, { bootstraps: 30 }, { bootstraps: 40 }],
})) {
  test(`${name} leave no trace in a later picture`, async ({ page, open }) => {
    const lab = await open();
    for (const change of changes) await lab.set(change);
    const repainted = await canvases(lab);
    const link = await lab.link();
    await page.goto("about:blank");
    const fresh = await canvases(await open(link.slice(1)));
    expect(repainted.map((image, i) => image === fresh[i])).toEqual(fresh.map(() => true));
  });
}

test("thousands of points are drawn again when the data change", async ({ open }) => {
  const table = (wave) => Array.from({ length: 1500 }, (_, i) => `${i},${Math.sin(wave * i)}`).join("\n");
  const pictureAfter = async (lab, wave) => (await lab.loadData(table(wave)), await lab.result(), lab.pixels());
  const lab = await open();
  const first = await pictureAfter(lab, 1);
  const second = await pictureAfter(lab, 2);
  const again = await pictureAfter(lab, 1);
  expect([second === first, again === first]).toEqual([false, true]);
});

test("a canvas that the browser emptied is painted again", async ({ open }) => {
  const lab = await open();
  const before = await lab.pixels();
  await lab.canvas.evaluate((canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  expect((await lab.pixels()) === before).toBe(true);
});

test("Escape dismisses the tip under the pointer", async ({ page, open }) => {
  const lab = await open();
  const { data } = await lab.result();
  await page.mouse.move(...(await lab.screenMap())(data.x[2], data.y[2]));
  await expect(lab.element.locator(".tip")).toContainText("1904");
  await page.keyboard.press("Escape");
  await expect(lab.element.locator(".tip")).toHaveCount(0);
});
