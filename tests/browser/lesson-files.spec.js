// The ways in which a lesson's file reaches a lab.
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { field, fromOverview, openedLesson, stepList } from "./authoring.js";
import { download, dropFile, expect, paste, script, test, travel } from "./support.js";

const lesson = `# Week 3

## Too much freedom
ask: lab=fit&degree=3&bootstraps=0
set: lab=fit&degree=16&bootstraps=0

Will the error rise?

- [ ] No
- [x] Yes

It rises.

## A penalty
set: lab=ridge&alpha=1

What will a penalty do?

It calms the curve.
`;
const atFirstQuestion = { title: "Week 3", step: 1, steps: 2, answer: false };

/** A second origin, which serves the lesson to anyone and lists what it was asked for. */
let elsewhere;
test.beforeEach(async () => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.writeHead(200, { "access-control-allow-origin": "*", connection: "close" }).end(lesson);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  elsewhere = { server, requests, address: `http://127.0.0.1:${server.address().port}/week-3.md` };
});
test.afterEach(() => void elsewhere.server.close());

test("a lesson opens by drop, whatever the file's name, and a bad file changes nothing", async ({ open }) => {
  const lab = await open("lab=risk");
  await dropFile(lab.canvas, "week-3.md", lesson);
  await expect.poll(() => openedLesson(lab)).toEqual(atFirstQuestion);
  await dropFile(lab.canvas, "week-4.txt", lesson.replace("Week 3", "Week 4").replaceAll("\n", "\r\n"));
  await expect.poll(() => openedLesson(lab)).toMatchObject({ title: "Week 4" });
  await expect(lab.page.getByRole("dialog")).toBeHidden();
  await dropFile(lab.canvas, "notes.md", "# Only a title\n");
  await expect(lab.element.locator(".notices .notice")).toContainText(/Line \d/);
  expect(await openedLesson(lab)).toMatchObject({ title: "Week 4" });
});

test("picking a lab leaves the story, and Back returns to it", async ({ open, page }) => {
  const lab = await open("lab=risk");
  const ofLab = await openedLesson(lab);
  await fromOverview(lab, /whole story/);
  const story = await openedLesson(lab);
  await lab.button(/All labs/).click();
  await page.getByRole("link", { name: /^3\. / }).click();
  expect(await openedLesson(lab)).toEqual(ofLab);
  await travel(page, -1);
  expect(await openedLesson(lab)).toEqual(story);
});

test("a lesson opens by paste, except into a field, and can be edited", async ({ open, page }) => {
  const lab = await open();
  await paste(page, lesson);
  await expect.poll(() => openedLesson(lab)).toEqual(atFirstQuestion);
  await fromOverview(lab, "Edit a copy of the open lesson");
  await expect(stepList(lab)).toHaveText(["1. Too much freedom", "2. A penalty"]);
  await field(lab, "Answer").clear();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(field(lab, "Answer")).toHaveValue(lesson);
  await lab.button("Try as a student").click();
  expect(await openedLesson(lab)).toEqual(atFirstQuestion);
});

test("a lesson opens by loadLesson, which reports mistakes and keeps its lesson on a refusal", async ({
  open,
  site,
}) => {
  const lab = await open(site.page(`${script}<overfit-lab></overfit-lab>`));
  const load = (text) => lab.call("loadLesson", text);
  const steps = (count) => "# Many\n" + "\n## Step\nset: degree=2\n\nWhy?\n\nSo.\n".repeat(count);
  expect(await load(steps(200))).toEqual({ steps: 200, notes: [] });
  expect(await load(lesson.replace("alpha", "alfa"))).toEqual({
    steps: 2,
    notes: [expect.stringMatching(/15.*alfa/)],
  });
  expect(await load(lesson)).toEqual({ steps: 2, notes: [] });
  await expect(load(steps(201))).rejects.toThrow(/Line 1403\b.*200/);
  await expect(load(lesson + "x".repeat(1e6))).rejects.toThrow(/Line 20\b.*1 MB/);
  await expect(load("No steps")).rejects.toThrow(/Line 1\b/);
  await expect(load(7)).rejects.toThrow(/TypeError/);
  expect(await openedLesson(lab)).toEqual(atFirstQuestion);
  expect(await lab.setting("degree")).toBe("3");
});

test("a lesson opens by lesson-src as an attribute, from any origin", async ({ open, site }) => {
  const attributes = `lesson-src="${elsewhere.address}" lesson-step="2" lesson-answer="on"`;
  const lab = await open(site.page(`${script}<overfit-lab ${attributes}></overfit-lab>`));
  expect(await openedLesson(lab)).toEqual({ ...atFirstQuestion, step: 2, answer: true });
  expect(await lab.setting("lab")).toBe("ridge");
  await lab.element.evaluate((element) => element.setAttribute("lesson-src", "/missing.md"));
  await expect(lab.element.locator(".notices .notice")).toContainText("404");
  expect(await openedLesson(lab)).toMatchObject({ title: "Week 3" });
});

test("a lesson opens by lesson-src in a link, from the app's own origin only", async ({ open, page, site }) => {
  for (const address of [elsewhere.address, elsewhere.address.replace("http:", "")]) {
    await page.goto("about:blank");
    const lab = await open(`lesson-src=${encodeURIComponent(address)}`);
    await expect(lab.element.locator(".notices .notice")).toContainText("lesson-src");
  }
  await page.route(`${site.app}week-3.md`, (route) => route.fulfill({ body: lesson }));
  const lab = await open("lesson-src=week-3.md");
  await expect.poll(() => openedLesson(lab)).toEqual(atFirstQuestion);
  await open(`lesson-src=${encodeURIComponent(elsewhere.address)}`);
  await expect(lab.element.locator(".notices .notice")).toContainText("lesson-src");
  expect(elsewhere.requests).toEqual([]);
});

test("a lesson opens with its markup as text, which runs and loads nothing", async ({ open, page }) => {
  const tag = `<img src="${elsewhere.address}" onerror="window.ran=1"></title><script>window.ran=1</script>`;
  const passage = `${tag} ![picture](${elsewhere.address}) [run](javascript:window.ran=1) [read](${elsewhere.address}) $\\text{<img src=x>}$`;
  const text = `# ${tag}\n\n${passage}\n\n## ${tag}\nset: degree=2\n\n${passage}\n\n- [x] ${passage}\n\n${passage}\n`;
  const lab = await open();
  const expectInert = async () => {
    const column = lab.element.locator(".lesson");
    await expect(column).toContainText(tag);
    await expect(lab.element.locator("img, script, [onerror]")).toHaveCount(0);
    const links = await column.locator("a").evaluateAll((links) => links.map((link) => link.href));
    expect([...new Set(links)]).toEqual([elsewhere.address]);
    expect(await page.evaluate(() => window.ran)).toBeUndefined();
  };
  await lab.call("loadLesson", text);
  await lab.button("Show me").click();
  await expectInert();
  await fromOverview(lab, /Edit a copy/);
  await expectInert();
  await lab.button("Share lesson").click();
  await open(pathToFileURL(await download(page, () => lab.button("Save as a web page").click())).href);
  await expectInert();
  expect(elsewhere.requests).toEqual([]);
});
