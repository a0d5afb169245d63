// Starts the engine that is packed inside overfit-lab.js. single.rs puts the parts together.
/* global defineOverfitLab, unpack */
/* exported startPacked */

/**
 * @param {() => Engine} createEngine runs wasm-bindgen's script
 * @param {string} packedWasm gzipped, in base 64
 * @param {string} packedCode the function that this one is in, likewise
 */
function startPacked(createEngine, packedWasm, packedCode) {
  async function loadEngine() {
    // The page goes on being parsed first.
    await new Promise((resume) => setTimeout(resume));
    const wasm = await unpack(packedWasm);
    // Not before: wasm-bindgen resolves the running script's address, which throws in a srcdoc frame.
    const engine = createEngine();
    await engine({ module_or_path: wasm });
    return engine;
  }

  // A function's toString() would not be self-contained once a host's bundler had been over it.
  async function scriptSource() {
    const code = new TextDecoder().decode(await unpack(packedCode));
    return `${code}("${packedWasm}", "${packedCode}");\n`;
  }

  const address = /** @type {HTMLScriptElement | null} */ (document.currentScript)?.src || location.href;
  const path = address.split(/[?#]/)[0];
  const scriptAddress = path.endsWith("/overfit-lab.js") ? address : undefined;
  defineOverfitLab(loadEngine(), { folder: path.replace(/[^/]*$/, ""), scriptAddress, scriptSource });
}
