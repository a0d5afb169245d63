// In the page: the same network and Adam steps in TensorFlow.js, on its WASM backend.

export async function start() {
  tf.enableProdMode();
  tf.wasm.setWasmPaths("/bench/node_modules/@tensorflow/tfjs-backend-wasm/dist/");
  const isReady = (await tf.setBackend("wasm")) && (await tf.env().getAsync("WASM_HAS_SIMD_SUPPORT"));
  if (!isReady) throw new Error("TensorFlow.js could not start its WASM backend with SIMD.");
}

/** Our layout is layer after layer: the weights with one row per input, then the biases. */
function layersOf({ width, depth, weights }) {
  let used = 0;
  const take = (rows, columns) => {
    const values = Float32Array.from(weights.slice(used, (used += rows * columns)));
    return tf.tidy(() => tf.variable(tf.tensor2d(values, [rows, columns])));
  };
  const sizes = [1, ...Array(depth).fill(width), 1];
  return sizes.slice(1).map((outputs, k) => [take(sizes[k], outputs), take(1, outputs)]);
}

function train(task, steps) {
  const layers = layersOf(task);
  const [z, y] = [task.z, task.y].map((values) => tf.tensor2d(values, [values.length, 1]));
  const optimiser = tf.train.adam(task.rate, 0.9, 0.999);
  const forward = (input, [weights, biases], k) => {
    const output = tf.add(tf.matMul(input, weights), biases);
    return k < task.depth ? tf.tanh(output) : output;
  };
  const loss = () => tf.mul(tf.mean(tf.squaredDifference(layers.reduce(forward, z), y)), 0.5);
  const variables = layers.flat();

  const start = performance.now();
  for (let step = 1; step <= steps; step++) {
    // We add epsilon before the correction for bias, and TensorFlow.js after it. This makes them the same.
    optimiser.epsilon = 1e-8 / Math.sqrt(1 - 0.999 ** step);
    tf.tidy(() => void optimiser.minimize(loss, false, variables));
  }
  const milliseconds = performance.now() - start;

  const weights = variables.flatMap((variable) => [...variable.dataSync()]);
  tf.dispose([variables, z, y]);
  optimiser.dispose();
  return { weights, milliseconds };
}

export const weightsAfter = (task, steps) => train(task, steps).weights;
export const timeStep = (task, steps) => train(task, steps).milliseconds / steps;
