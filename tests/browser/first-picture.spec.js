// What index.html shows while the WASM is on its way.
import { expect, expectNoViolations, Lab, test } from "./support.js";

/** Opens the address, and returns what lets the WASM through. */
async function openHeld(page, address) {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto(address);
  await expect(page.getByRole("progressbar")).toBeVisible();
  return release;
}

const screens = [
  { viewport: { width: 1280, height: 720 }, colorScheme: "light" },
  { viewport: { width: 1920, height: 1080 }, colorScheme: "light" },
  { viewport: { width: 390, height: 844 }, colorScheme: "light", hasTouch: true, isMobile: true },
];

for (const screen of screens) {
  test.describe(`${screen.viewport.width} px wide`, () => {
    test.use(screen);

    test("the app takes over with the words and every dot where they were", async ({ page, site }) => {
      const release = await openHeld(page, `${site.origin}/strict/`);
      const shown = (selector) => page.locator(selector).filter({ visible: true });
      const boxes = () => Promise.all([".lead", ".front .plot"].map((selector) => shown(selector).boundingBox()));
      const before = await boxes();
      const description = await shown(".front svg[role=img]").getAttribute("aria-label");
      const dots = await shown(".front circle").evaluateAll((all) =>
        all.map((dot) => dot.getBoundingClientRect()).map(({ x, y, width }) => [x + width / 2, y + width / 2]),
      );
      release();
      const lab = new Lab(page.locator("overfit-lab"));
      const { data } = await lab.result();
      expect(await boxes()).toEqual(before);
      await expect(lab.canvas).toHaveAttribute("aria-label", description);
      await expect(page.locator(".first-picture")).toHaveCount(0);
      const toScreen = await lab.screenMap();
      for (const [row, x] of data.x.entries()) {
        const [across, down] = toScreen(x, data.y[row]);
        expect(Math.min(...dots.map((dot) => Math.hypot(dot[0] - across, dot[1] - down)))).toBeLessThan(2);
      }
    });
  });
}

test("it follows a dark device, and can be read aloud", async ({ page, site }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await openHeld(page, site.app);
  await expect(page.locator(".lab")).toHaveCSS("color-scheme", "dark");
  const fills = await page
    .locator(".front circle")
    .evaluateAll((dots) => dots.map((dot) => getComputedStyle(dot).fill));
  expect(new Set(fills)).toEqual(new Set(["rgb(238, 241, 246)", "rgb(23, 27, 35)"]));
  await expect(page.getByRole("img", { name: /Winning pace/ })).toHaveCount(1);
  await expectNoViolations(page);
});

test("a link to another view shows progress and no picture", async ({ page, site }) => {
  const release = await openHeld(page, `${site.app}#lab=ridge`);
  await expect(page.getByRole("img")).toHaveCount(0);
  await expect(page.getByRole("heading")).toHaveCount(0);
  release();
  expect((await new Lab(page.locator("overfit-lab")).result()).settings.lab).toBe("ridge");
});
