// What a page holds on to, and what it means for that to stay flat. The tests and the benchmark share both.
import { devTools, inPage } from "./browser.js";

/** Runs in the page, before its own scripts. */
function recordExports() {
  window.wasmExports = [];
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const instantiate = WebAssembly[name];
    WebAssembly[name] = async (...values) => {
      const made = await instantiate(...values);
      window.wasmExports.push((made.instance ?? made).exports);
      return made;
    };
  }
}

/** Call this before the page loads. */
export const watchMemory = (page) => page.addInitScript(recordExports);

export async function wasmBytes(page) {
  const sizes = await page.evaluate(() => window.wasmExports.map(({ memory }) => memory.buffer.byteLength));
  if (sizes.length === 0) throw new Error("The page has started no WASM.");
  return sizes.reduce((sum, size) => sum + size);
}

/** Takes all the free space, so that whatever is needed from now on shows as growth beyond the size returned. */
export async function fillMemory(page) {
  const size = await wasmBytes(page);
  await page.evaluate(() => {
    for (const { memory, __wbindgen_malloc: allocate } of window.wasmExports) {
      const full = memory.buffer.byteLength;
      while (memory.buffer.byteLength === full) allocate(64, 1);
    }
  });
  return size;
}

/** The bytes that are allocated, found by taking all the free space and giving it back. */
function wasmBytesInUse(page) {
  return page.evaluate(() => {
    const [{ memory, __wbindgen_malloc: allocate, __wbindgen_free: free }] = window.wasmExports;
    // The allocator's smallest block is 16 bytes, of which it keeps 4.
    const [asked, taken] = [12, 16];
    const size = memory.buffer.byteLength;
    const blocks = [];
    while (memory.buffer.byteLength === size) blocks.push(allocate(asked, 1));
    for (const block of blocks) free(block, asked, 1);
    return size - taken * blocks.length;
  });
}

/** Always taken in the same state, so that any difference is something left behind. */
export async function holdings(page) {
  const lab = inPage(page, "page/lab.js");
  await lab.open("lab=fit");
  await lab.finish();
  await lab.outwaitTimers();
  const tools = await devTools(page);
  // What the first collection's finalisers release goes in the second.
  for (let pass = 0; pass < 2; pass++) await tools.send("HeapProfiler.collectGarbage");
  const { nodes, jsEventListeners: listeners } = await tools.send("Memory.getDOMCounters");
  const { usedSize: heapBytes } = await tools.send("Runtime.getHeapUsage");
  await tools.detach();
  return { wasmBytes: await wasmBytes(page), wasmBytesInUse: await wasmBytesInUse(page), heapBytes, listeners, nodes };
}

// The share by which each may differ. The heap also holds compiled code, and where WASM's blocks land depends on
// timing, so the same work can need one more step of growth.
const SLACK = { wasmBytes: 0.1, wasmBytesInUse: 0.01, heapBytes: 0.1, listeners: 0, nodes: 0 };

/** The names of the holdings that did not stay flat between two readings. */
export function notFlat(warm, later) {
  const isFlat = (key) => (SLACK[key] === 0 ? later[key] === warm[key] : later[key] <= (1 + SLACK[key]) * warm[key]);
  return Object.keys(SLACK).filter((key) => !isFlat(key));
}
