import { expect, labIds, test } from "./support.js";

test("a lesson step asks first and explains afterwards", async ({ open }) => {
  const lab = await open();
  await expect(lab.element.locator(".explain")).toBeEmpty();
  await lab.button("Show me").click();
  await expect(lab.element.locator(".explain")).toContainText("underfits");
  await lab.button(/^7: /).click();
  await expect(lab.element.locator(".explain")).toBeEmpty();
  await lab.button("Show me").click();
  expect((await lab.result()).settings).toMatchObject({ degree: 26, alpha: 0.1, bootstraps: 200 });
});

test("a play button sweeps a slider to its end", async ({ open }) => {
  const lab = await open("degree=35");
  await lab.slider(/degree/i).hover();
  await lab.button("Sweep Polynomial degree").click();
  await expect(lab.slider(/degree/i)).toHaveValue("40");
  await expect(lab.button("Sweep Polynomial degree")).toHaveAttribute("aria-pressed", "false");
});

test("a pin keeps the old curve beneath the new one", async ({ open }) => {
  const lab = await open("degree=1");
  await lab.button("Pin").click();
  await lab.set({ degree: 9 });
  await expect(lab.canvas).toHaveAttribute("aria-label", /pinned: degree 1: goes from 4.28 at 1896/);
  const withPin = await lab.pixels();
  await lab.button("Clear pins").click();
  await expect.poll(lab.pixels).not.toBe(withPin);
});

test("? lists the shortcuts, which can be switched off", async ({ open, page }) => {
  const lab = await open();
  await page.keyboard.press("n");
  expect(await lab.setting("degree")).toBe("1");
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("PageDown");
  await page.getByRole("checkbox", { name: /single-key/ }).uncheck();
  await lab.button("Close").click();
  await page.keyboard.press("r");
  expect(await lab.setting("seed")).toBe("1");
});

test("the labs form a course, with a working Back button and data that carry over", async ({ open, page }) => {
  const lab = await open("degree=7");
  await lab.loadData("a,b\n1,2\n2,4\n3,5\n4,4");
  await page.getByRole("link", { name: "Next lab" }).click();
  expect(await lab.result()).toMatchObject({ settings: { lab: "basis" }, data: { y: [2, 4, 5, 4] }, warnings: [] });
  await page.getByRole("link", { name: "Next lab" }).click();
  await expect(lab.element.locator(".notice")).toContainText("cannot use the data you chose");
  await lab.button(/All labs/).click();
  await page.getByText("Modern topics").click();
  const links = page.getByRole("dialog").getByRole("link");
  expect(await links.evaluateAll((links) => links.map((link) => link.hash))).toEqual(labIds.map((id) => `#lab=${id}`));
  await links.nth(labIds.indexOf("ridge")).click();
  expect(await lab.result()).toMatchObject({ settings: { lab: "ridge" }, data: { y: [2, 4, 5, 4] } });
  for (const id of ["risk", "basis", "fit"]) {
    await page.goBack();
    await expect.poll(() => lab.setting("lab")).toBe(id);
  }
  expect(await lab.result()).toMatchObject({ settings: { degree: 7 }, data: { y: [2, 4, 5, 4] } });
});

for (const id of ["network", "hessian", "tangent-kernel", "implicit-bias", "deep-linear"]) {
  test(`${id} pauses, steps and resets, and ends on the same numbers`, { tag: `@${id}` }, async ({ open }) => {
    const lab = await open(`lab=${id}`);
    const straight = await lab.result();
    const { counter } = lab;
    await lab.button("Reset").click();
    await expect(counter).toContainText("Step 0 ");
    const start = await lab.pixels();
    await lab.button("Step").click({ clickCount: 3 });
    await expect(counter).toContainText("Step 3 ");
    await lab.button("Play").click();
    await expect.poll(lab.pixels).not.toBe(start);
    await lab.button("Pause").click();
    await expect(lab.button("Play")).toBeVisible();
    const paused = await counter.textContent();
    // A change that leaves the run alone must neither resume it nor wait for it.
    await lab.set({ theme: "auto" });
    await lab.page.waitForTimeout(300);
    await expect(counter).toHaveText(paused);
    expect(await lab.result()).toEqual(straight);
  });
}

test("a rate that is too high stops the run and says what to change", async ({ open }) => {
  const lab = await open("lab=deep-linear&rate=1e9");
  const { verdict, caption } = await lab.result();
  expect(verdict).toBe("diverged");
  expect(caption).toContain("rate");
  await expect(lab.element.locator(".caption")).toHaveText(caption);
  await expect(lab.element.locator(".caption")).toBeInViewport();
});
