// In the page: calls the kernels directly, with no drawing around them. ./dev bench builds the probes.
import start, { Curves, trainNetwork } from "../probes/dist/overfit-probes.js";

await start();

function timed(compute) {
  const start = performance.now();
  const values = compute();
  return { values, milliseconds: performance.now() - start };
}

const methods = {
  polynomial: (arrays, { degree, alpha, seed, bootstraps }) => new Curves(...arrays, degree, alpha, seed, bootstraps),
  bootstrap: (arrays, { depth, seed, bootstraps }) => Curves.ofTrees(...arrays, depth, seed, bootstraps),
  boosting: (arrays, { rounds, rate }) => Curves.ofBoosting(...arrays, rounds, rate),
};

function fit({ x, y, grid, method = "polynomial", ...settings }) {
  const arrays = [x, y, grid].map((values) => Float64Array.from(values));
  const { values: fitted, milliseconds } = timed(() => methods[method](arrays, settings));
  const values = fitted.values();
  fitted.free();
  return { values, milliseconds };
}

function train({ z, y, width, depth, rate }, steps) {
  const arrays = [z, y].map((values) => Float64Array.from(values));
  return timed(() => trainNetwork(...arrays, width, depth, rate, steps));
}

export const curves = (problem) => fit(problem).values;
export const timeFit = (problem) => fit(problem).milliseconds;
export const weightsAfter = (task, steps) => train(task, steps).values;
export const timeStep = (task, steps) => train(task, steps).milliseconds / steps;
