// Lessons as they are typed for LaTeX, Quarto, Jupyter and Marp, and formulas as they are written by hand.
import { readFileSync } from "node:fs";
import { expect, expectNoViolations, test } from "./support.js";

const file = (name) => readFileSync(new URL(`../reference/lessons/${name}.md`, import.meta.url), "utf8");
const asking = (question, opening = "") =>
  `# Week 4\n${opening}\n## The penalty\nset: lab=fit&bootstraps=0\n\n${question}\n\n---\n\nIt falls.\n`;

test("one lesson after another is typeset as its author meant", async ({ open }) => {
  const lab = await open();
  const question = lab.element.locator(".predict");

  await lab.call("loadLesson", file("01-delimiters"));
  await expect(question.locator("math")).toHaveCount(2);

  await lab.call("loadLesson", file("03-operators"));
  await expect(question.locator("munder")).toHaveText("argminw");
  const [name, limit] = await Promise.all([0, 1].map((k) => question.locator("munder > *").nth(k).boundingBox()));
  expect(limit.y).toBeGreaterThan(name.y + 0.8 * name.height);

  await lab.call("loadLesson", file("04-commands"));
  await expect(question.locator('[data-look="box"]')).toHaveCSS("border-top-style", "solid");
  await expect(question).toContainText("(2)");

  await lab.call("loadLesson", file("08-comments"));
  await expect(question).toHaveText("What does the slope do?");

  await lab.call("loadLesson", asking("Is $w \\in \\Reals$?", "\\newcommand{\\Reals}{\\mathbb{R}}"));
  await expect(question).toHaveText("Is w∈ℝ?");

  const { notes } = await lab.call("loadLesson", asking("Is $\\nosuch$ small?"));
  expect(notes).toEqual(["Line 6: this formula cannot be typeset, as \\nosuch is not a known command."]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`colours in a formula differ and can be read in the ${colorScheme} theme`, async ({ page, open }) => {
    await page.emulateMedia({ colorScheme });
    const lab = await open();
    const names = ["red", "orange", "yellow", "green", "cyan", "blue", "purple", "#ff69b4", "gray", "black"];
    await lab.call("loadLesson", asking(names.map((name) => `$\\textcolor{${name}}{\\text{term}}$`).join(" ")));
    const terms = lab.element.locator(".predict mtext");
    await expect(terms).toHaveCount(names.length);
    const colours = await terms.evaluateAll((all) => all.map((term) => getComputedStyle(term).color));
    expect(new Set(colours).size).toBe(names.length);

    const ground = await lab.element.locator(".lab").evaluate((lab) => getComputedStyle(lab).backgroundColor);
    for (const colour of colours) {
      const [darker, lighter] = [colour, ground].map(luminance).sort((a, b) => a - b);
      expect((lighter + 0.05) / (darker + 0.05), colour).toBeGreaterThan(4.5);
    }
    await expectNoViolations(page);
  });
}

/** As WCAG defines it. */
function luminance(colour) {
  const linear = (byte) => (byte <= 10 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = colour.match(/\d+/g).map(Number).map(linear);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test("a table of 1,000 columns is not laid out, and its note gives the limit", async ({ open }) => {
  const lab = await open();
  const table = `${"|a".repeat(1000)}\n${"|-".repeat(1000)}\n${"b\n".repeat(1000)}`;
  const { notes } = await lab.call("loadLesson", asking(table));
  expect(notes).toEqual([expect.stringMatching(/^Line 6: .* 1000 columns and the most is 100,/)]);
  await expect(lab.element.locator(".predict")).toContainText("|a|a");
  await expect(lab.element.locator(".predict td")).toHaveCount(0);
});

test("a truth is read as it is written by hand, and survives its link", async ({ page, open }) => {
  const lab = await open("data=formula&noise=0&n=5");
  for (const [text, truth] of [
    ["y = 3x²", (x) => 3 * x * x],
    ["x%1", (x) => x - Math.floor(x)],
    ["|x| sin(x)/x", (x) => Math.sign(x) * Math.sin(x)],
    ["sin(x)/x", (x) => (x === 0 ? 1 : Math.sin(x) / x)],
  ]) {
    await lab.type("Truth", text);
    const expected = [-1, -0.5, 0, 0.5, 1].map((x) => expect.closeTo(truth(x), 5));
    await expect.poll(async () => (await lab.data()).y).toEqual(expected);
    const link = await lab.link();
    await page.goto("about:blank");
    expect((await (await open(link.slice(1))).data()).y).toEqual(expected);
  }
});
