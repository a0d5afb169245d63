import { readFileSync } from "node:fs";
import { download, expect, expectNoViolations, series, test } from "./support.js";

const pins = "degree=9&pin-1=degree%3D1&pin-2=degree%3D3";
const offered = (page) => page.getByRole("dialog").getByRole("group");

async function save(page, scope, name) {
  return readFileSync(await download(page, () => scope.getByRole("button", { name }).click()));
}

/** The y of the rows of one series. */
function values(csv, name) {
  const rows = String(csv).split("\r\n");
  return rows.filter((row) => row.startsWith(`${name},`)).map((row) => Number(row.split(",").at(-1)));
}

test("Export offers the panels in the screen's order, each with its own numbers", async ({ open, page }) => {
  const lab = await open("degree=1");
  const line = series(await lab.result(), "fit", "fit").y;
  await lab.button("Pin").click();
  await lab.set({ degree: 3 });
  await lab.button("Pin").click();
  await lab.set({ degree: 9 });
  await lab.button("Export").click();
  expect(values(await save(page, offered(page).first(), "CSV"), '"pin-1-fit (degree 1)"')).toEqual(line);
  await page.keyboard.press("Escape");

  await lab.button("Side by side").click();
  await lab.button("Export").click();
  await expect(offered(page).locator("strong")).toHaveText(["Degree 1", "Degree 3", "Degree 9"]);
  expect(values(await save(page, offered(page).first(), "CSV"), "fit")).toEqual(line);
  expect(String(await save(page, offered(page).nth(1), "SVG"))).toContain("<title>Degree 3</title>");
});

test("Export offers nothing that the screen hides", async ({ open, page }) => {
  const lab = await open("figures=error");
  await lab.button("Export").click();
  await expect(offered(page).locator("strong")).toHaveText(["Error against degree"]);
  await lab.set({ figures: "all", "lesson-step": 2 });
  await expect(offered(page).locator("strong")).toHaveText(["The fit"]);
  await expect(lab.button("NumPy script")).toBeHidden();
  await lab.set({ "lesson-answer": "on" });
  await expect(offered(page)).toHaveCount(2);
  await expect(lab.button("NumPy script")).toBeVisible();
});

test("the dark theme saves what is on the screen, or light pictures if asked", async ({ open, page }) => {
  const lab = await open(`${pins}&theme=light`);
  const choice = page.getByRole("checkbox", { name: /light colours/ });
  const pictures = async (scope) => [await save(page, scope, "SVG"), await save(page, scope, "PNG")];
  const sameAs = (files) => (file, i) => file.equals(files[i]);
  await lab.button("Export").click();
  await expect(choice).toBeHidden();
  const light = await pictures(offered(page).first());

  await lab.set({ theme: "dark" });
  await expect(choice).toBeVisible();
  expect((await pictures(offered(page).first())).map(sameAs(light))).toEqual([false, false]);
  await choice.check();
  expect((await pictures(offered(page).first())).map(sameAs(light))).toEqual([true, true]);
  await expectNoViolations(page);
  await page.keyboard.press("Escape");

  await lab.button("Table view of The fit").click();
  await choice.check();
  expect((await pictures(page.getByRole("dialog"))).map(sameAs(light))).toEqual([true, true]);
});

test("long column names are whole and inside a saved picture, in whatever font shows it", async ({ open, page }) => {
  const names = [
    "How many hours did you spend on coursework in a typical week of the last term, not counting lectures",
    "Mean concentration of dissolved organic carbon in filtered surface water samples (milligrams per litre)",
  ];
  const lab = await open();
  await lab.loadData(`${names.join("\t")}\n1\t2\n2\t3\n3\t5\n4\t4\n5\t7`);
  await lab.button("Export").click();
  const svg = String(await save(page, offered(page).first(), "SVG"));
  await page.goto("about:blank");
  await page.setContent(svg);
  const texts = await page.locator("text").allTextContents();
  for (const name of names) expect(texts.join(" ")).toContain(name);
  const outside = await page.locator("svg").evaluate((svg) => {
    const { left, top, right, bottom } = svg.getBoundingClientRect();
    const boxes = [...svg.querySelectorAll("text")].map((text) => text.getBoundingClientRect());
    return boxes.filter((box) => box.left < left || box.top < top || box.right > right || box.bottom > bottom).length;
  });
  expect(outside).toBe(0);
});

test("on a phone, panels with long titles show them whole over plots of one size", async ({ open, page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const lab = await open("degree=12&alpha=0.001&data=runge&pin-1=degree%3D1&side-by-side=on");
  const captions = lab.element.locator("figcaption");
  await expect(captions).toHaveCount(2);
  const isCut = (all) =>
    all.some((each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight);
  expect(await captions.evaluateAll(isCut)).toBe(false);
  const [first, second] = await lab.element.locator(".plot").evaluateAll((all) => all.map((plot) => plot.clientHeight));
  expect(first).toBe(second);
});

test("the table view follows its figure", async ({ open, page }) => {
  const lab = await open("degree=0");
  await lab.button("Table view of The fit").click();
  const firstY = page.getByRole("region", { name: "Values" }).locator("td").nth(1);
  for (const degree of [0, 5]) {
    await lab.set({ degree });
    const [shown] = series(await lab.result(), "fit", "fit").y;
    await expect.poll(async () => Number(await firstY.textContent())).toBeCloseTo(shown, 5);
  }
});

test("a view that changes under the open dialog gives one file, which is the new view's", async ({ open, page }) => {
  const lab = await open("degree=2");
  await lab.button("Export").click();
  await expect(lab.button("Weights (CSV)")).toBeVisible();
  await lab.set({ degree: 5 });
  let files = 0;
  page.on("download", () => files++);
  const weights = String(await save(page, page.getByRole("dialog"), "Weights (CSV)"));
  expect([weights.trim().split("\n").length, files]).toEqual([7, 1]);
});
