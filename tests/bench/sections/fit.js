// 1,000 resamples, fitted and evaluated at 400 points.
import { requireAgreement } from "../harness/agreement.js";
import { inPage, openLab } from "../harness/browser.js";
import { checkPeers, mlMatrix, numPy, work } from "../harness/curve-peers.js";
import { withPython } from "../harness/python.js";
import { race } from "../harness/race.js";
import { paragraphs } from "../harness/report.js";

const GRID_POINTS = 400;

export async function measure(bench) {
  const open = (site) => openLab(bench.browser, `${site.app}#${new URLSearchParams(work)}`);
  const builds = await Promise.all(bench.sites.map(open));
  const engines = builds.map(({ page }) => inPage(page, "page/engine.js"));
  const { x, y, resamples } = (await builds[0].lab.resampling()).problem;
  const low = Math.min(...x);
  const high = Math.max(...x);
  const grid = Array.from({ length: GRID_POINTS }, (_, i) => low + ((high - low) * i) / (GRID_POINTS - 1));
  const problem = { ...work, x, y, grid };
  const [curves, ...baseline] = await Promise.all(engines.map((engine) => engine.curves(problem)));
  for (const theirs of baseline) requireAgreement("The baseline's curves", curves, theirs, 1e-7);

  return withPython(async (ask) => {
    const peers = [
      { ...(await mlMatrix(bench)), target: 25 },
      { ...(await numPy(ask, "looped")), target: 10 },
      { ...(await numPy(ask, "stacked")), target: 6 },
    ];
    const agreement = await checkPeers(peers, { ...problem, resamples }, curves);
    const results = await race(
      engines.map((engine) => () => engine.timeFit(problem)),
      peers.map(({ fitName, timeFit, target }) => ({ name: fitName, time: timeFit, target })),
    );
    return paragraphs(results, agreement);
  });
}
