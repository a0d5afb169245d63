// What 10,000 slider changes and 200 lab switches leave behind, and the CPU that an idle page uses.
import { labIds } from "../../browser/support.js";
import { devTools, inPage, launch, openLab } from "../harness/browser.js";
import { holdings, notFlat, watchMemory } from "../harness/memory.js";
import { brief, kilobytes, paragraphs, table, verdict, whole } from "../harness/report.js";
import { isQuick } from "../harness/rounds.js";

const CHECKPOINTS = 4;
const SWITCHES = isQuick ? 28 : 200;
const CHANGES_PER_LAB = isQuick ? 10 : 50;
// Reading the metrics itself costs the page about a millisecond.
const IDLE_MS = 5000;
const IDLE_TARGET = 0.001;

const gauges = [
  { heading: "WASM memory", key: "wasmBytes", format: kilobytes },
  { heading: "Of which in use", key: "wasmBytesInUse", format: kilobytes },
  { heading: "JS heap", key: "heapBytes", format: kilobytes },
  { heading: "Listeners", key: "listeners", format: whole },
  { heading: "DOM nodes", key: "nodes", format: whole },
];

async function checkpointTable(page) {
  const { teach, warmUp } = inPage(page, "page/lecture.js");
  await warmUp(labIds, CHANGES_PER_LAB);
  const course = Array.from({ length: SWITCHES }, (_, i) => labIds[(i + 1) % labIds.length]);
  const checkpoints = [await holdings(page)];
  const stride = SWITCHES / CHECKPOINTS;
  for (let done = 0; done < SWITCHES; done += stride) {
    await teach(course.slice(done, done + stride), CHANGES_PER_LAB);
    checkpoints.push(await holdings(page));
  }

  const grown = notFlat(checkpoints[0], checkpoints.at(-1));
  const row = (label, cell) => ({ After: label, ...Object.fromEntries(gauges.map((g) => [g.heading, cell(g)])) });
  const label = (switches) =>
    switches === 0 ? "The warm-up lap" : `${whole(switches * CHANGES_PER_LAB)} changes, ${switches} switches`;
  return table([
    ...checkpoints.map((held, i) => row(label(i * stride), ({ key, format }) => format(held[key]))),
    row("Target: flat", ({ key }) => verdict(!grown.includes(key))),
  ]);
}

async function idleUse(page) {
  const tools = await devTools(page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    const { metrics } = await tools.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, 1000 * value]));
  };
  const before = await read();
  await new Promise((resolve) => setTimeout(resolve, IDLE_MS));
  const after = await read();
  const [tasks, scripts] = ["TaskDuration", "ScriptDuration"].map((name) => after[name] - before[name]);
  const isMet = scripts === 0 && tasks <= IDLE_TARGET * IDLE_MS;
  return (
    `Left idle for ${IDLE_MS / 1000} s, the main thread used ${brief(tasks)} ms of CPU, ${brief(scripts)} ms of it in ` +
    `scripts. Target: no scripts and under ${100 * IDLE_TARGET}% of a core, ${verdict(isMet)}.`
  );
}

export async function measure({ site }) {
  // Every change gets its frame, and at 60 a second that would take three minutes.
  const browser = await launch("--disable-frame-rate-limit", "--disable-gpu-vsync");
  try {
    const { page } = await openLab(browser, site.app, { prepare: watchMemory });
    return paragraphs(await checkpointTable(page), await idleUse(page));
  } finally {
    await browser.close();
  }
}
