// Training and sweeps run only when the person means them to.
import { expect, paste, test, travel } from "./support.js";

/** Lets this many frames pass, in each of which a run that is playing would go on. */
const frames = (page, count) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

const viewOnlyChanges = {
  hessian: (lab) => lab.slider("Distance moved").press("ArrowRight"),
  "tangent-kernel": (lab) => lab.select("Kernel").selectOption("change"),
};

for (const [id, change] of Object.entries(viewOnlyChanges)) {
  test(
    `in ${id}, a control that changes only the view leaves training paused`,
    { tag: `@${id}` },
    async ({ open, page }) => {
      const lab = await open(`lab=${id}`);
      await lab.button("Reset").click();
      await lab.button("Step").click({ clickCount: 2 });
      await expect(lab.counter).toContainText("Step 2 ");
      const before = await lab.link();
      await change(lab);
      expect(await lab.link()).not.toBe(before);
      await frames(page, 10);
      await expect(lab.counter).toContainText("Step 2 ");
      await expect(lab.button("Play")).toBeVisible();
    },
  );
}

test("a sweep stops for every dialog, for typing and for a drag", async ({ open, page }) => {
  const lab = await open("bootstraps=0");
  const sweep = lab.element.locator(".sweep").first();
  const interruptions = [
    ...["Share", "Export", /Help/, /All labs/, /Table view of The fit/].map((name) => () => lab.button(name).click()),
    () => paste(page, "1,2\n3,4"),
    () => lab.field(/penalty/).click(),
    () => lab.slider(/resamples/).press("ArrowRight"),
  ];
  for (const interrupt of interruptions) {
    await lab.set({ degree: 0 });
    await lab.slider(/degree/i).hover();
    await sweep.click();
    await expect(sweep).toHaveAttribute("aria-pressed", "true");
    await interrupt();
    await expect(sweep).toHaveAttribute("aria-pressed", "false");
    const stopped = await lab.link();
    expect(await lab.setting("degree")).not.toBe("40");
    // Longer than a sweep rests at one stop.
    await page.waitForTimeout(300);
    expect(await lab.link()).toBe(stopped);
    if (interrupt === interruptions[0]) expect(await lab.field("Link").inputValue()).toContain(stopped);
    await page.keyboard.press("Escape");
  }
});

test("Back closes a dialog about the lab that it leaves", async ({ open, page }) => {
  const lab = await open();
  await lab.follow("Next lab");
  await lab.button("Share").click();
  await travel(page, -1);
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await lab.setting("lab")).toBe("fit");
});

test("a sweep in a training lab shows the trained result at each stop", async ({ open }) => {
  const lab = await open("lab=deep-linear&depth=1&steps=3000");
  await lab.element.evaluate((element) => {
    const counter = element.shadowRoot.querySelector(".counter");
    window.left = [];
    element.addEventListener("change", () => window.left.push(counter.textContent));
  });
  await lab.slider("Depth").hover();
  await lab.button("Sweep Depth").click();
  await expect(lab.slider("Depth")).toHaveAttribute("aria-valuetext", "4");
  await expect(lab.counter).toHaveText("Step 3000 of 3000");
  expect(await lab.page.evaluate(() => window.left)).toEqual(Array(3).fill("Step 3000 of 3000"));
});

test("a run of minutes shows the time left, until it is paused", async ({ open }) => {
  const lab = await open("lab=network&steps=1");
  await lab.element.evaluate((element) => {
    for (const [key, value] of Object.entries({ depth: 4, width: 128, bootstraps: 20, steps: 20000 })) {
      element.setAttribute(key, value);
    }
  });
  const timeLeft = lab.element.locator(".time-left");
  await expect(timeLeft).toHaveText(/\d+ (minutes|hours) left/);
  await expect(timeLeft).toBeInViewport({ ratio: 1 });
  await lab.button("Pause").click();
  await expect(timeLeft).toBeHidden();
});
