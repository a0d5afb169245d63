// A lecturer writes a lesson, and hands it to students.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { addStep, beginLesson, editor, field, fromOverview, openedLesson, stepList } from "./authoring.js";
import { download, expect, expectNoViolations, openAfresh, test } from "./support.js";

const springs = "Load,Stretch\n1,2.1\n2,3.9\n3,6.2\n4,7.9\n5,10.4\n6,11.8\n";

async function addChoices(lab, choices, right) {
  for (const [index, choice] of choices.entries()) {
    await lab.button("Add a choice").click();
    await expect(field(lab, `Choice ${index + 1}`)).toBeFocused();
    await lab.page.keyboard.type(choice);
  }
  await lab.element.getByRole("checkbox", { name: `Choice ${right} is right` }).check();
}

/** Three steps over two labs, with a pin and own data. Returns the result of each answer's view. */
async function writeSprings(lab) {
  await beginLesson(lab, "Springs");
  await lab.loadData(springs);
  await lab.set({ degree: 1, bootstraps: 0 });
  const results = [await lab.result()];
  await addStep(lab, "A line", "Will $y = w_0 + w_1 x$ do?");
  await addChoices(lab, ["No", "Yes"], 2);
  await lab.button("Pin").click();
  await lab.set({ degree: 5 });
  results.push(await lab.result());
  await addStep(lab, "Every point");
  await lab.button(/All labs/).click();
  await lab.page
    .getByRole("dialog")
    .getByRole("link", { name: /Tikhonov/ })
    .click();
  await lab.set({ alpha: 2 });
  results.push(await lab.result());
  await addStep(lab, "A penalty");
  return results;
}

async function expectSprings(student, results) {
  expect(await openedLesson(student)).toEqual({ title: "Springs", step: 1, steps: 3, answer: false });
  expect((await student.result()).data).toEqual(results[0].data);
  await expect(student.element.locator(".predict math")).toBeVisible();
  await student.button("Yes").click();
  await expect(student.element.locator(".outcome.right")).toBeVisible();
  for (const [index, meant] of results.entries()) {
    if (index > 0) {
      await student.button("Next question").click();
      await student.button("Show me").click();
    }
    const { data, readouts, pins } = await student.result();
    expect({ data, readouts, pins }).toEqual({ data: meant.data, readouts: meant.readouts, pins: meant.pins });
  }
  expect(results.map(({ pins }) => pins.length)).toEqual([0, 1, 0]);
  expect(await student.setting("lab")).toBe("ridge");
}

test("a lesson over two labs opens from its link in a fresh browser", async ({ open, browser, site }) => {
  const lab = await open();
  await expect(editor(lab)).toBeHidden();
  const results = await writeSprings(lab);
  await lab.button("Share lesson").click();
  await expect(lab.element.getByRole("img", { name: /QR code/ })).toBeVisible();
  const link = await field(lab, "Link").inputValue();
  expect(link.startsWith(`${site.app}#lesson=`)).toBe(true);
  const student = await openAfresh(browser, link);
  await expectSprings(student, results);
  await expect(student.button("Back to the editor")).toBeHidden();
  await student.page.close();
});

test("a lesson's file and its offline page hold the lesson and nothing else", async ({ open, page, browser }) => {
  const lab = await open();
  await lab.loadData("Student,Confidential\n1,71.25\n2,48.5\n");
  await lab.button("Pin").click();
  await lab.loadData(springs);
  await lab.button("Clear pins").click();
  const results = await writeSprings(lab);
  await lab.button("Share lesson").click();
  const file = await download(page, () => lab.button("Save the lesson file").click());
  const saved = await download(page, () => lab.button("Save as a web page").click());
  expect([file, saved].map((path) => path.split(/[/\\]/).at(-1))).toEqual(["springs.md", "springs.html"]);
  expect(readFileSync(file, "utf8").match(/^table:/gm)).toHaveLength(1);
  for (const path of [file, saved]) expect(readFileSync(path, "utf8").includes("Confidential")).toBe(false);

  const student = await openAfresh(browser, pathToFileURL(saved).href, { offline: true });
  await expectSprings(student, results);
  await student.page.close();

  await page.keyboard.press("Escape");
  const choosing = page.waitForEvent("filechooser");
  await fromOverview(lab, "Open a lesson file");
  await (await choosing).setFiles(file);
  await expect.poll(() => openedLesson(lab)).toMatchObject({ title: "Springs", steps: 3 });
});

test("typing keeps the caret, and the preview follows", async ({ open, page }) => {
  const lab = await open();
  await beginLesson(lab, "Typing");
  await addStep(lab, "ad", "ad");
  for (const name of ["Step title", "Question"]) {
    await field(lab, name).press("End");
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.type(" b n ");
    await lab.set({ degree: 4 });
    await page.keyboard.type("$f^2$ ");
    await expect(field(lab, name)).toHaveValue("a b n $f^2$ d");
    await expect(field(lab, name)).toBeFocused();
  }
  await expect(page.getByRole("group", { name: "Preview of the question" }).locator("msup")).toBeVisible();
});

test("steps are moved and deleted, with undo by button and key", async ({ open, page }) => {
  const lab = await open();
  await beginLesson(lab, "Order");
  for (const title of ["A", "B", "C"]) await addStep(lab, title);
  await lab.button("Move step earlier").press("Enter");
  await page.keyboard.press("Enter");
  await expect(stepList(lab)).toHaveText(["1. C", "2. A", "3. B"]);
  await lab.button("Delete step").press("Enter");
  await expect(stepList(lab)).toHaveText(["1. A", "2. B"]);
  await page.keyboard.press("Control+z");
  await expect(field(lab, "Question")).toHaveValue("C?");
  await lab.button("Undo in the lesson").click();
  await expect(stepList(lab)).toHaveText(["1. A", "2. C", "3. B"]);
  await page.keyboard.press("Control+Shift+z");
  await lab.button("Redo in the lesson").click();
  await expect(stepList(lab)).toHaveText(["1. A", "2. B"]);

  await lab.button("Delete step").press("Enter");
  await page.keyboard.press("Enter");
  await expect(stepList(lab)).toHaveCount(0);
  await expect(editor(lab).locator(":focus")).toHaveCount(1);
  await page.keyboard.press("Control+z");
  await expect(stepList(lab)).toHaveText(["1. B"]);
});

test("views are replaced and shown again, and a trial leaves the author's as it was", async ({ open, page }) => {
  const lab = await open("lesson-step=2");
  await expect(lab.element.locator(".withheld").first()).toBeVisible();
  await beginLesson(lab, "Views");
  await expect(lab.element.locator(".withheld")).toHaveCount(0);
  await addStep(lab, "One");
  for (const [part, degree] of Object.entries({ question: 2, answer: 12 })) {
    await lab.set({ degree });
    await lab.button(`Use this view for the ${part}`).click();
  }
  await lab.button("Show the question’s view").click();
  expect(await lab.setting("degree")).toBe("2");
  await lab.button("Show the answer’s view").click();
  await page.keyboard.press("n");
  expect(await lab.setting("degree")).toBe("12");

  await lab.set({ lab: "ridge", alpha: 3 });
  const before = await lab.link();
  await lab.button("Try as a student").click();
  expect(await lab.setting("degree")).toBe("2");
  await lab.button("Show me").click();
  expect(await lab.setting("degree")).toBe("12");
  await lab.button("Back to the editor").click();
  await expect(field(lab, "Step title")).toHaveValue("One");
  expect(await lab.link()).toBe(before);
});

test("the top bar presents, shares, saves and prints the copy that is being edited", async ({ open, page }) => {
  const lab = await open();
  await fromOverview(lab, /Edit a copy/);
  await field(lab, "Lesson title").fill("My copy");
  await stepList(lab).nth(1).click();
  await field(lab, "Question").fill("My own question?");
  await lab.button("Present").click();
  await expect(lab.element.locator(".predict")).toHaveText("My own question?");
  await page.keyboard.press("Escape");
  await expect(field(lab, "Question")).toHaveValue("My own question?");

  await page.emulateMedia({ media: "print" });
  await expect(lab.element.locator(".paper")).toContainText(/My copy.*My own question/s);
  await page.emulateMedia({ media: "screen" });
  await lab.button("Export").click();
  expect(await download(page, () => lab.button("Save as a web page").click())).toMatch(/my-copy.html$/);
  await page.keyboard.press("Escape");
  await lab.button("Share").click();
  await page.goto(await field(lab, "Link").inputValue());
  await expect.poll(() => openedLesson(lab)).toMatchObject({ title: "My copy" });
});

test("Show hides what a student will not see, and the author's pins until the editor closes", async ({ open }) => {
  const lab = await open("degree=7");
  await lab.button("Pin").click();
  await fromOverview(lab, /Edit a copy/);
  await stepList(lab).nth(3).click();
  await lab.button("Show the question’s view").click();
  expect(await lab.result()).toMatchObject({ settings: { degree: 16 }, pins: [] });
  await expect(lab.element.locator("[data-figure=error] canvas")).toBeHidden();
  await expect(lab.element.locator("dd")).toHaveText(["?", "?"]);
  await lab.button("Close the editor").click();
  expect((await lab.result()).pins).toMatchObject([{ settings: { degree: 7 } }]);
});

test("sharing names the step that is unfinished", async ({ open, page }) => {
  const lab = await open();
  await beginLesson(lab, "Gaps");
  await addStep(lab, "Whole");
  await addStep(lab, "");
  await addStep(lab, "Whole too");
  await lab.button("Share lesson").click();
  await expect(page.getByRole("dialog").locator(".notice")).toHaveText([/^Step 2: /]);
});

for (const viewport of [
  { width: 1280, height: 720 },
  { width: 360, height: 740 },
]) {
  test(`the editor has no axe violations at ${viewport.width} px`, async ({ open, page }) => {
    const expectAccessible = async () => {
      // Axe takes a control that has scrolled half under the phone's figure for a small one.
      await page.evaluate(() => scrollTo(0, 0));
      await expectNoViolations(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    };
    await page.setViewportSize(viewport);
    const lab = await open();
    await fromOverview(lab, /Edit a copy/);
    await lab.element.getByText("Introduction, limits and reading").click();
    for (const theme of ["light", "dark"]) {
      await lab.set({ theme });
      await expectAccessible();
    }
    // Axe takes the overview's `#lab=` links for broken skip links once they are off a phone's screen.
    for (const name of viewport.width < 700 ? ["Share lesson"] : ["Share lesson", /All labs/]) {
      await lab.button(name).click();
      await expectAccessible();
      await page.keyboard.press("Escape");
    }
  });
}
