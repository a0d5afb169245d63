// A zip of 300 students' files, each with eight numbers from eight views, marked from start to gradebook.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Lab } from "../../browser/support.js";
import { openLab } from "../harness/browser.js";
import { brief, table, verdict, whole } from "../harness/report.js";
import { isQuick } from "../harness/rounds.js";

const STUDENTS = isQuick ? 30 : 300;
const TARGET_S = 60;
// The rest hand in the first student's numbers, as finding everyone's own would take longer than the marking.
const HONEST = 3;
const questions = [
  ["lab=fit&data=sine&degree=3", "train_rmse"],
  ["lab=fit&data=sine&degree=12", "loo_rmse"],
  ["lab=fit&data=sine&degree=12&alpha=0.01", "loo_rmse"],
  ["lab=fit&data=sine&model=spline", "train_rmse"],
  ["lab=fit&data=sine&model=kernel", "loo_rmse"],
  ["lab=fit&data=sine&model=knn&k=3", "loo_rmse"],
  ["lab=fit&data=sine&model=tree&depth=3", "train_rmse"],
  ["lab=fit&data=sine&degree=6&n=100", "loo_rmse"],
];
const step = ([view, readout], place) =>
  `## Question ${place + 1}\nset: ${view}\nanswer: ${readout} within 0.1%\n\nWhat is ${readout} in view ${place + 1}?\n`;
const homework = `# Benchmark\nhomework: on\n\n${questions.map(step).join("\n")}`;
const id = (number) => `s${1001 + number}`;

async function openHomework({ browser, site }) {
  const { page } = await openLab(browser, site.app);
  const lab = new Lab(page.locator("overfit-lab"));
  await lab.call("loadLesson", homework);
  return lab;
}

async function writeZip(bench, folder) {
  const lab = await openHomework(bench);
  const files = [];
  for (let number = 0; number < HONEST; number++) {
    await lab.set({ student: id(number) });
    for (const [place, [, readout]] of questions.entries()) {
      await lab.set({ "lesson-step": place + 1 });
      await lab.type("Your answer", String((await lab.result()).readouts[readout]));
    }
    files.push(await lab.call("answers"));
  }
  await lab.page.close();
  mkdirSync(folder);
  for (let number = 0; number < STUDENTS; number++) {
    writeFileSync(join(folder, `${id(number)}.json`), files[number] ?? files[0].replace(id(0), id(number)));
  }
  execFileSync("python3", ["-m", "zipfile", "-c", `${folder}.zip`, folder]);
  return `${folder}.zip`;
}

/** Notes the longest wait for a frame, and each value that the progress bar shows. */
function watch(element) {
  const seen = (window.seen = { longestMs: 0, shares: new Set() });
  let last = performance.now();
  requestAnimationFrame(function look() {
    seen.longestMs = Math.max(seen.longestMs, performance.now() - last);
    last = performance.now();
    const bar = element.shadowRoot.querySelector("progress[aria-label=Marking]");
    if (bar) seen.shares.add(bar.value);
    requestAnimationFrame(look);
  });
}

export async function measure(bench) {
  const scratch = mkdtempSync(join(tmpdir(), "overfit-marking-"));
  try {
    const zip = await writeZip(bench, join(scratch, "class"));
    const lab = await openHomework(bench);
    await lab.button("Mark the class").click();
    await lab.element.evaluate(watch);
    const start = performance.now();
    await lab.element.locator("dialog input[type=file]").setInputFiles(zip);
    await lab.element
      .locator("table.marks")
      .first()
      .waitFor({ timeout: 10 * 1000 * TARGET_S });
    const seconds = (performance.now() - start) / 1000;
    const [longestMs, shown] = await lab.page.evaluate(() => [window.seen.longestMs, window.seen.shares.size]);

    const [file] = await Promise.all([lab.page.waitForEvent("download"), lab.button("Save the gradebook").click()]);
    const rows = readFileSync(await file.path(), "utf8")
      .trim()
      .split("\r\n")
      .slice(1);
    const perfect = rows.filter((row) => row.split(",")[1] === String(questions.length)).length;
    if (rows.length !== STUDENTS || perfect !== HONEST) {
      throw new Error(`${perfect} of ${rows.length} students got full marks, and not ${HONEST} of ${STUDENTS}.`);
    }
    return table([
      {
        Class: `${STUDENTS} students, ${questions.length} questions`,
        Time: `${brief(seconds)} s`,
        "Steps of progress shown": whole(shown),
        "Longest wait for a frame": `${whole(longestMs)} ms`,
        Target: `Under ${TARGET_S} s, ${verdict(seconds < TARGET_S)}`,
      },
    ]);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
