// The SCORM 1.2 package, in a course site that is played by scorm-again.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { root, serve } from "../tools/server.js";
import { Lab, download, expect, test } from "./support.js";

const sentences = [1, 2, 3, 4].map((number) => `## Why ${number}\nset: data=sine\nanswer: text\n\nWhy?\n`);
const homework = `# Fish & <chips>
homework: on

## Error
set: lab=fit&data=sine&degree=12&bootstraps=0
answer: train_rmse within 1%

What is the training error?

## Choice
set: data=sine

Which?

- [ ] This
- [x] That

${sentences.join("")}`;

/** Unpacks the lab's package, and serves it. */
async function publish(lab) {
  await lab.button("Share").click();
  const zip = await download(lab.page, () => lab.button("Save as a SCORM package").click());
  const folder = test.info().outputPath("package");
  execFileSync("python3", ["-m", "zipfile", "-e", zip, folder]);
  const runtime = join(root, "tests/node_modules/scorm-again/dist");
  return { folder, host: await serve({ package: { path: folder }, runtime: { path: runtime } }) };
}

/** Opens the package in a frame, as a site does, with what the site has kept of this student. */
async function launch(page, host, cmi) {
  await page.goto(host.page('<script src="/runtime/scorm12.js"></script><iframe width="1200" height="700"></iframe>'));
  await page.evaluate((cmi) => {
    const api = (window.API = new window.Scorm12API({ logLevel: 5 }));
    api.loadFromJSON({ cmi });
    window.refused = [];
    const set = api.LMSSetValue;
    api.LMSSetValue = (name, value) => {
      const reply = set.call(api, name, value);
      if (reply !== "true" || typeof value !== "string") window.refused.push(name);
      return reply;
    };
    document.querySelector("iframe").src = "/package/index.html";
  }, cmi);
  const lab = new Lab(page.frameLocator("iframe").locator("overfit-lab"));
  await expect(lab.element).not.toHaveAttribute("inert");
  return lab;
}

const kept = (page) => page.evaluate(() => JSON.parse(JSON.stringify(window.API.cmi)));
const expectCore = (page, core) => expect.poll(async () => (await kept(page)).core).toMatchObject(core);

/** Returns what the site has for the next launch. */
async function leave(page) {
  await page.evaluate(() => (document.querySelector("iframe").src = "about:blank"));
  await page.waitForFunction(() => window.API.isTerminated());
  expect(await page.evaluate(() => window.refused)).toEqual([]);
  const { core, suspend_data } = await kept(page);
  expect(suspend_data.length).toBeLessThanOrEqual(4096);
  return { core: { student_id: core.student_id }, suspend_data };
}

test("a homework takes the site's id, resumes, and reports completion and a score", async ({ open, page }) => {
  const author = await open();
  await author.call("loadLesson", homework);
  await author.set({ student: "s1001" });
  const { data, readouts } = await author.result();
  const { folder, host } = await publish(author);
  const manifest = await page.evaluate(
    (text) => {
      const xml = new DOMParser().parseFromString(text, "text/xml");
      const files = Array.from(xml.querySelectorAll("file"), (file) => file.getAttribute("href"));
      return { title: xml.querySelector("title").textContent, files };
    },
    readFileSync(join(folder, "imsmanifest.xml"), "utf8"),
  );
  expect(manifest.title).toBe("Fish & <chips>");
  expect(readdirSync(folder).sort()).toEqual(["imsmanifest.xml", ...manifest.files]);

  let lab = await launch(page, host, { core: { student_id: "S1001" } });
  expect(await lab.data()).toEqual(data);
  await expect(lab.button(/Change the name or id|Close this lesson/)).toBeHidden();
  await lab.type("Your answer", readouts.train_rmse.toPrecision(3));
  await expectCore(page, { lesson_status: "incomplete", score: { raw: "50" } });

  lab = await launch(page, host, await leave(page));
  await expect(lab.element.locator(".step")).toContainText("Still unanswered: 2, 3, 4, 5, 6.");
  await lab.button("That").click();
  for (const step of [3, 4, 5, 6]) {
    await lab.button("Next question").click();
    const noise = createHash("shake256", { outputLength: 1000 }).update(`${step}`).digest("hex");
    await lab.field("Your answer").fill(noise);
    await lab.button("Answer").click();
  }
  await expectCore(page, { lesson_status: "completed", score: { raw: "100", min: "0", max: "100" } });
  await expect(page.frameLocator("iframe").getByRole("alert")).toContainText("only the start of your longer answers");

  lab = await launch(page, host, await leave(page));
  await expect(lab.element.locator(".step")).toContainText("Every question is answered.");
  await expectCore(page, { lesson_status: "completed", score: { raw: "100" } });
  host.close();
});

test("in a lab's own lesson, an answer that was looked at first earns nothing", async ({ open, page }) => {
  const { host } = await publish(await open());
  let lab = await launch(page, host, { core: { student_id: "s1002" } });
  await lab.button("Show me").click();
  const right = (await lab.element.locator(".choices .right").innerText()).split("\n")[0].trim();
  await expect.poll(async () => (await lab.call("progress")).state === (await kept(page)).suspend_data).toBe(true);

  lab = await launch(page, host, await leave(page));
  expect((await lab.result()).lesson).toMatchObject({ step: 2, answer: false });
  await lab.call("set", { "lesson-step": 1 });
  await lab.button(right).click();
  await expect(lab.element.locator(".outcome")).toHaveText("Right.");
  expect(await lab.call("score")).toBe(0);

  await page.goto(`${host.origin}/package/index.html`);
  await expect(page.getByRole("alert")).toContainText("No course site was found");
  host.close();
});
