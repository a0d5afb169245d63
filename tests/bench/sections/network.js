// One full-batch Adam step of a 1-32-32-32-1 tanh network on the marathon.
import { requireAgreement } from "../harness/agreement.js";
import { inPage, openLab } from "../harness/browser.js";
import { versionOf } from "../harness/machine.js";
import { paragraphs, raceTable } from "../harness/report.js";
import { interleave } from "../harness/rounds.js";

const TARGET = 10;
const CHECKED_STEPS = 50;
// One step is shorter than a tick of the browser's clock.
const TIMED_STEPS = 200;

function standardised({ x, y }) {
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const [low, high, centre] = [Math.min(...x), Math.max(...x), mean(y)];
  const deviation = Math.sqrt(mean(y.map((value) => (value - centre) ** 2)));
  return {
    z: x.map((value) => (2 * value - low - high) / (high - low)),
    y: y.map((value) => (value - centre) / deviation),
  };
}

async function tensorFlow({ browser, site }) {
  const files = ["tfjs/dist/tf.es2017.min.js", "tfjs-backend-wasm/dist/tf-backend-wasm.es2017.min.js"];
  const scripts = files.map((file) => `<script src="/bench/node_modules/@tensorflow/${file}"></script>`);
  const page = await browser.newPage();
  await page.goto(site.page(scripts.join("")));
  const peer = inPage(page, "peers/tensorflow.js");
  await peer.start();
  return peer;
}

export async function measure(bench) {
  const { page, lab } = await openLab(bench.browser, bench.site.app);
  const contenders = [inPage(page, "page/engine.js"), await tensorFlow(bench)];
  const task = { ...standardised((await lab.resampling()).problem), width: 32, depth: 3, rate: 0.003 };
  task.weights = await contenders[0].weightsAfter(task, 0);

  const name = `TensorFlow.js ${versionOf("@tensorflow/tfjs")}, WASM with SIMD`;
  const trained = await Promise.all(contenders.map((each) => each.weightsAfter(task, CHECKED_STEPS)));
  const difference = requireAgreement(`The weights of ${name}`, ...trained, 1e-3);
  const moved = Math.max(...trained[0].map((weight, i) => Math.abs(weight - task.weights[i])));

  const [ours, times] = await interleave(contenders.map((each) => () => each.timeStep(task, TIMED_STEPS)));
  return paragraphs(
    raceTable(ours, [{ name, times, target: TARGET }]),
    `After ${CHECKED_STEPS} steps the weights have moved by up to ${moved.toFixed(2)}, and agree to ${difference.toExponential(0)}.`,
  );
}
