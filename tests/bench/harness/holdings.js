// What a page holds on to once its garbage is collected.
import { devTools, inPage } from "./browser.js";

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
  return { wasmBytes: await inPage(page, "page/engine.js").memoryBytes(), heapBytes, listeners, nodes };
}
