// 1,000 resamples, fitted and evaluated at 400 points.
import { inPage, openLab } from "../harness/browser.js";
import { checkPeers, mlMatrix, numPy, work } from "../harness/curve-peers.js";
import { withPython } from "../harness/python.js";
import { paragraphs, raceTable } from "../harness/report.js";
import { interleave } from "../harness/rounds.js";

const GRID_POINTS = 400;

export async function measure(bench) {
  const { page, lab } = await openLab(bench.browser, `${bench.site.app}#${new URLSearchParams(work)}`);
  const engine = inPage(page, "page/engine.js");
  const { x, y, resamples } = (await lab.resampling()).problem;
  const [low, high] = [Math.min(...x), Math.max(...x)];
  const grid = Array.from({ length: GRID_POINTS }, (_, i) => low + ((high - low) * i) / (GRID_POINTS - 1));
  const problem = { ...work, x, y, grid };

  return withPython(async (ask) => {
    const peers = [
      { ...(await mlMatrix(bench)), target: 25 },
      { ...(await numPy(ask, "looped")), target: 10 },
      await numPy(ask, "stacked"),
    ];
    const agreement = await checkPeers(peers, { ...problem, resamples }, await engine.curves(problem));
    const [ours, ...theirs] = await interleave([() => engine.timeFit(problem), ...peers.map((peer) => peer.timeFit)]);
    const results = peers.map((peer, i) => ({ name: peer.fitName, times: theirs[i], target: peer.target }));
    return paragraphs(raceTable(ours, results), agreement);
  });
}
