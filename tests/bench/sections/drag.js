// Frame rates and the longest task while a slider moves by one stop at every frame.
import { labIds } from "../../browser/support.js";
import { devTools, inPage, openLab } from "../harness/browser.js";
import { paragraphs, percent, table, verdict, whole, withSpread } from "../harness/report.js";
import { isQuick, median } from "../harness/rounds.js";
import { longestTask } from "../harness/tasks.js";

const TARGETS = { rate: 90, throttledRate: 50, throttledHomeRate: 70, taskMs: 50, complete: 0.9 };
const THROTTLE = 4;
const span = (windows) => ({ windows: isQuick ? Math.ceil(windows / 3) : windows, milliseconds: 500 });

const cases = [
  ...labIds.map((lab) => ({ lab, isHome: lab === "fit" })),
  ...["spline", "kernel", "knn", "tree", "forest", "boosting"].map((model) => ({
    lab: "fit",
    note: model,
    settings: { model },
  })),
  { lab: "fit", note: "200 resamples", settings: { bootstraps: 200 }, mustComplete: true },
  {
    lab: "fit",
    note: "alpha at degree 26, 200 resamples",
    settings: { degree: 26, bootstraps: 200 },
    slider: "penalty",
  },
  { lab: "fit", note: "2,000 resamples", settings: { bootstraps: 2000 }, isBeyondTargets: true },
  { lab: "fit", note: "20,000 rows", rows: 20_000, isBeyondTargets: true },
];

/** What `action` gives unthrottled, and then throttled. */
async function atBothSpeeds(page, action) {
  const tools = await devTools(page);
  const full = await action();
  await tools.send("Emulation.setCPUThrottlingRate", { rate: THROTTLE });
  const throttled = await action();
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return [full, throttled];
}

async function measureCase({ browser, site }, { lab: id, note, settings, slider, rows, ...kind }) {
  const { isHome, mustComplete, isBeyondTargets } = kind;
  // A fresh page that starts on another lab, so that this one's code is cold when it opens.
  const { page, lab } = await openLab(browser, `${site.app}#lab=${labIds.find((other) => other !== id)}`);
  const opening = await longestTask(page, async () => {
    await lab.open(String(new URLSearchParams({ lab: id, ...settings })));
    if (rows) await lab.loadRows(rows);
    await lab.settle(500);
  });
  await lab.finish();
  const frames = inPage(page, "page/frames.js");
  const idle = await atBothSpeeds(page, () => frames.idleRates({ windows: 3, milliseconds: 150 }));
  // This drag is also the warm-up. Tracing costs frames, so it is off for the others.
  const dragging = await longestTask(page, async () => {
    await frames.drag(slider, span(3));
    await lab.settle(500);
  });
  const drags = await atBothSpeeds(page, async () => ({
    ...(await frames.drag(slider, span(5))),
    redrawn: await frames.shareRedrawn(slider, span(1)),
  }));
  const [full, throttled] = drags.map((drag, i) => ({
    ...drag,
    percentages: drag.rates.map((rate) => (100 * rate) / median(idle[i])),
  }));
  await page.close();

  const misses = Object.entries({
    rate: median(full.percentages) < TARGETS.rate,
    throttled: median(throttled.percentages) < (isHome ? TARGETS.throttledHomeRate : TARGETS.throttledRate),
    task: Math.max(opening.clock, dragging.clock) > TARGETS.taskMs,
    complete: mustComplete && full.complete < TARGETS.complete,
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
    `Targets: ${TARGETS.rate}% of the idle frame rate, ${TARGETS.throttledRate}% with the CPU throttled ${THROTTLE}x ` +
      `(${TARGETS.throttledHomeRate}% for \`fit\` at its defaults), no task over ${TARGETS.taskMs} ms, and ${percent(TARGETS.complete)} of frames complete with 200 resamples.\nRedrawn and complete frames are unthrottled / throttled. ` +
      "The longest task is on opening / from the drag until it settles.",
  );
}
