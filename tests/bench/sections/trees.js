// 1,000 bootstrap trees, and the 1,000 stages of boosting, each evaluated at 400 points.
import { requireAgreement } from "../harness/agreement.js";
import { inPage, openLab } from "../harness/browser.js";
import { withPython } from "../harness/python.js";
import { race } from "../harness/race.js";
import { paragraphs } from "../harness/report.js";

const work = { seed: 1, bootstraps: 1000, depth: 3, rounds: 1000, rate: 0.1 };
const names = { bootstrap: "1,000 bootstrap trees", boosting: "A boosting curve of 1,000 rounds" };

export async function measure({ browser, site }) {
  const { page, lab } = await openLab(browser, `${site.app}#data=sine&n=100&model=tree&bootstraps=${work.bootstraps}`);
  const engine = inPage(page, "page/engine.js");
  const { x, y, resamples } = (await lab.resampling()).problem;
  // scikit-learn rounds x to 32 bits, and no grid point may lie on a threshold.
  const grid = Array.from({ length: 400 }, (_, i) => Math.fround((i - 199.4) / 201));
  const problem = { ...work, x: Array.from(x, Math.fround), y, grid };

  return withPython(async (ask) => {
    await ask("set_trees", { ...problem, resamples });
    const reports = [];
    for (const [method, name] of Object.entries(names)) {
      const theirs = new Float64Array((await ask("tree_curves", method)).buffer);
      requireAgreement(name, await engine.curves({ ...problem, method }), theirs, 1e-6);
      const peer = { name: "scikit-learn", time: () => ask("time_trees", method), target: 5 };
      reports.push(`${name}:`, await race([() => engine.timeFit({ ...problem, method })], [peer]));
    }
    return paragraphs(...reports);
  });
}
