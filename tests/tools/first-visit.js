// What a newcomer does in their first seconds. All the code that this runs goes into the first download.

export const devices = [
  { viewport: { width: 1280, height: 720 } },
  { viewport: { width: 390, height: 664 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true, colorScheme: "dark" },
];

/** From one end to the other and half way back, with a finger where the device has a touch screen. */
async function drag(page, target, { hasTouch }) {
  await target.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await target.boundingBox();
  const shares = [0, 0.1, 0.2, 0.4, 0.6, 0.8, 1, 0.5];
  const points = shares.map((share) => ({ x: x + 4 + share * (width - 8), y: y + height / 2 }));
  const tools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => tools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const move = (point) => (hasTouch ? touch("touchMove", point) : page.mouse.move(point.x, point.y));
  await (hasTouch ? touch("touchStart", points[0]) : move(points[0]).then(() => page.mouse.down()));
  for (const point of points) {
    await move(point);
    await page.waitForTimeout(40);
  }
  await (hasTouch ? touch("touchEnd") : page.mouse.up());
  await page.locator("overfit-lab").evaluate((element) => element.result().then(() => element.link()));
}

/** A slow processor shows results that are only partly in, and so runs code that a quick one does not. */
async function arriveSlowly(page, address, device) {
  const tools = await page.context().newCDPSession(page);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 8 });
  await page.goto(address);
  await drag(page, page.getByRole("slider").first(), device);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
}

async function explore(page, address, device) {
  await page.goto(address);
  const lab = page.locator("overfit-lab");
  const button = (name) => lab.getByRole("button", { name, exact: true });
  await lab.locator("canvas[width]").first().waitFor();
  await drag(page, lab.locator(".front .plot"), device);
  for (const slider of await lab.getByRole("slider").all()) await drag(page, slider, device);
  await page.keyboard.press("ArrowLeft");
  await lab.getByRole("textbox").first().fill("7");
  await page.keyboard.press("Enter");
  await lab.locator(".sweep").first().click();
  await page.waitForTimeout(500);
  await lab.locator(".term").first().click();
  await page.keyboard.press("Escape");

  // The first question, and the way to the second.
  await lab.locator(".choices button").first().click();
  await button("Next question").click();
  await button("Show me").click();
  await lab.getByRole("button", { name: "All labs" }).click();
  await page.keyboard.press("Escape");
  await page.mouse.wheel(0, 300);
  await page.setViewportSize({ width: device.viewport.height, height: device.viewport.width });
  // The address bar and the spoken summary wait for a quiet moment.
  await page.waitForTimeout(1000);
  // A browser allows no download to be waited for while a page is left.
  await page.evaluate(() => ["pagehide", "pageshow"].forEach((type) => dispatchEvent(new Event(type))));
}

/** With answers in storage. */
async function comeBack(page, address, device) {
  await page.goto(address);
  await drag(page, page.getByRole("slider").first(), device);
}

/** One after another, in one tab. */
export const visits = [arriveSlowly, explore, comeBack];
