// Keeps the Python peers running between rounds, so that starting Python is never timed.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const worker = fileURLToPath(new URL("../peers/worker.py", import.meta.url));

/** Calls `use` with a function that sends one request to peers/worker.py. */
export async function withPython(use) {
  const program = process.env.OVERFIT_PYTHON || "python3";
  // These matrices are too small to gain from threads, and idle ones spin through the next contender's turn.
  const env = { ...process.env, OPENBLAS_NUM_THREADS: "1", OMP_NUM_THREADS: "1" };
  const child = spawn(program, [worker], { env, stdio: ["pipe", "pipe", "inherit"] });
  // Either failure also ends the replies, which is reported below.
  for (const source of [child, child.stdin]) source.on("error", () => {});
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  try {
    return await use(async (name, argument) => {
      child.stdin.write(`${JSON.stringify([name, argument])}\n`);
      const { done, value } = await replies.next();
      if (done) throw new Error(`${program} stopped. Set OVERFIT_PYTHON to one with tests/bench/requirements.txt.`);
      const reply = JSON.parse(value);
      return reply?.base64 ? new Uint8Array(Buffer.from(reply.base64, "base64")) : reply;
    });
  } finally {
    child.stdin.end();
  }
}
