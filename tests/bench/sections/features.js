// A cross-validated lasso path against scikit-learn's LassoCV, and the frame rate while alpha is dragged.
import { readFileSync } from "node:fs";
import { script, series } from "../../browser/support.js";
import { manyInputs } from "../../browser/many-inputs.js";
import { requireAgreement } from "../harness/agreement.js";
import { inPage, openLab } from "../harness/browser.js";
import { withPython } from "../harness/python.js";
import { race } from "../harness/race.js";
import { paragraphs, verdict, whole, withSpread } from "../harness/report.js";
import { median } from "../harness/rounds.js";
import { longestTask } from "../harness/tasks.js";

const TARGETS = { speed: 3, rate: 90 };
const diabetes = readFileSync(new URL("../../../assets/data/diabetes.csv", import.meta.url), "utf8");

async function measureTable({ browser, site }, ask, name, text) {
  const { page, lab } = await openLab(browser, `${site.app}#lab=features&penalty=lasso`);
  const element = page.locator("overfit-lab");
  const loading = await longestTask(page, async () => {
    await element.evaluate((element, text) => element.loadData(text), text);
    await lab.finish();
  });
  const result = await element.evaluate((element) => element.result());
  const curve = series(result, "error", "cv");
  // Coordinate descent does not take alpha = 0.
  const [alphas, ours] = [curve.x, curve.y].map((values) => values.slice(1).reverse());
  const rows = text.replace(/^[#a-z].*\n/gm, "");
  await ask("set_lasso", { rows, alphas, folds: series(result, "weights", "folds").y });
  const theirs = await ask("lasso_answers");
  const converged = requireAgreement("The errors of lasso_path", ours, theirs.converged, 1e-6);
  const timed = requireAgreement("The errors of LassoCV", ours, theirs.timed, 1e-2);

  // LassoCV draws nothing, and nor does an element that is hidden.
  const hidden = await openLab(
    browser,
    site.page(`${script}<overfit-lab lab="features" text="off" hidden></overfit-lab>`),
  );
  await hidden.page.locator("overfit-lab").evaluate((element, text) => element.loadData(text), text);
  // Other folds in between, so that nothing is kept from the round before.
  const timeOurs = async () => {
    await hidden.lab.timeSet({ seed: 2 });
    return hidden.lab.timeSet({ seed: 1 });
  };
  const peer = `scikit-learn ${(await ask("versions"))["scikit-learn"]} LassoCV`;
  const results = await race([timeOurs], [{ name: peer, time: () => ask("time_lasso"), target: TARGETS.speed }]);
  await hidden.page.close();

  const frames = inPage(page, "page/frames.js");
  const idle = median(await frames.idleRates({ windows: 3, milliseconds: 150 }));
  const { rates } = await frames.drag("alpha", { windows: 7, milliseconds: 500 });
  const shares = rates.map((rate) => (100 * rate) / idle);
  await page.close();
  return paragraphs(
    `### ${name}, ${alphas.length} alphas, 5 folds`,
    results,
    `The errors agree to ${timed.toExponential(0)} with LassoCV's, and to ${converged.toExponential(0)} once its ` +
      "solver is run to convergence and each fold is standardised by itself.",
    `Dragging alpha keeps ${withSpread(shares, "%", whole)} of the idle frame rate. Target: ${TARGETS.rate}%, ` +
      `${verdict(median(shares) >= TARGETS.rate)}. The longest task in loading the table takes ${whole(loading.clock)} ms.`,
  );
}

export const measure = (bench) =>
  withPython(async (ask) =>
    paragraphs(
      await measureTable(bench, ask, "Diabetes: 442 rows of 10 inputs", diabetes),
      await measureTable(bench, ask, "20,000 rows of 50 inputs", manyInputs(20_000, 50)),
    ),
  );
