// Every attempt at a question is kept, and can be handed in.
import { readFileSync } from "node:fs";
import { addStep, beginLesson, field, openedLesson, stepList } from "./authoring.js";
import { download, expect, expectNoViolations, openTab, script, test, wave } from "./support.js";

const lesson = `# Week 3

## Freedom
set: lab=fit&degree=16

Which $\\alpha$ is best?

- [ ] Zero
- [x] A small one

A small one.

## A penalty
set: alpha=1

Will it calm the curve?

- [x] Yes
- [ ] No

It does.
`;

/** Each row's cells, for a file with no comma inside a cell. */
const rows = (csv) =>
  csv
    .trim()
    .split("\r\n")
    .slice(1)
    .map((row) => row.replaceAll('"', "").split(","));
const handIn = async (lab, scope = lab.element) =>
  readFileSync(await download(lab.page, () => scope.getByRole("button", { name: /Save my answers/ }).click()), "utf8");

test("an embedded lesson reports each answer, and gives the file to a student and a script", async ({ open, site }) => {
  const lab = await open(site.page(`${script}<main><h1>Week 3</h1><overfit-lab></overfit-lab></main>`));
  await lab.call("loadLesson", lesson);
  await lab.page.evaluate(() => {
    window.heard = [];
    document.addEventListener("answer", (event) => window.heard.push(event.detail));
  });
  await expect(lab.button(/Save my answers/)).toBeHidden();
  for (const name of ["Zero", "Next question", "Show me", "Start again", "A small one"]) await lab.button(name).click();
  await expect(lab.element.locator(".step")).toContainText("Your first answer, “Zero”, counts");
  await expectNoViolations(lab.page);
  expect(await lab.page.evaluate(() => window.heard)).toEqual([
    { lesson: "Week 3", step: 1, given: "Zero" },
    { lesson: "Week 3", step: 1, given: "A small one" },
  ]);
  const csv = await handIn(lab);
  expect(await lab.call("answers")).toBe(csv);
  const time = expect.stringMatching(/^20\d\d-\d\d-\d\dT[\d:]{8}Z$/);
  expect(rows(csv)).toEqual([
    ["Week 3", "1", "Which α is best?", "Zero", "no", "1", time, "no"],
    ["Week 3", "1", "Which α is best?", "A small one", "yes", "2", time, "no"],
    ["Week 3", "2", "Will it calm the curve?", "", "", "1", time, "no"],
  ]);
});

test("eight steps on one's own table are written, reordered, shared, answered in two tabs and corrected", async ({
  open,
  browser,
}) => {
  const table = wave(12);
  const author = await open();
  await beginLesson(author, "Tides");
  await author.loadData(table.text);
  for (const degree of [1, 2, 3, 4, 5, 6, 7, 8]) {
    await author.set({ degree, bootstraps: 0 });
    await addStep(author, `Degree ${degree}`, `Is degree ${degree} enough?`);
    for (const [place, choice] of ["Yes", "No"].entries()) {
      await author.button("Add a choice").click();
      await field(author, `Choice ${place + 1}`).fill(choice);
    }
    await author.element.getByRole("checkbox", { name: "Choice 1 is right" }).check();
  }
  await stepList(author).nth(1).click();
  await author.button("Move step earlier").click();
  const share = async () => {
    await author.button("Share").click();
    await expect(author.page.getByRole("dialog")).toContainText("Tide against Hour, 12 points");
    const link = await field(author, "Link").inputValue();
    await author.page.keyboard.press("Escape");
    return link;
  };

  const link = await share();
  const student = await browser.newContext();
  const [first, second] = [await openTab(student, link), await openTab(student, link)];
  expect(await first.data()).toEqual(table.data);
  await first.button("No").click();
  await expect(second.element.locator(".pills .done")).toHaveCount(1);
  await second.button("Yes").click();
  for (let step = 2; step <= 7; step++) {
    const tab = step % 2 ? first : second;
    await tab.button(new RegExp(`^${step}: `)).click();
    expect(await tab.data()).toEqual(table.data);
    await tab.button("Yes").click();
  }
  for (const tab of [first, second]) await tab.page.close();

  await field(author, "Question").fill("Is degree 2 really enough?");
  const later = await openTab(student, await share());
  expect(await openedLesson(later)).toMatchObject({ step: 8, answer: false });
  await later.button("No").click();
  await later.button(/^1: /).click();
  await expect(later.element.locator(".step")).toContainText("This question has changed");
  await later.button("Close this lesson").click();
  await later.button(/All labs/).click();
  const handedIn = rows(await handIn(later, later.page.getByRole("dialog")));
  expect(handedIn.map(([, step, question, chosen, , attempt]) => [step, question, chosen, attempt].join())).toEqual([
    "1,Is degree 2 enough?,No,1",
    "1,Is degree 2 enough?,Yes,2",
    "2,Is degree 1 enough?,Yes,1",
    ...[3, 4, 5, 6, 7].map((step) => `${step},Is degree ${step} enough?,Yes,1`),
    "8,Is degree 8 enough?,No,1",
  ]);
  await student.close();
});
