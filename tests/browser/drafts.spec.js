// A lesson in the making outlasts reloads and other tabs, or the editor says that it will not.
import { addStep, beginLesson, editor, field, fromOverview, openedLesson, stepList } from "./authoring.js";
import { expect, Lab, openTab, reference, test } from "./support.js";

test("a draft survives a reload with the editor open, and the start of another", async ({ open, page }) => {
  const lab = await open();
  await beginLesson(lab, "Mine");
  await addStep(lab, "A");
  await addStep(lab, "B", "Half a sent");
  await page.reload();
  await expect(field(lab, "Question")).toHaveValue("Half a sent");

  const { steps } = await openedLesson(lab);
  await fromOverview(lab, /Edit a copy/);
  await expect(stepList(lab)).toHaveCount(steps);
  await lab.button("Close the editor").click();
  await page.reload();
  await lab.result();
  await expect(editor(lab)).toBeHidden();
  await fromOverview(lab, "Continue “Mine”");
  await expect(stepList(lab)).toHaveText(["1. A", "2. B"]);

  await fromOverview(lab, "Delete “Mine”");
  await lab.button("Delete it for good").click();
  await page.reload();
  await lab.button(/All labs/).click();
  await expect(lab.button(/^Continue/)).toHaveCount(1);
});

test("a draft stored by version 1 opens, and one from a later version is left alone", async ({ open, page }) => {
  const lab = await open();
  const later = JSON.stringify({ version: 2, content: [] });
  const stored = { "overfit-lab/draft/1": JSON.stringify(reference("draft-v1.json")), "overfit-lab/draft/2": later };
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  await page.reload();
  await fromOverview(lab, "Continue “Springs”");
  await field(lab, "Answer").fill("Changed");
  await lab.button("Show the answer’s view").click();
  expect((await lab.result()).data.y).toEqual([0, 1, 4]);
  expect(await page.evaluate(() => localStorage["overfit-lab/draft/2"])).toBe(later);
});

test("a draft follows another tab, keeps its own Undo, and never overwrites an edit that it missed", async ({
  open,
  page,
  context,
  site,
}) => {
  const lab = await open();
  await beginLesson(lab, "Both");
  const other = await openTab(context, site.app);
  await fromOverview(other, "Continue “Both”");
  await addStep(lab, "A");
  await field(other, "Lesson title").fill("Theirs");
  await expect(field(lab, "Lesson title")).toHaveValue("Theirs");
  await lab.button("Undo in the lesson").click();
  await expect(field(other, "Answer")).toHaveValue("");
  await expect(field(other, "Lesson title")).toHaveValue("Theirs");

  // A tab gets no event for its own writes, which stands in for one that slept.
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.startsWith("overfit-lab/draft/"));
    localStorage[key] = localStorage[key].replace("Theirs", "Missed");
  });
  await field(lab, "Lesson title").fill("Ours");
  await expect(lab.element.locator(".notices .notice")).toContainText("Another tab");
  await lab.button(/All labs/).click();
  await expect(lab.button(/^Continue/)).toHaveText([/Ours/, /Missed/]);
});

test("the editor says when the storage is full, until there is room", async ({ open, page }) => {
  const lab = await open();
  await beginLesson(lab, "Full");
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await addStep(lab, "A");
  await expect(editor(lab).getByRole("alert")).toBeVisible();
  await page.evaluate(() => localStorage.removeItem("filler"));
  await addStep(lab, "B");
  await expect(editor(lab).getByRole("alert")).toBeHidden();
});

test("the editor says that a draft is not stored in a sandboxed frame on someone else's page", async ({
  page,
  site,
}) => {
  const frame = `<iframe sandbox="allow-scripts" src="${site.app}overfit-lab.html" width="1200" height="680"></iframe>`;
  await page.goto(site.page(frame));
  const lab = new Lab(page.frameLocator("iframe").locator("overfit-lab"));
  await beginLesson(lab, "Guest");
  await addStep(lab, "A");
  await expect(editor(lab).getByRole("alert")).toBeVisible();
  await expect(stepList(lab)).toHaveText(["1. A"]);
});
