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
