import { beginLesson } from "./authoring.js";
import { expect, Lab, script, test } from "./support.js";

const far = '<div style="height:3000px"></div>';

/** Makes a real PDF, and returns what each element had on its paper as the browser began. */
async function printouts(page) {
  await page.evaluate(() => {
    const describe = ({ shadowRoot }) => ({
      text: shadowRoot.querySelector(".paper").textContent,
      figures: [...shadowRoot.querySelectorAll(".paper canvas")].map((canvas) => ({
        words: canvas.ariaLabel,
        corner: [...canvas.getContext("2d").getImageData(0, 0, 1, 1).data],
      })),
    });
    addEventListener("beforeprint", () => (window.seen = [...document.querySelectorAll("overfit-lab")].map(describe)));
  });
  await page.pdf({ path: test.info().outputPath("printed.pdf") });
  return page.evaluate(() => window.seen);
}

test("a lab that was never scrolled to prints finished, and in light colours", async ({ open, page, site }) => {
  await open(
    site.page(`${script}<overfit-lab></overfit-lab>${far}<overfit-lab lab="network" theme="dark"></overfit-lab>`),
  );
  const [, printed] = await printouts(page);
  const network = new Lab(page.locator("overfit-lab").last());
  await expect(network.element.locator(".printout")).toHaveCount(0);
  await network.element.scrollIntoViewIfNeeded();
  const { caption } = await network.result();
  expect(printed.text).toContain(caption);
  expect(printed.text).not.toContain("Unfinished");
  expect(printed.figures[0]).toEqual({
    words: await network.canvas.getAttribute("aria-label"),
    corner: [255, 255, 255, 255],
  });
});

test("a run that cannot finish in time says so, and holds up no other", async ({ open, page, site }) => {
  const slow = '<overfit-lab lab="network" steps="20000" width="128" depth="4" bootstraps="20"></overfit-lab>';
  await open(
    site.page(`${script}<overfit-lab></overfit-lab>${far}${slow}<overfit-lab bootstraps="500"></overfit-lab>`),
  );
  const [, unfinished, quick] = await printouts(page);
  expect(unfinished.text).toMatch(/Unfinished.*step \d+ of 20000/);
  expect(quick.text).not.toContain("Unfinished");
});

test("on paper there are no controls, and the figures stay on one page", async ({ open, page }) => {
  const lab = await open("theme=dark&degree=9");
  await page.emulateMedia({ media: "print" });
  const printout = lab.element.locator(".printout").first();
  await expect(printout).toHaveCSS("break-inside", "avoid");
  await expect(printout).toHaveCSS("color", "rgb(27, 34, 48)");
  await expect(printout).toContainText("degree 9");
  await expect(page.locator("input, button, select").filter({ visible: true })).toHaveCount(0);
  await page.emulateMedia({ media: "screen" });
  await expect(lab.slider(/degree/i)).toBeVisible();
});

test("an open question prints without its answer", async ({ open, page }) => {
  const lab = await open("lesson-step=2");
  const { caption } = await lab.result();
  const [{ text, figures }] = await printouts(page);
  expect(figures).toHaveLength(1);
  expect(text).not.toContain(caption);
});

const titles = (figures) => figures.map(({ words }) => words.split(".")[0]);

test("panels side by side print in the screen's order, and at one size", async ({ open, page }) => {
  const lab = await open("degree=9&pin-1=degree%3D1&pin-2=degree%3D3&side-by-side=on");
  const degrees = ["Degree 1", "Degree 3", "Degree 9"];
  await expect(lab.element.locator("figcaption")).toHaveText(degrees);
  const [{ figures }] = await printouts(page);
  expect(titles(figures)).toEqual(degrees);
  await page.emulateMedia({ media: "print" });
  await expect(lab.element.locator(".static-figure")).toHaveCount(3);
  const boxes = await Promise.all(
    (await lab.element.locator(".static-figure").all()).map((figure) => figure.boundingBox()),
  );
  expect(new Set(boxes.map(({ y, width }) => [y, width].map(Math.round).join())).size).toBe(1);
});

test("a lab in a narrow column prints every figure with its title", async ({ open, page, site }) => {
  const lab = await open(site.page(`${script}<div style="width:600px"><overfit-lab></overfit-lab></div>`));
  await printouts(page);
  await page.emulateMedia({ media: "print" });
  await expect(lab.element.locator(".printout :is(canvas, figcaption):visible")).toHaveCount(4);
});

for (const layout of ["display:flex", "display:grid;grid-template-columns:1fr 1fr"]) {
  test(`two labs side by side stay so on paper: ${layout}`, async ({ open, page, site }) => {
    const lab = '<overfit-lab text="off" style="flex:1"></overfit-lab>';
    await open(site.page(`${script}<div style="width:720px;gap:16px;${layout}">${lab}${lab}</div>`));
    await page.emulateMedia({ media: "print" });
    await expect(page.locator(".printout canvas:visible")).toHaveCount(4);
    const widths = await page.locator("overfit-lab").evaluateAll((labs) => labs.map((each) => each.offsetWidth));
    expect(widths).toEqual([352, 352]);
  });
}

test("the figure that a step is about prints first, as it stands on the screen", async ({ open, page }) => {
  const lab = await open();
  await lab.call("loadLesson", "# Errors\n\n## Look\nset: lab=fit&degree=5\nshow: error\n\nWhich?\n\nThis.");
  await lab.set({ "lesson-answer": "on" });
  await expect(lab.element.locator("figure.front")).toHaveAttribute("data-figure", "error");
  const [{ figures }] = await printouts(page);
  expect(titles(figures)).toEqual(["Error against degree", "The fit"]);
});

test("the table of weights prints under the figures, with its pins", async ({ open, page }) => {
  const lab = await open("degree=2&weights=on&powers=x&pin-1=degree%3D2");
  const cells = lab.element.locator(".screen .bar-table :is(th, td)");
  await expect(cells.filter({ hasText: "powers" })).toHaveText(["powers z", "powers x"]);
  const shown = await cells.allTextContents();
  await page.emulateMedia({ media: "print" });
  await expect(lab.element.locator(".printout .bar-table :is(th, td)")).toHaveText(shown);
  const [heading, figures, table] = await Promise.all(
    ["h2", ".figures", ".bar-table"].map((part) => lab.element.locator(`.printout ${part}`).boundingBox()),
  );
  expect([table.x, table.y >= figures.y + figures.height]).toEqual([heading.x, true]);
});

test("with the lesson editor open, the question behind it is not printed and hides nothing", async ({ open, page }) => {
  const lab = await open("lesson-step=2");
  const { caption } = await lab.result();
  await beginLesson(lab, "Mine");
  const [{ text, figures }] = await printouts(page);
  expect(figures).toHaveLength(2);
  expect(text).toContain(caption);
  await page.emulateMedia({ media: "print" });
  await expect(lab.element.locator(".printout h2")).toHaveText("Mine");
  await expect(lab.element.locator(".printout li")).toHaveCount(0);
});
