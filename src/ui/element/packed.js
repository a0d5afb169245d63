// Starts the engine that is packed inside overfit-lab.js.
/* global defineOverfitLab */
/* exported startPacked */

/**
 * @param {string} packedWasm zlib, in base 64
 * @param {string} scriptSource the text of overfit-lab.js, for saved pages
 */
function startPacked(packedWasm, scriptSource) {
  async function loadEngine() {
    const bytes = Uint8Array.from(atob(packedWasm), (character) => character.charCodeAt(0));
    const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"));
    await wasm_bindgen({ module_or_path: await new Response(unpacked).arrayBuffer() });
    return wasm_bindgen;
  }

  const address = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src || location.href;
  const folder = address.split(/[?#]/)[0].replace(/[^/]*$/, "");
  defineOverfitLab(loadEngine(), { folder, scriptSource: async () => scriptSource });
}
