// Hands the reader that is packed inside overfit-lab-workbook.js to the element that asked for it.
/* global unpack */
/* exported offerWorkbookReader */

/**
 * @param {() => WorkbookEngine} createEngine runs wasm-bindgen's script
 * @param {string} packedWasm
 */
function offerWorkbookReader(createEngine, packedWasm) {
  const script = /** @type {WorkbookScript} */ (document.currentScript);
  // A fresh engine for each file, so that its memory goes with it, and so does any crash.
  script.readSheets = async (file, mostBytes) => {
    const engine = createEngine();
    await engine({ module_or_path: await unpack(packedWasm) });
    try {
      return engine.readSheets(file, mostBytes);
    } catch (cause) {
      if (!(cause instanceof WebAssembly.RuntimeError)) throw cause;
      throw new Error("This workbook is damaged. Save the sheet as CSV, or copy its cells.", { cause });
    }
  };
}
