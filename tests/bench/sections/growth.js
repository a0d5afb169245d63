// What ten times the resamples, or ten times the rows, cost in time and WASM memory.
import { openLab } from "../harness/browser.js";
import { fillMemory, wasmBytes, watchMemory } from "../harness/memory.js";
import { brief, kilobytes, table, verdict, whole, withSpread } from "../harness/report.js";
import { interleave, median, ratiosByRound } from "../harness/rounds.js";

// About ten: sorting adds a logarithm, and memory grows in steps.
const TARGET = 12;

// Each round has a new seed or new values, so that nothing can be reused.
const cases = [
  {
    unit: "resamples",
    sizes: [200, 2000],
    start: "degree=26&alpha=1e-6&bootstraps=0",
    run: (lab, bootstraps, seed) => lab.timeSet({ bootstraps, seed }),
  },
  { unit: "rows", sizes: [2000, 20_000], start: "lab=fit", run: (lab, rows, phase) => lab.loadRows(rows, phase) },
];

/** A page of its own for each size, because WASM memory never shrinks. */
async function contender({ browser, site }, { start, run }, size) {
  const { page, lab } = await openLab(browser, `${site.app}#${start}`, { prepare: watchMemory });
  const before = await fillMemory(page);
  let round = 1;
  return { page, time: () => run(lab, size, ++round), addedBytes: async () => (await wasmBytes(page)) - before };
}

async function measureCase(bench, each) {
  const pair = await Promise.all(each.sizes.map((size) => contender(bench, each, size)));
  const times = await interleave(
    pair.map(({ time }) => time),
    { rounds: 9, warmUps: 2 },
  );
  const bytes = await Promise.all(pair.map(({ addedBytes }) => addedBytes()));
  for (const { page } of pair) await page.close();

  const name = `${each.sizes.map(whole).join(" to ")} ${each.unit}`;
  const row = (cost, [small, large], ratio, shown) => ({
    Growth: name,
    Cost: cost,
    From: small,
    To: large,
    Ratio: shown,
    Target: `at most ${TARGET}x, ${verdict(ratio <= TARGET)}`,
  });
  const timeRatios = ratiosByRound(times[1], times[0]);
  const memoryRatio = bytes[1] / bytes[0];
  return [
    row(
      "time",
      times.map((samples) => withSpread(samples, " ms")),
      median(timeRatios),
      withSpread(timeRatios, "x"),
    ),
    row("added memory", bytes.map(kilobytes), memoryRatio, `${brief(memoryRatio)}x`),
  ];
}

export async function measure(bench) {
  const rows = [];
  for (const each of cases) rows.push(...(await measureCase(bench, each)));
  return table(rows);
}
