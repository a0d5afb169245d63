// A finger edits only when it means to. Anything else scrolls the page.
import { expect, Finger, test } from "./support.js";

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

const scrolled = (page) => page.evaluate(() => scrollY);

test("a scroll that starts on a dot scrolls, and edits nothing", async ({ open, page }) => {
  const lab = await open();
  const before = await lab.link();
  const [x, y] = (await lab.screenMap())(1948, 3.67);
  await (await Finger.on(page)).swipe([x, y], [x + 6, y - 120]);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(30);
  expect(await lab.link()).toBe(before);
  await expect(lab.button("Delete point")).toBeHidden();
});

for (const [part, share] of Object.entries({ thumb: 0.11, track: 0.7 })) {
  test(`a scroll that starts on a slider's ${part} scrolls, and sets nothing`, async ({ open, page }) => {
    const lab = await open();
    const box = await lab.slider(/degree/i).boundingBox();
    const x = box.x + share * box.width;
    const y = box.y + box.height / 2;
    await (await Finger.on(page)).swipe([x, y], [x + 20, y - 120]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(30);
    expect(await lab.setting("degree")).toBe("3");
    await expect(lab.slider(/degree/i)).toHaveValue("3");
    await lab.slider(/degree/i).press("ArrowRight");
    expect(await lab.setting("degree")).toBe("4");
  });
}

test("a tap on a slider sets it, and so does a slide along it", async ({ open, page }) => {
  const lab = await open();
  const box = await lab.slider(/degree/i).boundingBox();
  const at = (share) => [box.x + share * box.width, box.y + box.height / 2];
  await page.touchscreen.tap(...at(0.5));
  await expect.poll(() => lab.setting("degree")).toBe("20");
  const finger = await Finger.on(page);
  await finger.press(at(0.5));
  await finger.liftAt(at(1));
  await expect.poll(() => lab.setting("degree")).toBe("40");
  expect(await scrolled(page)).toBe(0);
});

test("a finger reads a point, and drags it only after a hold", async ({ open, page }) => {
  const lab = await open();
  const toScreen = await lab.screenMap();
  const finger = await Finger.on(page);
  await page.touchscreen.tap(...toScreen(1948, 3.67));
  await expect(lab.element.locator(".tip")).toContainText("1948");
  expect(await lab.setting("data")).toBe("marathon");

  await finger.press(toScreen(1904, 5.222));
  await expect(lab.element.locator(".tip")).toContainText("1904");
  await finger.liftAt(toScreen(1904, 4.8));
  expect(Math.abs((await lab.data()).y[2] - 4.8)).toBeLessThan(0.03);
  expect(await scrolled(page)).toBe(0);
});

test("a swipe from a point that was tapped scrolls, and a double tap edits nothing", async ({ open, page }) => {
  const lab = await open();
  const [x, y] = (await lab.screenMap())(1948, 3.67);
  for (const place of [await lab.place(0.8, 0.2), [x, y]]) {
    await page.touchscreen.tap(...place);
    await page.touchscreen.tap(...place);
    // Whether two taps are quick enough for the browser to send this depends on the machine.
    await lab.canvas.dispatchEvent("dblclick", { clientX: place[0], clientY: place[1] });
  }
  await expect(lab.button("Delete point")).toBeVisible();
  await (await Finger.on(page)).swipe([x, y], [x + 6, y - 120]);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(30);
  expect(await lab.setting("data")).toBe("marathon");
});

test("Add points ends with Escape, other data, another lab, or when it is folded away", async ({ open, page }) => {
  const lab = await open();
  await lab.button("More").tap();
  const endings = [
    () => page.keyboard.press("Escape"),
    () => lab.loadData("a,b\n1,2\n2,4\n3,5"),
    () => lab.set({ lab: "ridge" }),
    () => lab.button("More").tap(),
  ];
  for (const end of endings) {
    await lab.button("Add points").tap();
    await expect(lab.element.locator(".adding")).toHaveCount(1);
    await end();
    await expect(lab.element.locator(".adding")).toHaveCount(0);
  }
});

test("with Add points on, a tap adds one and a scroll does not", async ({ open, page }) => {
  const lab = await open();
  await lab.button("More").tap();
  await lab.button("Add points").tap();
  await expect(lab.canvas).toBeInViewport({ ratio: 0.95 });
  await lab.canvas.tap({ position: { x: 260, y: 60 } });
  expect((await lab.data()).x).toHaveLength(28);
  const before = await scrolled(page);
  const [x, y] = await lab.place(0.5, 0.2);
  await (await Finger.on(page)).swipe([x, y], [x, y + 120]);
  await expect.poll(() => scrolled(page)).toBeLessThan(before - 30);
  expect((await lab.data()).x).toHaveLength(28);
});
