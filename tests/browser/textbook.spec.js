import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../tools/server.js";
import { download, expect, reference, series, test } from "./support.js";

const bishop = reference("textbook.json");
const gallery = readFileSync(join(root, "docs/teaching.md"), "utf8")
  .split("## The textbooks' figures")[1]
  .split("\n## ")[0];
const galleryLink = (name) => gallery.split(name)[1].match(/`#(.*)`/)[1];

async function type(lab, name, text) {
  const field = lab.element.getByRole("textbox", { name, exact: true });
  await field.fill(text);
  await field.press("Enter");
}

test("a typed truth draws the points, and a bad one leaves the last good one", async ({ open }) => {
  const lab = await open("noise=0");
  await lab.element.getByRole("combobox", { name: "Data" }).selectOption("formula");
  await type(lab, "Truth", "-x^2");
  // Refused by itself, and taken with the next.
  await type(lab, "From", "2");
  await type(lab, "To", "4,5");
  const good = await lab.result();
  expect([good.data.x[0], good.data.y.at(-1)]).toEqual([2, -20.25]);
  expect(good.readouts.test_rmse).toBeLessThan(1e-9);

  await type(lab, "Truth", "1/2x");
  await expect(lab.element.locator(".notice")).toContainText("1/(2x)");
  expect((await lab.result()).data).toEqual(good.data);
});

test("the error figure switches to alpha, where a click sets it", async ({ open }) => {
  const lab = await open("degree=9");
  const figure = lab.element.locator('[data-figure="error"]');
  await figure.getByRole("combobox").selectOption("alpha");
  expect(series(await lab.result(), "error", "loo").x.at(-1)).toBeCloseTo(1e6);
  await figure.locator(".plot").click();
  const { settings } = await lab.result();
  expect(settings.alpha).toBeGreaterThan(0);
  expect(settings.degree).toBe(9);
});

test("the table of weights has a column for each pin, as Bishop's has", async ({ open }) => {
  const lab = await open(galleryLink("Table 1.1"));
  const rows = lab.element.locator(".bar-table tr");
  await expect(rows.first().locator("th")).toHaveText(["degree 0", "degree 1", "degree 3", "degree 9"]);
  const written = (degree) => bishop.by_degree[degree].weights[1]?.toFixed(2).replace("-", "−") ?? "";
  await expect(rows.nth(2).locator("td")).toHaveText([0, 1, 3, 9].map(written));
});

test("pins go side by side, and stay so in a link", async ({ open, page }) => {
  const lab = await open("degree=1");
  await lab.button("Pin").click();
  await lab.set({ degree: 9 });
  await lab.button("Side by side").click();
  await expect(lab.element.locator("figcaption")).toHaveText(["Degree 1", "Degree 9"]);
  const link = await lab.link();
  await page.goto("about:blank");
  await expect((await open(link.slice(1))).element.locator("figcaption")).toHaveText(["Degree 1", "Degree 9"]);
});

test("axes and logarithms are set under More", async ({ open }) => {
  const lab = await open();
  const { data } = await lab.result();
  await lab.button("More").click();
  await lab.button("Log of y").click();
  expect((await lab.result()).data.y[0]).toBeCloseTo(Math.log(data.y[0]), 12);
  await lab.element.getByText("Axes", { exact: true }).click();
  await type(lab, "Largest degree", "10");
  expect(await lab.setting("max-degree")).toBe("10");
  await type(lab, "Largest degree", "");
  expect(await lab.setting("max-degree")).toBeNull();
});

test("a saved figure names its degree and alpha", async ({ open, page }) => {
  const lab = await open("degree=9&alpha=0.1");
  await lab.button("Export").click();
  const path = await download(page, () => lab.button("SVG").first().click());
  expect(readFileSync(path, "utf8")).toContain(">degree 9 at alpha 0.1<");
});

test("every link of the gallery opens without a warning", async ({ open, page }) => {
  const links = [...gallery.matchAll(/`#(.*)`/g)].map((match) => match[1]);
  expect(links).toHaveLength(7);
  for (const link of links) {
    await page.goto("about:blank");
    const { warnings, pins } = await (await open(link)).result();
    expect([warnings, pins.length]).toEqual([[], link.split("&pin-").length - 1]);
  }
});
