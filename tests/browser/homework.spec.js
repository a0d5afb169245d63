// A homework, from writing it to the gradebook.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inflateSync } from "node:zlib";
import { addStep, beginLesson, field, fromOverview } from "./authoring.js";
import { download, dropFile, expect, expectNoViolations, openTab, script, test } from "./support.js";

const step = (lab) => lab.element.locator(".step");
const dialog = (lab) => lab.element.getByRole("dialog");
const save = (lab, name) => download(lab.page, () => lab.button(name).click());
const lessonIn = (text) => inflateSync(Buffer.from(text.match(/lesson="?1-([\w-]+)z/)[1], "base64url")).toString();

async function write(lab) {
  await beginLesson(lab, "Homework 2");
  await lab.element.getByRole("checkbox", { name: /^Homework/ }).check();
  await lab.set({ data: "sine", degree: 3, bootstraps: 0 });
  await addStep(lab, "Error", "Set the degree to 12. What is the training error?", "A revealing remark.");
  await lab.set({ degree: 12 });
  await lab.button("Use this view for the answer").click();
  await lab.select("Asks for").selectOption("A number");
  await lab.select("Key").selectOption("train_rmse");
  await field(lab, "Tolerance").fill("1%");

  for (const [title, kind] of [
    ["Choice", "A choice, or only thought"],
    ["Poll", "A poll, with no right answer"],
  ]) {
    await addStep(lab, title);
    await lab.select("Asks for").selectOption(kind);
    for (const [place, choice] of ["Yes", "No"].entries()) {
      await lab.button("Add a choice").click();
      await field(lab, `Choice ${place + 1}`).fill(choice);
    }
    if (title === "Choice") await lab.element.getByRole("checkbox", { name: "Choice 1 is right" }).check();
  }
  await addStep(lab, "Why");
  await lab.select("Asks for").selectOption("A few sentences");
  await addStep(lab, "The end", "Hand it in.", "");
  await lab.element.getByRole("checkbox", { name: /Words alone/ }).check();
}

async function sitDown(browser, address, id) {
  const lab = await openTab(await browser.newContext(), address);
  await expect(lab.canvas).toBeHidden();
  await lab.type("Your name or student id", id);
  await expect(step(lab)).toContainText("Still unanswered: 1, 2, 3, 4.");
  await lab.set({ degree: 12 });
  return { lab, ...(await lab.result()) };
}

async function handIn(lab) {
  const file = readFileSync(await save(lab, "Save my answers"), "utf8");
  expect(await lab.call("answers")).toBe(file);
  await lab.page.context().close();
  return file;
}

test("a homework goes from writing, through three students, to the gradebook", async ({ open, page, browser }) => {
  const lecturer = await open();
  await write(lecturer);
  await lecturer.button("Share lesson").click();
  await expect(dialog(lecturer).locator(".notice")).toContainText([
    "Step 2: the right choice is the same for all students.",
  ]);
  const link = await field(lecturer, "Link").inputValue();
  const studentsPage = await save(lecturer, "Save as a web page");
  for (const copy of [link, readFileSync(studentsPage, "utf8")].map(lessonIn)) {
    expect(copy).toContain("What is the training error?");
    expect(copy).not.toMatch(/train_rmse|1%|\[x\]|revealing/);
  }
  await page.keyboard.press("Escape");

  const first = await sitDown(browser, link, " S1001 ");
  const error = first.readouts.train_rmse.toPrecision(3);
  await first.lab.type("Your answer", "about one");
  await expect(step(first.lab)).toContainText("“about one” is not a number.");
  await first.lab.type("Your answer", error.replace(".", ","));
  await expectNoViolations(first.lab.page);
  for (const name of ["Next question", "No", "Yes", "Next question", "No", "Next question"]) {
    await first.lab.button(name).click();
  }
  await first.lab.field("Your answer").fill('=HYPERLINK("x") <b>overfits</b>');
  const context = first.lab.page.context();
  await Promise.all([first.lab.page.waitForEvent("close"), first.lab.page.close({ runBeforeUnload: true })]);
  const reopened = await openTab(context, link);
  // Sentences may be half written, so it opens on them.
  await expect(reopened.field("Your answer")).toHaveValue(/overfits/);
  await reopened.button("Next").click();
  await expect(step(reopened)).toContainText(/Answering as s1001.*Hand it in.*Every question is answered/s);
  await expect(reopened.canvas).toBeHidden();
  const files = { s1001: await handIn(reopened) };

  const second = await sitDown(browser, pathToFileURL(studentsPage).href, "s1002");
  expect(second.data.y).not.toEqual(first.data.y);
  await second.lab.field("Your answer").fill(error);
  for (const name of ["Next question", "No"]) await second.lab.button(name).click();
  files.s1002 = (await handIn(second.lab)).replaceAll('"is_right":false', '"is_right":true');

  const third = await sitDown(browser, link, "s1003");
  const percentage = `${(100 * third.readouts.train_rmse).toPrecision(3)}%`;
  await third.lab.type("Your answer", percentage);
  files.s1003 = await handIn(third.lab);

  files.again = files.s1001;
  files.torn = files.s1003.slice(0, 90);
  files.other = files.s1003.replaceAll("Homework 2", "Homework 1");
  const folder = test.info().outputPath("class");
  mkdirSync(folder);
  for (const [name, text] of Object.entries(files)) {
    if (name !== "again") writeFileSync(join(folder, `${name}.json`), text);
  }
  execFileSync("python3", ["-m", "zipfile", "-c", `${folder}.zip`, folder]);
  await lecturer.button("Mark the class").click();
  await dialog(lecturer).locator("input[type=file]").setInputFiles(`${folder}.zip`);
  await expect(dialog(lecturer).locator(".file-notes li")).toHaveText([
    "class/other.json: It is for another homework, “Homework 1”.",
    /^class\/torn.json: It is damaged/,
  ]);
  await dropFile(dialog(lecturer), "again.json", files.again);
  await expect(dialog(lecturer)).toContainText("again.json: It is a duplicate of class/s1001.json");
  const byQuestion = page.getByRole("table", { name: "The class by question" }).locator("tbody tr");
  await expect(byQuestion).toHaveText(["1. Error367%0", "2. Choice233%0", "3. Poll1–0", "4. Why1–1"]);

  // The rows are built again for each question.
  await lecturer.button("2. Choice").click();
  await lecturer.button("1. Error").click();
  await lecturer.button("Show the figure of s1003").click();
  expect(await lecturer.result()).toMatchObject({ data: third.data, settings: { student: "s1003", degree: 12 } });
  await lecturer.button("Mark the class").click();
  await lecturer.button("4. Why").click();
  await expect(dialog(lecturer)).toContainText("<b>overfits</b>");
  await page.getByRole("group", { name: "Mark for s1001" }).getByRole("button", { name: "0.5" }).click();
  await expectNoViolations(page);

  await page.reload();
  await lecturer.button("Mark the class").click();
  expect(
    readFileSync(await save(lecturer, "Save the gradebook"), "utf8")
      .trim()
      .split("\r\n"),
  ).toEqual([
    '"student","total","out of","still to mark","mark 1","mark 2","mark 4","answer 1","answer 2","answer 3","answer 4","file"',
    `"s1001",2.5,3,0,1,1,0.5,"${error.replace(".", ",")}","Yes","No","'=HYPERLINK(""x"") <b>overfits</b>","class/s1001.json"`,
    `"s1002",0,3,0,0,0,0,${error},"No","","","class/s1002.json"`,
    `"s1003",1,3,0,1,0,0,"${percentage}","","","","class/s1003.json"`,
  ]);
});

test("a lesson judges a typed number at once, and reports every kind of answer", async ({ open, page, site }) => {
  const lab = await open(site.page(`${script}<main><h1>Week 3</h1><overfit-lab></overfit-lab></main>`));
  const ask = (kind, rest = "") => `## ${kind}\nset: degree=9\nanswer: ${kind}\n\nWell?\n\n${rest}\n`;
  const steps = [ask("train_rmse within 5%"), ask("text"), ask("poll", "- [ ] Tea\n- [ ] Coffee")];
  expect(await lab.call("loadLesson", `# Week 3\n${steps.join("")}`)).toEqual({ steps: 3, notes: [] });
  await page.evaluate(() => {
    window.heard = [];
    document.addEventListener("answer", (event) => window.heard.push(event.detail.given));
  });
  await lab.type("Your answer", "1.5e-1");
  const { readouts } = await lab.result();
  await expect(step(lab)).toContainText(`Right.The answer is ${readouts.train_rmse.toPrecision(3)}.`);
  await lab.button("Next question").click();
  await lab.field("Your answer").fill("It overfits.");
  for (const name of ["Answer", "Next question"]) await lab.button(name).click();
  await expect(lab.button("Coffee").locator("[data-letter=B]")).toBeVisible();
  await lab.button("Coffee").click();
  expect(await page.evaluate(() => window.heard)).toEqual(["1.5e-1", "It overfits.", "Coffee"]);
  expect(await lab.call("answers")).toContain('"It overfits."');
});

test("the lecturer's copy previews any student, and shares only the students' copy", async ({ open, page }) => {
  const lab = await open();
  await fromOverview(lab, "An example homework");
  await lab.type("Your name or student id", "s1001");
  await lab.button("Show me").click();
  const { readouts, data } = await lab.result();
  await expect(step(lab)).toContainText(`The answer is ${Number(readouts.train_rmse.toPrecision(3))}.`);
  await lab.button("Change the name or id").click();
  await lab.type("Your name or student id", "s1002");
  expect((await lab.data()).y).not.toEqual(data.y);
  await lab.field("Your answer").fill("0.25");
  // The step changes while the field still has the focus.
  await lab.set({ "lesson-step": 2 });
  await expect(step(lab)).toContainText("Still unanswered: 2,");
  await lab.set({ "lesson-step": 1 });
  await lab.button("Share").click();
  const link = await field(lab, "Link").inputValue();
  expect(lessonIn(link)).not.toContain("within");
  expect(link).not.toContain("s1002");
  await page.keyboard.press("Escape");
  await dropFile(lab.canvas, "s1002.json", await lab.call("answers"));
  await expect(page.getByRole("table", { name: "Answers to question 1" })).toContainText("s10020.25");
});

test("a built-in lesson, or one at an address, is shared by its name in a coarse QR code", async ({
  open,
  page,
  site,
}) => {
  const lessonFile = "# Week 3\n## One\nset: degree=9\n\nWell?\n\nSo.";
  await page.route("**/course/week-3.md", (route) => route.fulfill({ body: lessonFile }));
  for (const name of ["lesson=story", "lesson-src=.%2Fweek-3.md"]) {
    const lab = await open(name);
    await expect(lab.button("Close this lesson")).toBeVisible();
    await lab.button("Show me").click();
    await page.reload();
    await lab.button("Share").click();
    await expect(field(lab, "Link")).toHaveValue(`${site.app}#${name}&lesson-step=1&lesson-answer=on`);
    const viewBox = await page.getByRole("img", { name: /QR code/ }).getAttribute("viewBox");
    // Version 5, which has 37 modules a side, and the margin.
    expect(Number(viewBox.split(" ")[2])).toBeLessThanOrEqual(45);
    await page.keyboard.press("Escape");
  }
});
