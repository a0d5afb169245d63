// Frame rates and the longest task while a slider moves by one stop at every frame.
import { labIds } from "../../browser/support.js";
import { devTools, inPage, openLab } from "../harness/browser.js";
import { paragraphs, percent, table, verdict, whole, withSpread } from "../harness/report.js";
import { isQuick, median } from "../harness/rounds.js";
import { longestTask } from "../harness/tasks.js";

const TARGETS = { rate: 90, throttledRate: 50, taskMs: 50 };
const THROTTLE = 4;
const span = (windows) => ({ windows: isQuick ? Math.ceil(windows / 3) : windows, milliseconds: 500 });

const cases = [
  ...labIds.map((lab) => ({ lab })),
  { lab: "fit", note: "200 resamples", settings: { bootstraps: 200 } },
  { lab: "fit", note: "alpha at degree 26, 200 resamples", settings: { degree: 26, bootstraps: 200 }, slider: "regul" },
  { lab: "fit", note: "2,000 resamples", settings: { bootstraps: 2000 }, isBeyondTargets: true },
  { lab: "fit", note: "20,000 rows", rows: 20_000, isBeyondTargets: true },
];

async function frameFigures(page, slider, throttle) {
  const [lab, frames, tools] = [inPage(page, "page/lab.js"), inPage(page, "page/frames.js"), await devTools(page)];
  await lab.finish();
  await tools.send("Emulation.setCPUThrottlingRate", { rate: throttle });
  const idle = median(await frames.idleRates({ windows: 3, milliseconds: 150 }));
  const { rates, complete } = await frames.drag(slider, span(5));
  const redrawn = await frames.shareRedrawn(slider, span(1));
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return { percentages: rates.map((rate) => (100 * rate) / idle), complete, redrawn };
}

async function measureCase({ browser, site }, { lab: id, note, settings, slider, rows, isBeyondTargets }) {
  // A fresh page that starts on another lab, so that this one's code is cold when it opens.
  const { page, lab } = await openLab(browser, `${site.app}#lab=${labIds.find((other) => other !== id)}`);
  const opening = await longestTask(page, async () => {
    await lab.open(String(new URLSearchParams({ lab: id, ...settings })));
    if (rows) await lab.loadRows(rows);
    await lab.settle(500);
  });
  // This drag is also the warm-up. Tracing costs frames, so it is off for the others.
  const dragging = await longestTask(page, async () => {
    await inPage(page, "page/frames.js").drag(slider, span(3));
    await lab.settle(500);
  });
  const [full, throttled] = [await frameFigures(page, slider, 1), await frameFigures(page, slider, THROTTLE)];
  await page.close();

  const misses = Object.entries({
    rate: median(full.percentages) < TARGETS.rate,
    throttled: median(throttled.percentages) < TARGETS.throttledRate,
    task: Math.max(opening.clock, dragging.clock) > TARGETS.taskMs,
  }).flatMap(([name, isMissed]) => (isMissed ? [name] : []));
  return {
    Lab: `\`${id}\`${note ? `, ${note}` : ""}`,
    "Frame rate": withSpread(full.percentages, "%", whole),
    Throttled: withSpread(throttled.percentages, "%", whole),
    Redrawn: `${percent(full.redrawn)} / ${percent(throttled.redrawn)}`,
    Complete: `${percent(full.complete)} / ${percent(throttled.complete)}`,
    "Longest task": `${whole(opening.clock)} / ${whole(dragging.clock)} ms`,
    "In CPU time": `${whole(opening.cpu)} / ${whole(dragging.cpu)} ms`,
    Targets: isBeyondTargets ? "none" : `${verdict(misses.length === 0)} ${misses.join(", ")}`.trim(),
  };
}

export async function measure(bench) {
  const chosen = cases.filter(({ lab }) => lab === (process.env.LAB || lab));
  if (chosen.length === 0) throw new Error(`LAB must be one of ${labIds.join(", ")}.`);
  const rows = [];
  for (const each of chosen) rows.push(await measureCase(bench, each));
  return paragraphs(
    table(rows),
    `Targets: ${TARGETS.rate}% of the idle frame rate, ${TARGETS.throttledRate}% with the CPU throttled ${THROTTLE}x, ` +
      `and no task over ${TARGETS.taskMs} ms.\nRedrawn and complete frames are unthrottled / throttled. ` +
      "The longest task is on opening / from the drag until it settles.",
  );
}
