// One full-batch Adam step of a 1-32-32-32-1 tanh network on the marathon.
import { requireAgreement } from "../harness/agreement.js";
import { inPage, openLab } from "../harness/browser.js";
import { versionOf } from "../harness/machine.js";
import { race } from "../harness/race.js";
import { paragraphs } from "../harness/report.js";

const TARGET = 17;
const CHECKED_STEPS = 50;
// One step is shorter than a tick of the browser's clock.
const TIMED_STEPS = 200;

function standardised({ x, y }) {
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  const low = Math.min(...x);
  const high = Math.max(...x);
  const centre = mean(y);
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
  const builds = await Promise.all(bench.sites.map((site) => openLab(bench.browser, site.app)));
  const engines = builds.map(({ page }) => inPage(page, "page/engine.js"));
  const task = { ...standardised((await builds[0].lab.resampling()).problem), width: 32, depth: 3, rate: 0.003 };
  task.weights = await engines[0].weightsAfter(task, 0);

  const train = (contender) => contender.weightsAfter(task, CHECKED_STEPS);
  const [weights, ...baseline] = await Promise.all(engines.map(train));
  for (const theirs of baseline) requireAgreement("The baseline's weights", weights, theirs, 1e-6);
  const moved = Math.max(...weights.map((weight, i) => Math.abs(weight - task.weights[i])));

  const peer = await tensorFlow(bench);
  const name = `TensorFlow.js ${versionOf("@tensorflow/tfjs")}, WASM with SIMD`;
  const difference = requireAgreement(`The weights of ${name}`, weights, await train(peer), 1e-3);

  const timer = (contender) => () => contender.timeStep(task, TIMED_STEPS);
  return paragraphs(
    await race(engines.map(timer), [{ name, time: timer(peer), target: TARGET }]),
    `After ${CHECKED_STEPS} steps the weights have moved by up to ${moved.toFixed(2)}, and agree to ${difference.toExponential(0)}.`,
  );
}
