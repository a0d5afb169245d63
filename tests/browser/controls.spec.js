// Every control that is offered does what it says, and one that is withheld stays locked.
import { pathToFileURL } from "node:url";
import { download, dragMouse, expect, paste, test } from "./support.js";

test("typed fields take what the app prints, a decimal comma and thousands", async ({ open }) => {
  const lab = await open("degree=1");
  for (const [name, key, text, value] of [
    [/penalty/, "alpha", "10⁻⁶", 1e-6],
    [/penalty/, "alpha", "4,5", 4.5],
    [/penalty/, "alpha", "10^-6", 1e-6],
    [/resamples/, "bootstraps", "1,000", 1000],
    [/resamples/, "bootstraps", "2.000", 2000],
    [/resamples/, "bootstraps", "0", 0],
  ]) {
    await lab.type(name, text);
    expect(Number(await lab.setting(key)), text).toBe(value);
    await expect(lab.notice).toHaveCount(0);
  }
  await lab.element.getByRole("application").press("ArrowRight");
  await lab.type(/^y$/, "4,5");
  expect((await lab.data()).y[0]).toBe(4.5);
});

test("in basis, a new term of weight 0 changes neither the curve nor the loss", async ({ open }) => {
  const lab = await open("lab=basis");
  await lab.button("Solve by least squares").click();
  const before = await lab.result();
  await lab.button("More").click();
  for (const terms of [6, 7, 8]) {
    await lab.type("Number of terms", String(terms));
    const { settings, readouts } = await lab.result();
    expect(settings.terms).toBe(terms);
    expect(readouts.loss).toBeCloseTo(before.readouts.loss, 12);
  }
});

test("Add points is offered only where a click then adds one", async ({ open }) => {
  const lab = await open("lab=bias-variance&repeats=2&bootstraps=2");
  await lab.button("More").click();
  await expect(lab.button("Load a table")).toBeVisible();
  await expect(lab.button("Add points")).toBeHidden();
  await lab.set({ view: "bootstrap", data: "marathon" });
  await lab.button("Add points").click();
  await lab.element
    .getByRole("application")
    .first()
    .click({ position: { x: 200, y: 50 } });
  expect((await lab.data()).x).toHaveLength(28);
});

test("the eigenvector slider reaches every weight, and none past the last", async ({ open }) => {
  const lab = await open("lab=hessian&steps=10");
  const slider = lab.slider("Eigenvector");
  const reached = [];
  for (let press = 0; press < 26; press++) {
    reached.push(Number(await lab.setting("eigenvector")));
    await slider.press("ArrowRight");
  }
  // Eight hidden units have 3 x 8 + 1 weights.
  expect(reached).toEqual([...Array.from({ length: 25 }, (_, i) => i + 1), 25]);
});

test("limited controls lock the points, pasting and the shortcuts", async ({ open, page }) => {
  const lab = await open("controls=degree");
  const before = await lab.link();
  const toScreen = await lab.screenMap();
  await dragMouse(page, toScreen(1904, 5.222), toScreen(1904, 4.5));
  await page.mouse.dblclick(...toScreen(1980, 4.5));
  await paste(page, "1,2\n3,4");
  for (const key of ["r", "p", "n", "]", "Enter", "Delete"]) await page.keyboard.press(key);
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await lab.link()).toBe(before);
  await lab.slider(/degree/i).press("ArrowRight");
  expect(await lab.setting("degree")).toBe("4");
});

test("a page saved from Share has what others should see, and unticking Seed takes only that", async ({
  open,
  page,
}) => {
  const lab = await open();
  await lab.button("Share").click();
  await page.getByRole("checkbox", { name: "Seed" }).uncheck();
  await lab.select("Figures").selectOption("error");
  const path = await download(page, () => lab.button("Save as a web page").click());
  expect(await lab.setting("controls")).toBe("all");

  const saved = await open(pathToFileURL(path).href);
  await expect(saved.element.locator("figure")).toHaveAttribute("data-figure", "error");
  await expect(saved.button("Pin")).toBeVisible();
  await saved.button("More").click();
  await expect(saved.select("Intercept")).toBeVisible();
  await expect(saved.field("Seed")).toBeHidden();
  await expect(saved.button("New resamples")).toBeHidden();
});
