import { expect, expectExact, reference, series, test } from "./support.js";

/** Of the visible places on a series, the share where the canvas has the fit's blue. */
async function shareOnCanvas(lab, toCanvas, { x, y }) {
  const places = x.map((x, i) => [x, y[i]]).filter(([, y]) => y > 2.7 && y < 5.5);
  expect(places.length).toBeGreaterThan(100);
  return lab.canvas.evaluate(
    (canvas, pixels) => {
      const context = canvas.getContext("2d");
      const isBlue = ([x, y]) => {
        const block = context.getImageData(x - 1, y - 1, 3, 3).data;
        return [0, 4, 8, 12, 16, 20, 24, 28, 32].some((i) => block[i] < 60 && block[i + 2] > 180);
      };
      return pixels.filter(isBlue).length / pixels.length;
    },
    places.map((place) => toCanvas(...place)),
  );
}

const orangePixels = (lab) =>
  lab.canvas.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((red, i) => i % 4 === 0 && red - data[i + 2] > 20).length;
  });

test("the degree slider moves the numbers and the curve while it is held", async ({ open }) => {
  const lab = await open();
  const toCanvas = await lab.calibrate();
  const first = await lab.result();
  const expected = { 1: [0.2708, 0.301], 9: [0.151776, 0.609744], 16: [0.0750814, 10.5795] };
  for await (const share of lab.drag(/degree/i, [1 / 40, 9 / 40, 16 / 40])) {
    const [train, loo] = expected[share * 40];
    // The page must get there by itself, before result() hurries it.
    await expect(lab.element.locator("dd").first()).toHaveText(train.toPrecision(3));
    const result = await lab.result();
    expect(result.readouts.train_rmse).toBeCloseTo(train, 3);
    expect(result.readouts.loo_rmse).toBeCloseTo(loo, 3);
    expect(result.resamples).toEqual(first.resamples);
    expect(await shareOnCanvas(lab, toCanvas, series(result, "fit", "fit"))).toBeGreaterThan(0.75);
    expect(await shareOnCanvas(lab, toCanvas, series(first, "fit", "fit"))).toBeLessThan(0.6);
  }
  await expect(lab.element.locator(".formula")).toContainText("16");
});

test("the alpha slider calms the fit and has a stop at exactly 0", async ({ open }) => {
  const lab = await open();
  const toCanvas = await lab.calibrate();
  await lab.set({ degree: 16, bootstraps: 0 });
  const results = [];
  for await (const share of lab.drag(/penalty/i, [0.3, 0.6, 0])) {
    results.push(await lab.result());
    expect(results.at(-1).settings.alpha > 0).toBe(share > 0);
    expect(await shareOnCanvas(lab, toCanvas, series(results.at(-1), "fit", "fit"))).toBeGreaterThan(0.75);
  }
  const [some, more, none] = results.map((result) => result.readouts);
  expect([none.train_rmse < some.train_rmse, some.train_rmse < more.train_rmse]).toEqual([true, true]);
  expect(more.loo_rmse).toBeLessThan(none.loo_rmse / 10);
});

test("the bootstrap slider adds curves and their band", async ({ open }) => {
  const lab = await open("degree=9&bootstraps=0");
  let painted = await orangePixels(lab);
  expect(painted).toBe(0);
  for await (const share of lab.drag(/bootstrap/i, [0.1, 0.6])) {
    const result = await lab.result();
    const curves = result.figures[0].series.filter(({ id }) => id.startsWith("bootstrap-"));
    expect(curves.length).toBe(result.settings.bootstraps);
    expect(curves.length).toBeGreaterThan(10 * share);
    const column = curves.map(({ y }) => y[200]).sort((a, b) => a - b);
    const position = 0.975 * (column.length - 1);
    const [below, above] = column.slice(Math.floor(position));
    expect(series(result, "fit", "upper").y[200]).toBeCloseTo(below + (above - below) * (position % 1), 12);
    expect(await orangePixels(lab)).toBeGreaterThan(painted);
    painted = await orangePixels(lab);
  }
  const before = await lab.result();
  await lab.button("New resamples").click();
  expect((await lab.result()).resamples).not.toEqual(before.resamples);
});

test("the WASM build matches exact arithmetic", async ({ open }) => {
  const lab = await open("bootstraps=0");
  const { at, cases } = reference("marathon-fits.json");
  const { data } = await lab.result();
  for (const { degree, alpha, intercept, f } of cases.filter(({ rows }) => !rows)) {
    await lab.set({ degree, alpha, intercept });
    expectExact(await lab.predict(at), f, data.y);
  }
  for (const { x, y, degree, at, f } of reference("hard-fits.json").filter(({ rows }) => !rows)) {
    await lab.set({ x, y, degree, alpha: 0, intercept: "free" });
    expectExact(await lab.predict(at), f, y);
  }
});

for (const ratio of [1, 2, 3]) {
  test.describe(`at pixel ratio ${ratio}`, () => {
    test.use({ deviceScaleFactor: ratio });
    test("the canvas has one pixel for each of the screen's", async ({ open }) => {
      const lab = await open("degree=9");
      const width = await lab.canvas.evaluate((canvas) => canvas.width);
      const box = await lab.canvas.boundingBox();
      expect(Math.abs(width - ratio * box.width)).toBeLessThanOrEqual(1);
      const fit = series(await lab.result(), "fit", "fit");
      expect(await shareOnCanvas(lab, await lab.calibrate(), fit)).toBeGreaterThan(0.75);
    });
  });
}

test("the plot, sliders and readouts fit the first screen, and a point tells its year and pace", async ({ open }) => {
  const lab = await open();
  for (const part of await lab.element.locator("canvas, input[type=range], dd, .formula").all()) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await lab.page.mouse.move(...(await lab.screenMap())(1904, 5.222));
  await expect(lab.element.locator(".tip")).toHaveText(/Year: 1904\s+Winning pace \(min\/km\): 5\.222/);
});

test("the address follows the settings, and reloading or editing it restores them", async ({ open, page }) => {
  const lab = await open();
  await lab.element.evaluate((element) => element.addEventListener("change", (event) => (window.heard = event.detail)));
  await lab.set({ alpha: "1.234e-5", seed: 7 });
  expect(await page.evaluate(() => window.heard)).toBeUndefined();
  await lab.button("More").click();
  await lab.button("Polynomial degree 9").click();
  expect(await page.evaluate(() => window.heard)).toMatchObject({ lab: "fit", degree: 9, alpha: 1.234e-5 });
  expect(new URL(page.url()).hash).toBe(await lab.link());
  const before = await lab.result();
  await page.reload();
  expect(await lab.result()).toEqual(before);
  await page.evaluate(() => (location.hash = "degree=16&theme=dark"));
  await expect(lab.slider(/degree/i)).toHaveValue("16");
  expect((await lab.result()).settings).toMatchObject({ alpha: 0, seed: 1 });
  await expect(lab.element.locator(".lab")).toHaveCSS("background-color", "rgb(15, 18, 24)");
});

test("bad settings give warnings that name them, and the lab still runs", async ({ open }) => {
  const lab = await open("degree=99&alpha=lots&%3Cimg%3E=1&bootstraps=-3");
  const { settings, warnings } = await lab.result();
  expect(settings).toMatchObject({ degree: 40, alpha: 0, bootstraps: 0 });
  for (const key of ["degree", "alpha", "<img>", "bootstraps"]) {
    expect(warnings.join()).toContain(key);
    await expect(lab.element.locator(".notice")).toContainText(key);
  }
  const field = lab.element.getByRole("textbox", { name: /degree/i });
  await field.fill("nine");
  await field.press("Enter");
  await expect(lab.element.locator(".notice")).toContainText("nine");
  await expect(field).toHaveValue("40");
});

test("a later change replaces a long run, whose progress is shown", async ({ open }) => {
  const lab = await open();
  const outcome = await lab.element.evaluate(async (element) => {
    const long = element.set({ data: "sine", n: 2000, degree: 40, bootstraps: 2000 });
    const bar = element.shadowRoot.querySelector("progress");
    while (bar.hidden) await new Promise((resolve) => setTimeout(resolve));
    const shown = bar.value;
    await Promise.all([long, element.set({ bootstraps: 2 })]);
    return { shown, resamples: (await element.result()).resamples.length, hidden: bar.hidden };
  });
  expect(outcome).toMatchObject({ resamples: 2, hidden: true });
  expect(outcome.shown).toBeLessThan(100);
});
